package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/reshape"
)

// unpivotDialog chooses the columns of a section that are points of one dimension.
type unpivotDialog struct {
	*mapScreen
	section *section
	offers  []reshape.Offer // the row after them is for none
	cursor  list
}

// openUnpivot offers the marked headers, the section's present rule, and the rules that its headers suggest.
func (m *mapScreen) openUnpivot(l *line) tea.Cmd {
	d := &unpivotDialog{mapScreen: m, section: l.section}
	var marked reshape.Rule
	for _, other := range m.marked {
		if other.section == l.section && other.header != nil && !other.header.Unpivoted {
			marked = append(marked, other.name())
		}
	}
	d.offers = l.section.found.Dimensions()
	for _, rule := range []reshape.Rule{l.section.Shape.Unpivot, marked} {
		if len(rule) > 0 {
			d.offers = slices.DeleteFunc(d.offers, func(o reshape.Offer) bool { return slices.Equal(o.Rule, rule) })
			d.offers = slices.Insert(d.offers, 0, l.section.found.Dimension(rule))
		}
	}
	if len(d.offers) == 0 {
		m.refuse("No headers here are years, rounds or under one name. Mark some with space, then U.")
		return nil
	}
	return m.open(d)
}

func (d *unpivotDialog) start() tea.Cmd { return nil }
func (d *unpivotDialog) typing() bool   { return false }

func (d *unpivotDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "set"), shown("↑↓", "choose"), keys.back, keys.quit}
}

func (d *unpivotDialog) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	if d.cursor.move(press, len(d.offers)+1) || !key.Matches(press, keys.enter) {
		return nil
	}
	shape, what := d.section.Shape, "Each column is a property of its own"
	shape.Unpivot = nil
	if d.cursor.index < len(d.offers) {
		shape.Unpivot = d.offers[d.cursor.index].Rule
		what = "Unpivoted " + message.Shorten(strings.Join(shape.Unpivot, ", "), 40)
	}
	return d.setShape(what, d.section, shape)
}

func (d *unpivotDialog) view(width, height int) []string {
	t := d.theme
	const effect = "Each cell of these columns gets a node under its row, with its year, round or chart. One rule then maps them all. " +
		"For other columns, mark their headers with space first."
	title := "Columns of " + message.Shorten(d.section.Name, 30) + " to unpivot"
	return t.frame(width, height,
		band{panes: []pane{{title: title, focused: true, draw: d.drawOffers}}},
		band{height: 3, panes: []pane{{draw: func(width, _ int) []string { return t.hint(effect, width) }}}})
}

func (d *unpivotDialog) drawOffers(width, height int) []string {
	t := d.theme
	var rows []string
	from, to := d.cursor.window(len(d.offers)+1, height)
	for i := from; i < to; i++ {
		cells := []cell{{text: "none: each column is a property of its own"}}
		if i < len(d.offers) {
			cells = []cell{
				{text: strings.Join(d.offers[i].Rule, ", "), width: min(width/3, 36), style: t.term},
				{text: strings.Join(d.offers[i].Points, ", "), style: t.dim},
			}
		}
		rows = append(rows, t.row(cursorIf(i == d.cursor.index, true), width, cells...))
	}
	return rows
}
