package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// helpDialog lists the keys and signs of the screen below it, or those of any screen that match what is typed.
type helpDialog struct {
	*wizard
	group  string
	query  *field
	cursor list
}

var signs = []helpTopic{
	{"Kinds", "✓", "Makes statements"},
	{"Kinds", "?", "Has a recipe on offer"},
	{"Kinds", "○", "Inferred, but not surely; says nothing until it is ticked"},
	{"Kinds", "·", "Has no recipe"},
	{"Kinds", "✗", "Skipped, or unticked"},
	{"Kinds", "*", "Has a condition, which shows below"},
	{"Map", "✓", "Mapped; gives triples if its section has a property too"},
	{"Map", "≈", "Filled in from a strong suggestion; enter confirms it"},
	{"Map", "?", "Open, with a good suggestion"},
	{"Map", "·", "Open, with no match in the ontology; enter keeps it as dbp:"},
	{"Map", "✗", "Skipped, which never raises the coverage"},
	{"Map", "!", "Clash: another column of the table has this property"},
	{"Map", "+", "In the Turtle: a triple that accepting would add"},
}

func newHelpDialog(w *wizard) *helpDialog {
	d := &helpDialog{wizard: w, query: newField("", "type to search the keys of all screens"), group: stepNames[w.step]}
	if _, isOnTable := w.dialog.(*tableDialog); isOnTable {
		d.group = tableGroup
	}
	return d
}

func (d *helpDialog) start() tea.Cmd { return nil }
func (d *helpDialog) typing() bool   { return true }

func (d *helpDialog) footer() []key.Binding {
	return []key.Binding{shown("↑↓", "scroll"), keys.back}
}

func (d *helpDialog) topics() []helpTopic {
	var own, others []helpTopic
	query := strings.ToLower(d.query.text())
	for _, topic := range slices.Concat(keys.topics, signs) {
		switch {
		case !strings.Contains(strings.ToLower(topic.group+" "+topic.keys+" "+topic.text), query):
		case topic.group == d.group:
			own = append(own, topic)
		case topic.group == anyGroup || query != "":
			others = append(others, topic)
		}
	}
	return append(own, others...)
}

func (d *helpDialog) update(msg tea.Msg) tea.Cmd {
	switch press, isCommand := command(msg); {
	case isCommand && key.Matches(press, keys.enter), d.query.text() == "" && key.Matches(press, keys.help):
		d.closeDialog()
	case isCommand && key.Matches(press, keys.up, keys.down, keys.pageUp, keys.pageDown):
		d.cursor.move(press, len(d.topics()))
	case d.query.update(msg):
		d.cursor = list{}
	}
	return nil
}

func (d *helpDialog) view(width, height int) []string {
	t, topics := d.theme, d.topics()
	return t.frame(width, height,
		t.queryBand("Help", d.query),
		band{panes: []pane{{aside: d.cursor.position(len(topics)), draw: func(width, height int) []string {
			if len(topics) == 0 {
				return inset(paint(t.dim, "No key matches."))
			}
			var rows []string
			from, to := d.cursor.window(len(topics), height)
			for i := from; i < to; i++ {
				group := cell{width: len(anyGroup), style: t.dim}
				if i == from || topics[i-1].group != topics[i].group {
					group.text = topics[i].group
				}
				rows = append(rows, t.row(cursorIf(i == d.cursor.index, false), width,
					group, cell{text: topics[i].keys, width: 9, style: t.accent}, cell{text: topics[i].text}))
			}
			return rows
		}}}})
}
