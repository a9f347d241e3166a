package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// shownTable is a source table, with the column that matters.
type shownTable struct {
	*doc.Table
	title   string
	column  int // -1 for none
	isProse bool
}

// previewedTable is the one that the cursor's preview comes from.
func (m *mapScreen) previewedTable() (*shownTable, pane) {
	p := m.previewOf()
	switch {
	case p == nil:
		return nil, pane{draw: fixed(inset(paint(m.theme.dim, "Reading the page…")))}
	case p.Table == nil:
		return nil, pane{draw: m.drawTurtle}
	}
	shown := &shownTable{p.Table, message.Shorten(p.title, 40) + " › " + p.line.section.Name, p.Column, p.line.section.IsProse()}
	if p.line.header == nil {
		shown.column = -1
	}
	return shown, pane{}
}

// tableDialog shows a source table.
type tableDialog struct {
	*wizard
	table         func() (*shownTable, pane) // or else what to show in its place
	of            *shownTable
	rows          [][]string // the headers, the data, and then the rows set aside
	widths        []int
	cursor        list
	left, settled int // the first column shown; the width that it was chosen for
}

func (d *tableDialog) start() tea.Cmd { return nil }
func (d *tableDialog) typing() bool   { return false }

func (d *tableDialog) footer() []key.Binding {
	return []key.Binding{shown("↑↓ ←→", "scroll"), keys.back, keys.quit}
}

func (d *tableDialog) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case d.cursor.move(press, len(d.rows)-1):
	case key.Matches(press, keys.left):
		d.left = max(d.left-1, 0)
	case key.Matches(press, keys.right):
		d.left = max(min(d.left+1, len(d.widths)-1), 0)
	case key.Matches(press, keys.table, keys.enter):
		d.dialog = nil
	}
	return nil
}

func (d *tableDialog) lay(p *shownTable) {
	const widest, measured = 28, 200
	d.of, d.rows = p, tabular.Rows(p.Table)
	d.widths = make([]int, len(d.rows[0]))
	for _, row := range d.rows[:min(len(d.rows), measured)] {
		for i, text := range row {
			d.widths[i] = max(d.widths[i], min(ansi.StringWidth(tabular.OneLine(text)), widest), 1)
		}
	}
	if p.isProse { // a sentence takes the rest of the line
		d.widths[len(d.widths)-1] = max(d.width-d.widths[0]-d.widths[1]-14, widest)
	}
	for _, other := range p.Other {
		d.rows = append(d.rows, []string{"(" + string(other.Kind) + ") " + other.String()})
	}
}

func (d *tableDialog) view(width, height int) []string {
	t := d.theme
	if d.of == nil {
		table, instead := d.table()
		if table == nil {
			return t.box(width, height, "Source table", "", instead.draw)
		}
		d.lay(table)
	}
	return t.box(width, height, d.of.title, "row "+d.cursor.position(len(d.rows)-1), d.drawRows)
}

func (d *tableDialog) drawRows(width, height int) []string {
	t := d.theme
	if d.settled != width { // bring the cursor's column into view
		d.settled, d.left = width, min(max(d.of.column, 0), len(d.widths)-1)
		for used := d.widths[d.left] + 4; d.left > 0 && used+d.widths[d.left-1]+3 <= width; used += d.widths[d.left] + 3 {
			d.left--
		}
	}
	draw := func(index int) string {
		cursor := cursorIf(index == d.cursor.index+1, true)
		if index > len(d.of.Rows) {
			return t.row(cursor, width, cell{text: d.rows[index][0], style: t.dim})
		}
		var cells []cell
		for i, used := d.left, 0; i < len(d.widths) && used < width; i, used = i+1, used+d.widths[i]+3 {
			c := cell{text: tabular.OneLine(d.rows[index][i]), width: d.widths[i]}
			if i == d.of.column {
				c.style = t.term
			}
			c.style = c.style.Bold(index == 0)
			cells = append(cells, c, cell{text: "│", width: 1, style: t.border})
		}
		return t.row(cursor, width, slices.Clip(cells)...)
	}
	lines := []string{draw(0)}
	from, to := d.cursor.window(len(d.rows)-1, height-1)
	for index := from; index < to; index++ {
		lines = append(lines, draw(index+1))
	}
	return lines
}
