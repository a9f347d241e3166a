package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// checklist is a dialog in which the user ticks some items, and then confirms.
type checklist struct {
	*wizard
	title, aside string
	noun, action string // what an item is, and what enter does
	above        []band
	items        []checkItem
	confirm      func(ticked []int) tea.Cmd // gets at least one

	cursor      list
	isLooking   bool // the items have yet to come
	isConfirmed bool // enter came before they did
}

type checkItem struct {
	label, note, detail, aside string
	isTicked                   bool
}

// fill ends the wait for the items.
func (d *checklist) fill(items []checkItem) tea.Cmd {
	d.items, d.isLooking = items, false
	if d.isConfirmed && d.dialog == d {
		return d.finish()
	}
	return nil
}

func (d *checklist) start() tea.Cmd { return nil }
func (d *checklist) typing() bool   { return false }

func (d *checklist) footer() []key.Binding {
	return []key.Binding{as(keys.enter, d.action+" those ticked"), as(keys.oneLine, "tick"), shown("↑↓", "move"), keys.back, keys.quit}
}

func (d *checklist) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case d.isLooking:
		d.isConfirmed = key.Matches(press, keys.enter)
	case len(d.items) == 0 || d.cursor.move(press, len(d.items)):
	case key.Matches(press, keys.oneLine):
		d.items[d.cursor.index].isTicked = !d.items[d.cursor.index].isTicked
	case key.Matches(press, keys.enter):
		return d.finish()
	}
	return nil
}

func (d *checklist) finish() tea.Cmd {
	var ticked []int
	for i, item := range d.items {
		if item.isTicked {
			ticked = append(ticked, i)
		}
	}
	if len(ticked) == 0 {
		d.refuse("No " + d.noun + " is ticked; space ticks one.")
		return nil
	}
	return d.confirm(ticked)
}

func (d *checklist) view(width, height int) []string {
	bands := make([]band, 0, len(d.above)+1)
	for _, above := range d.above {
		above.height = min(above.height, height/3)
		bands = append(bands, above)
	}
	items := pane{title: d.title, aside: d.aside, focused: true, draw: d.drawItems}
	return d.theme.frame(width, height, append(bands, band{panes: []pane{items}})...)
}

func (d *checklist) drawItems(width, height int) (rows []string) {
	t := d.theme
	switch {
	case d.isLooking:
		return t.hint("Looking…", width)
	case len(d.items) == 0:
		return t.hint("There is no such "+d.noun+".", width)
	}
	from, to := d.cursor.window(len(d.items), height)
	for i, item := range d.items[from:to] {
		cells := []cell{{text: "○", width: 1, style: t.dim}, {text: item.label, width: width * 3 / 10}}
		if item.isTicked {
			cells[0].text, cells[0].style = "✓", t.good
		}
		if item.note != "" {
			cells = append(cells, cell{text: item.note, width: width / 4})
		}
		cells = append(cells, cell{text: item.detail, style: t.dim}, cell{text: item.aside, width: 4, style: t.dim, right: true})
		rows = append(rows, t.row(cursorIf(from+i == d.cursor.index, true), width, cells...))
	}
	return rows
}
