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

// helpTopic is a line of the help.
type helpTopic struct{ group, keys, text string }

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
	group = "Kinds"
	k.addLine = bind("a", "add", "On Kinds: add a statement, in three picks", "a")
	k.oneLine = bind("space", "tick", "On Kinds: untick the statement, or tick it", "space")
	k.invert = bind("i", "invert", "On Kinds: swap the statement's subject and object", "i")
	k.clean = bind("c", "clean", "On Kinds: split a column, take a line or a pattern, replace values", "c")
	k.filterRows = bind("f", "filter", "On Kinds: leave out or keep rows, or give a statement a condition", "f")
	k.similar = bind("A", "also", "On Kinds: repeat your statements in similar kinds", "A")
	k.toMap = bind("m", "map", "On Kinds and Review: map the headers that are left", "m")
	k.toKinds = bind("K", "kinds", "On Map and Review: go to the kinds of table", "K")
	group = "Decide"
	k.enter = bind("enter", "accept", "Accept the first suggestion, and go to the next open line", "enter")
	k.pick = bind("1-3", "pick", "Accept that suggestion", "1", "2", "3")
	k.search = bind("p", "search", "Search the ontology's properties, or type a name or IRI", "p")
	k.own = bind("n", "own name", "Keep the header or section under its own dbp: name", "n")
	k.skip = bind("x", "skip", "Skip the header or the whole section", "x")
	k.reopen = bind("backspace", "reopen", "Reopen: take the line's rule away", "backspace", "delete")
	k.kind = bind("t", "type", "Set the type of the values, or their unit", "t")
	k.scope = bind("s", "scope", "Scope: shared by all sections, or for this section only", "s")
	k.things = bind("T", "things", "Let the rows describe the things that a column links to", "T")
	k.unpivot = bind("U", "unpivot", "Unpivot a series of columns, such as years or charts; also on Kinds", "U")
	k.link = bind("L", "link", "Link the column's plain text by the index, or stop", "L")
	k.undo = bind("u", "undo", "Undo", "u")
	k.redo = bind("ctrl+r", "redo", "Redo", "ctrl+r")
	group = "Correct"
	k.setText = bind("e", "edit", "In the source table: correct the cell; backspace takes that back", "e")
	k.setLink = bind("L", "link", "In the source table: correct the cell's link", "L")
	k.dropRow = bind("x", "drop row", "In the source table: drop the row, or bring it back", "x")
	group = "Many at once"
	k.bulk = bind("A", "bulk", "Review the best suggestions in bulk; y applies those ticked", "A")
	k.confirm = bind("y", "apply", "", "y")
	k.ownAll = bind("N", "name all", "Give every open line of the section its own dbp: name", "N")
	k.mark = bind("space", "mark", "Mark several lines for one decision", "space")
	k.repeat = bind(".", "repeat", "Repeat the last decision here", ".")
	group = "Move"
	k.up = bind("↑ k", "up", "", "up", "k")
	k.down = bind("↑↓ j k", "move", "Move; pgup, pgdown, g and G go further", "down", "j")
	k.pageUp, k.pageDown = bind("", "", "", "pgup"), bind("", "", "", "pgdown")
	k.first, k.last = bind("", "", "", "home", "g"), bind("", "", "", "end", "G")
	k.left, k.right = bind("←→", "choose", "", "left", "h"), bind("", "", "", "right", "l")
	k.next, k.previous = bind("tab", "pane", "Change pane or field", "tab"), bind("", "", "", "shift+tab")
	k.previousSection, k.nextSection = bind("[ ]", "section", "Go to the section before or after", "["), bind("", "", "", "]")
	k.filter = bind("/", "filter", "Filter by text, or by state: open, mapped, filled, skipped, clash", "/")
	group = "Look"
	k.table = bind("v", "table", "View the source table", "v")
	k.stats = bind("S", "statistics", "Statistics of the pages' tables and lists", "S")
	k.sample = bind("ctrl+t", "statistics", "On Source: statistics in place of mapping", "ctrl+t")
	k.review = bind("r", "review", "Review what will be left out, and extract", "r")
	k.format = bind("f", "format", "On Review: change the format of the RDF", "f")
	k.copy = bind("c", "copy", "On Review: copy the commands, if the terminal allows it", "c")
	k.retry = bind("r", "retry", "On Explore and Extract: retry after an error, or for failed pages", "r")
	k.publish = bind("p", "publish", "On Extract: publish to a sink of the settings file", "p")
	k.compare = bind("c", "compare", "On Extract: compare the statements with DBpedia or a file", "c")
	group = "Anywhere"
	k.help = bind("?", "help", "This help", "?", "f1")
	k.back = bind("esc", "back", "Back; clears a filter or marks first", "esc")
	k.save = bind("ctrl+s", "save", "Try again after saving failed. Every decision is saved at once.", "ctrl+s")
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
