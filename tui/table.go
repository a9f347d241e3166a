package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/settings"
)

// shownTable is a source table, with the column that matters.
type shownTable struct {
	*doc.Table
	title   string
	column  int // -1 for none
	isProse bool

	page      *doc.Document // the whole of it, as it was read; nil if that is not at hand
	isLoading bool          // it soon will be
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
	title := message.Shorten(p.title, 40) + " › " + p.line.section.Name
	shown := &shownTable{Table: p.Table, title: title, column: p.Column, isProse: p.line.section.IsProse(), page: p.page}
	if p.line.header == nil {
		shown.column = -1
	}
	return shown, pane{}
}

// viewTable shows a sample's first rows at once, and all of them when its page is read.
func (k *kindsScreen) viewTable() tea.Cmd {
	samples := k.current().samples()
	sample := k.current().groups[0].Samples[0]
	page, shown := sample.Document.ShortName(), &shownTable{Table: sample.Table, column: -1}
	if examples := k.examples(); len(examples) > 0 {
		page, shown.Table = examples[0].Page, examples[0].Table
	}
	shown.title = message.Shorten(page, 40) + " › " + shown.Section.Key()
	dialog := &tableDialog{wizard: k.wizard, host: k, table: func() (*shownTable, pane) { return shown, pane{} }}
	at := slices.IndexFunc(samples, func(s explorer.Sample) bool { return s.Document.ShortName() == page })
	if at < 0 || samples[at].Document.IsStored() {
		return k.open(dialog)
	}
	shown.isLoading = true
	scope, pages, example := k.scope, k.pages, explorer.Example{Document: samples[at].Name, Title: page}
	read := func() (doc.Batch, error) { return readExample(scope, pages, example) }
	return tea.Batch(k.open(dialog), background(scope, k.wizard, read, func(whole doc.Batch, err error) tea.Cmd {
		shown.isLoading, dialog.laidBy = false, nil
		if err != nil {
			k.refuse("The whole table could not be read: " + err.Error())
		} else {
			shown.page = whole[0]
		}
		return nil
	}))
}

// tableHost is the screen under a source table, which follows the decisions that are made there.
type tableHost interface {
	refresh() tea.Cmd
	replay(done, verb string, from, to *[]edit) tea.Cmd
}

// tableDialog shows a source table, and corrects it.
type tableDialog struct {
	*wizard
	host   tableHost
	table  func() (*shownTable, pane) // or else what to show in its place
	of     *shownTable
	source *pageTable      // nil if it cannot be corrected
	laidBy *settings.Rules // whose corrections the rows have
	rows   [][]string      // the headers, the data, and then the rows set aside
	widths []int
	cursor list
	column int // of the cursor
	left   int // the first column shown
}

func (d *tableDialog) start() tea.Cmd { return nil }
func (d *tableDialog) typing() bool   { return false }

func (d *tableDialog) footer() []key.Binding {
	if d.source == nil {
		return []key.Binding{shown("↑↓ ←→", "move"), keys.back, keys.quit}
	}
	return []key.Binding{shown("↑↓ ←→", "move"), keys.setText, keys.setLink, keys.dropRow, keys.undo, keys.back, keys.quit}
}

func (d *tableDialog) update(msg tea.Msg) tea.Cmd {
	d.lay()
	switch press, _ := msg.(tea.KeyPressMsg); {
	case d.cursor.move(press, len(d.rows)-1):
	case key.Matches(press, keys.left):
		d.column = max(d.column-1, 0)
	case key.Matches(press, keys.right):
		d.column = max(min(d.column+1, len(d.widths)-1), 0)
	case key.Matches(press, keys.setText, keys.setLink):
		return d.askCorrection(key.Matches(press, keys.setLink))
	case key.Matches(press, keys.dropRow):
		return d.toggleDrop()
	case key.Matches(press, keys.reopen):
		return d.restoreCell()
	case key.Matches(press, keys.undo):
		return tea.Batch(d.host.replay("Undid", "undo", &d.session.board.undos, &d.session.board.redos), d.host.refresh())
	case key.Matches(press, keys.redo):
		return tea.Batch(d.host.replay("Redid", "redo", &d.session.board.redos, &d.session.board.undos), d.host.refresh())
	case key.Matches(press, keys.table, keys.enter):
		d.dialog = nil
	}
	return nil
}

