package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// helpDialog lists the keys and signs, narrowed by what is typed.
type helpDialog struct {
	*wizard
	query  *field
	cursor list
}

var signs = []helpTopic{
	{"Signs", "✓", "Mapped. It gives triples if its section has a property too."},
	{"Signs", "≈", "Filled in from a strong suggestion. It counts as mapped; enter confirms it."},
	{"Signs", "?", "Open, with a good suggestion"},
	{"Signs", "·", "Open, and nothing in the ontology matches; enter keeps it under dbp:"},
	{"Signs", "○", "On Kinds: inferred, but not surely. It says nothing until space ticks it."},
	{"Signs", "✗", "Skipped. Skipping never raises the coverage."},
	{"Signs", "!", "Clash: another column of the same table has this property"},
	{"Signs", "+", "In the Turtle: a triple that accepting would add"},
}

func newHelpDialog(w *wizard) *helpDialog {
	return &helpDialog{wizard: w, query: newField("", "type to search")}
}

func (d *helpDialog) start() tea.Cmd { return nil }
func (d *helpDialog) typing() bool   { return true }

func (d *helpDialog) footer() []key.Binding {
	return []key.Binding{shown("↑↓", "scroll"), keys.back}
}

func (d *helpDialog) topics() []helpTopic {
	var topics []helpTopic
	for _, all := range [][]helpTopic{keys.topics, signs} {
		for _, topic := range all {
			if strings.Contains(strings.ToLower(topic.group+" "+topic.keys+" "+topic.text), strings.ToLower(d.query.text())) {
				topics = append(topics, topic)
			}
		}
	}
	return topics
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
				group := cell{width: widthIf(width > 100, 13), style: t.dim}
				if i == from || topics[i-1].group != topics[i].group {
					group.text = topics[i].group
				}
				rows = append(rows, t.row(cursorIf(i == d.cursor.index, false), width,
					group, cell{text: topics[i].keys, width: 9, style: t.accent}, cell{text: topics[i].text}))
			}
			return rows
		}}}})
}
