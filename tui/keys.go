package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// keyMap declares each key once. The footers and the help are made from it.
type keyMap struct {
	up, down, pageUp, pageDown, first, last, left, right, next, previous key.Binding
	nextSection, previousSection                                         key.Binding
	enter, pick, search, own, ownAll, skip, reopen, scope, kind          key.Binding
	things, unpivot, link                                                key.Binding
	mark, repeat, bulk, confirm, filter, table, undo, redo               key.Binding
	review, stats, sample, format, copy, retry, publish, compare         key.Binding
	addLine, oneLine, invert, clean, filterRows, similar, toMap, toKinds key.Binding
	setText, setLink, dropRow                                            key.Binding
	help, back, save, suspend, quit                                      key.Binding

	topics []helpTopic
}

// helpTopic is a line of the help. Its group is a screen's name, or one of those below.
type helpTopic struct{ group, keys, text string }

const (
	tableGroup = "Table"
	anyGroup   = "Anywhere"
)

var keys = newKeyMap()

func newKeyMap() *keyMap {
	k := &keyMap{}
	var group string
	bind := func(shown, short, long string, names ...string) key.Binding {
		if long != "" {
			k.topics = append(k.topics, helpTopic{group, shown, long})
		}
		return key.NewBinding(key.WithKeys(names...), key.WithHelp(shown, short))
	}
	again := func(binding key.Binding, long string) {
		k.topics = append(k.topics, helpTopic{group, binding.Help().Key, long})
	}
	group = "Source"
	k.sample = bind("ctrl+t", "statistics", "Only count the pages' tables and lists", "ctrl+t")
	group = "Explore"
	k.retry = bind("r", "retry", "Try again after an error, or for failed pages", "r")
	group = "Map"
	k.enter = bind("enter", "accept", "Accept the first suggestion, and go to the next open line", "enter")
	k.pick = bind("1-3", "pick", "Accept that suggestion", "1", "2", "3")
	k.search = bind("p", "search", "Search the ontology's properties, or type a name or IRI", "p")
	k.own = bind("n", "own name", "Keep the header or section under its own dbp: name", "n")
	k.ownAll = bind("N", "name all", "Do so for every open line of the section", "N")
	k.skip = bind("x", "skip", "Skip the header or the whole section", "x")
	k.reopen = bind("backspace", "reopen", "Take the line's rule away", "backspace", "delete")
	k.kind = bind("t", "type", "Set the type of the values, or their unit", "t")
	k.scope = bind("s", "scope", "Share the rule among all sections, or keep it to this one", "s")
	k.things = bind("T", "things", "Let the rows describe the things that a column links to", "T")
	k.unpivot = bind("U", "unpivot", "Unpivot columns that are years, rounds or charts", "U")
	k.link = bind("L", "link", "Link the column's plain text by the index, or stop", "L")
	k.bulk = bind("A", "bulk", "Review the best suggestions; y applies those ticked", "A")
	k.confirm = bind("y", "apply", "", "y")
	k.mark = bind("space", "mark", "Mark several lines for one decision", "space")
	k.repeat = bind(".", "repeat", "Repeat the last decision here", ".")
	k.previousSection, k.nextSection = bind("[ ]", "section", "Go to the section before or after", "["), bind("", "", "", "]")
	k.filter = bind("/", "filter", "Filter by text, or by open, mapped, filled, skipped, clash", "/")
	k.toKinds = bind("K", "kinds", "Go to Kinds", "K")
	group = "Kinds"
	again(k.enter, "Accept the recipe on offer, and go on")
	k.addLine = bind("a", "add", "Add a statement, in three picks", "a")
	k.oneLine = bind("space", "tick", "Untick the statement, or tick it", "space")
	k.invert = bind("i", "invert", "Swap the statement's subject and object", "i")
	k.clean = bind("c", "clean", "Clean a column: split it, take a part, replace values", "c")
	k.filterRows = bind("f", "filter", "Leave out or keep rows, or give a statement a condition", "f")
	again(k.unpivot, "Unpivot years or charts: a record for each cell")
	k.similar = bind("A", "also", "Repeat your statements in similar kinds", "A")
	again(k.skip, "Skip the kind")
	again(k.filter, "Find a kind")
	k.toMap = bind("m", "map", "Go to Map, for the headers that are left", "m")
	for _, group = range []string{"Kinds", "Map"} {
		k.review = bind("r", "review", "Go to Review, and from there to Extract", "r")
		k.undo, k.redo = bind("u", "undo", "Undo", "u"), bind("ctrl+r", "redo", "Redo", "ctrl+r")
		k.table = bind("v", "table", "View the source table, and correct it", "v")
		k.stats = bind("S", "statistics", "Statistics of the pages' tables and lists", "S")
	}
	group = tableGroup
	k.setText = bind("e", "edit", "Correct the cell; backspace takes that back", "e")
	k.setLink = bind("L", "link", "Correct the cell's link", "L")
	k.dropRow = bind("x", "drop row", "Drop the row, or bring it back", "x")
	group = "Review"
	again(k.enter, "Extract")
	k.format = bind("f", "format", "Change the output's format", "f")
	k.copy = bind("c", "copy", "Copy the commands, if the terminal allows it", "c")
	again(k.toKinds, "Go to Kinds")
	again(k.toMap, "Go to Map")
	group = "Extract"
	again(k.retry, "Try again after an error, or for failed pages")
	k.publish = bind("p", "publish", "Publish to a sink of the settings file", "p")
	k.compare = bind("c", "compare", "Compare the statements with DBpedia or a file", "c")
	group = anyGroup
	k.up = bind("↑ k", "up", "", "up", "k")
	k.down = bind("↑↓ j k", "move", "Move; pgup, pgdown, g and G go further", "down", "j")
	k.pageUp, k.pageDown = bind("", "", "", "pgup"), bind("", "", "", "pgdown")
	k.first, k.last = bind("", "", "", "home", "g"), bind("", "", "", "end", "G")
	k.left, k.right = bind("←→", "choose", "", "left", "h"), bind("", "", "", "right", "l")
	k.next, k.previous = bind("tab", "pane", "Change pane or field", "tab"), bind("", "", "", "shift+tab")
	k.help = bind("?", "help", "", "?", "f1")
	k.back = bind("esc", "back", "Back; clears a filter or marks first", "esc")
	k.save = bind("ctrl+s", "save", "Save again after a failure; decisions are saved at once", "ctrl+s")
	k.suspend = bind("", "", "", "ctrl+z")
	k.quit = bind("q", "quit", "Save and quit; so does ctrl+c", "q", "ctrl+c")
	return k
}

// as is a key under the name that it has on one screen.
func as(binding key.Binding, name string) key.Binding {
	binding.SetHelp(binding.Help().Key, name)
	return binding
}

// shown is a footer's entry for keys that have no binding of their own.
func shown(keys, name string) key.Binding { return key.NewBinding(key.WithHelp(keys, name)) }

// move applies a movement key to a list, and tells whether it was one.
func (l *list) move(msg tea.KeyPressMsg, length int) bool {
	const page = 10
	switch {
	case key.Matches(msg, keys.up):
		l.moveTo(l.index-1, length)
	case key.Matches(msg, keys.down):
		l.moveTo(l.index+1, length)
	case key.Matches(msg, keys.pageUp):
		l.moveTo(l.index-page, length)
	case key.Matches(msg, keys.pageDown):
		l.moveTo(l.index+page, length)
	case key.Matches(msg, keys.first):
		l.moveTo(0, length)
	case key.Matches(msg, keys.last):
		l.moveTo(length, length)
	default:
		return false
	}
	return true
}

// command is a key that is no text, where a field takes the others.
func command(msg tea.Msg) (tea.KeyPressMsg, bool) {
	press, ok := msg.(tea.KeyPressMsg)
	return press, ok && press.Text == ""
}