// lay makes the rows, once the table is there and whenever the rules have changed.
func (d *tableDialog) lay() {
	if d.of == nil {
		d.of, _ = d.table()
		if d.of == nil {
			return
		}
		d.column = max(d.of.column, 0)
	}
	p, rules := d.of, d.session.board.rules
	if d.laidBy == rules {
		return
	}
	d.laidBy = rules
	if p.page != nil && !p.page.IsStored() && !p.isProse {
		d.source = newPageTable(p.page, p.Table, rules.Corrections())
	}
	if d.source != nil {
		p.Table = d.source.Table
	}
	d.rows = tabular.Rows(p.Table)
	d.markCorrections()
	d.measure()
	d.column = min(d.column, len(d.widths)-1)
	for _, other := range p.Other {
		d.rows = append(d.rows, []string{"(" + string(other.Kind) + ") " + other.String()})
	}
}

// markCorrections shows a corrected cell's new text and link.
func (d *tableDialog) markCorrections() {
	if d.source == nil {
		return
	}
	for row := range d.source.byRow {
		for column := range d.source.Columns {
			if d.source.correctionOf(row, column) == nil {
				continue
			}
			text, link := d.source.content(row, column)
			if link != "" {
				text += " → " + link
			}
			d.rows[row+1][column] = "✎ " + text
		}
		if d.source.dropOf(row) != nil {
			d.rows[row+1][0] = "✗ " + d.rows[row+1][0]
		}
	}
}

func (d *tableDialog) measure() {
	const widest, measured = 28, 200
	d.widths = make([]int, len(d.rows[0]))
	for _, row := range d.rows[:min(len(d.rows), measured)] {
		for i, text := range row {
			d.widths[i] = max(d.widths[i], min(ansi.StringWidth(tabular.OneLine(text)), widest), 1)
		}
	}
	if d.of.isProse { // a sentence takes the rest of the line
		d.widths[len(d.widths)-1] = max(d.width-d.widths[0]-d.widths[1]-14, widest)
	}
}

func (d *tableDialog) view(width, height int) []string {
	t := d.theme
	d.lay()
	if d.of == nil {
		_, instead := d.table()
		return t.box(width, height, "Source table", "", instead.draw)
	}
	return t.box(width, height, d.of.title, "row "+d.cursor.position(len(d.rows)-1), d.drawRows)
}

// scroll brings the cursor's column into view.
func (d *tableDialog) scroll(width int) {
	leftmost := d.column
	for used := d.widths[leftmost] + 4; leftmost > 0 && used+d.widths[leftmost-1]+3 <= width; used += d.widths[leftmost] + 3 {
		leftmost--
	}
	d.left = min(max(d.left, leftmost), d.column)
}

func (d *tableDialog) drawRows(width, height int) []string {
	t := d.theme
	d.scroll(width)
	draw := func(index int) string {
		cursor := cursorIf(index == d.cursor.index+1, true)
		if index > len(d.of.Rows) {
			return t.row(cursor, width, cell{text: d.rows[index][0], style: t.dim})
		}
		var cells []cell
		for i, used := d.left, 0; i < len(d.widths) && used < width; i, used = i+1, used+d.widths[i]+3 {
			c := cell{text: tabular.OneLine(d.rows[index][i]), width: d.widths[i]}
			switch {
			case d.source != nil && d.source.dropOf(index-1) != nil:
				c.style = t.dim
			case i == d.column:
				c.style = t.term
			}
			c.style = c.style.Bold(index == 0).Underline(i == d.column && cursor == active)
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
