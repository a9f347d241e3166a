package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/correct"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/settings"
)

// This file makes corrections in the source table view.

// pageTable is a table as its page has it, with the corrections that find a row in it.
type pageTable struct {
	*doc.Table
	finder *correct.Finder
	byRow  map[int][]settings.Correction
}

// newPageTable finds on a whole page the table that a preview shows, which may be shortened, unpivoted or corrected.
// It gives nil if there is none.
func newPageTable(page *doc.Document, shown *doc.Table, corrections []settings.Correction) *pageTable {
	found, best := &pageTable{finder: correct.NewFinder(page), byRow: map[int][]settings.Correction{}}, 0
	for _, table := range slices.Concat(page.Tables, page.ListTables()) {
		if likeness := max(tableLikeness(table, shown), tableLikeness(table.Untransposed, shown)); likeness > best {
			found.Table, best = table, likeness
		}
	}
	if found.Table == nil {
		return nil
	}
	for _, index := range correct.NewSet(corrections).Of(page) {
		if places := found.finder.Find(corrections[index]); len(places) == 1 && places[0].Table == found.Table {
			found.byRow[places[0].Row] = append(found.byRow[places[0].Row], corrections[index])
		}
	}
	return found
}

// tableLikeness is 0 for another section or other headers, and grows with the first cells that the tables share.
func tableLikeness(table, shown *doc.Table) int {
	const comparedRows = 12
	sameKey := func(a, b doc.Column) bool { return a.Key == b.Key }
	if table == nil || table.Section.Place() != shown.Section.Place() || !slices.EqualFunc(table.Columns, shown.Columns, sameKey) {
		return 0
	}
	likeness := 1 + count.If(table.Title == shown.Title)
	for _, row := range shown.Rows[:min(len(shown.Rows), comparedRows)] {
		most := 0
		for _, other := range table.Rows[:min(len(table.Rows), 2*comparedRows)] {
			same := 0
			for i, cell := range row.Cells {
				same += count.If(cell.Text == other.Cells[i].Text)
			}
			most = max(most, same)
		}
		likeness += most
	}
	return likeness
}

// dropOf gives the correction that drops a row, or nil.
func (p *pageTable) dropOf(row int) *settings.Correction {
	return p.find(row, func(c settings.Correction) bool { return c.Drop })
}

// correctionOf gives the first that sets or links a cell, or nil.
func (p *pageTable) correctionOf(row, column int) *settings.Correction {
	return p.find(row, func(c settings.Correction) bool { return p.indexIn(slices.Concat(c.Set, c.Link), column) >= 0 })
}

func (p *pageTable) find(row int, fits func(settings.Correction) bool) *settings.Correction {
	if at := slices.IndexFunc(p.byRow[row], fits); at >= 0 {
		return &p.byRow[row][at]
	}
	return nil
}

func (p *pageTable) indexIn(cells []settings.CorrectionCell, column int) int {
	return slices.IndexFunc(cells, func(cell settings.CorrectionCell) bool { return p.finder.Column(p.Table, cell.Header) == column })
}

// content gives a cell's text and its first link, as they are corrected.
func (p *pageTable) content(row, column int) (text, link string) {
	cell := p.Rows[row].Cells[column]
	text = cell.Text
	for _, own := range cell.Links {
		link = cmp.Or(link, own.Title)
	}
	for _, c := range p.byRow[row] {
		if at := p.indexIn(c.Set, column); at >= 0 {
			text, link = c.Set[at].Text, ""
		}
	}
	for _, c := range p.byRow[row] {
		if at := p.indexIn(c.Link, column); at >= 0 {
			link = c.Link[at].Text
		}
	}
	return text, link
}

func (p *pageTable) without(cells []settings.CorrectionCell, column int) []settings.CorrectionCell {
	if at := p.indexIn(cells, column); at >= 0 {
		return slices.Delete(slices.Clone(cells), at, at+1)
	}
	return cells
}

func (p *pageTable) with(cells []settings.CorrectionCell, column int, text string) []settings.CorrectionCell {
	return append(slices.Clone(p.without(cells, column)), settings.CorrectionCell{Header: p.Columns[column].Key, Text: text})
}

// canCorrect says why not, if the cursor is on nothing that a correction could find.
func (d *tableDialog) canCorrect(needsCell bool) bool {
	switch {
	case d.of == nil || d.of.isLoading:
		d.refuse("The page is still being read.")
	case d.source == nil:
		d.refuse("Only a page's table or list can be corrected, and this one's page is not at hand.")
	case d.cursor.index >= len(d.source.Rows):
		d.refuse("This row is set aside, so it gives no triple to correct.")
	case needsCell && d.column >= len(d.source.Columns):
		d.refuse("A divider cannot be corrected.")
	default:
		return true
	}
	return false
}

// askCorrection asks for the cursor's cell's new text, or else for its link.
func (d *tableDialog) askCorrection(isLink bool) tea.Cmd {
	if !d.canCorrect(true) {
		return nil
	}
	text, link := d.source.content(d.cursor.index, d.column)
	title, typed, none := "The right text of ", header.OneLine(text), "Empty the cell"
	if isLink {
		title, typed, none = "The right article for ", link, "Link to nothing"
	}
	detail := "the page has: " + message.Shorten(header.OneLine(d.source.Rows[d.cursor.index].Cells[d.column].Text), 60)
	ask := newPicker(d.wizard, title+message.Shorten(d.source.Columns[d.column].Key, 40), "", func(query string) []option {
		return []option{{label: cmp.Or(query, none), detail: detail, pick: func() tea.Cmd {
			d.closeDialog()
			if query == typed {
				d.say("Nothing is changed.")
				return nil
			}
			return d.correctCell(isLink, query)
		}}}
	})
	ask.query.set(typed)
	ask.options = ask.search(typed)
	return d.open(ask)
}

func (d *tableDialog) correctCell(isLink bool, text string) tea.Cmd {
	var c settings.Correction
	old := d.source.correctionOf(d.cursor.index, d.column)
	if old != nil {
		c = *old
	}
	if isLink {
		c.Link = d.source.with(c.Link, d.column, text)
	} else {
		c.Set = d.source.with(c.Set, d.column, text)
	}
	return d.commit("Corrected "+message.Shorten(d.source.Columns[d.column].Key, 30), old, &c)
}

// toggleDrop drops the cursor's row, or brings it back.
func (d *tableDialog) toggleDrop() tea.Cmd {
	if !d.canCorrect(false) {
		return nil
	}
	if old := d.source.dropOf(d.cursor.index); old != nil {
		return d.commit("Brought the row back", old, nil)
	}
	return d.commit("Dropped the row", nil, &settings.Correction{Drop: true})
}

// restoreCell leaves the other cells of its correction as they are.
func (d *tableDialog) restoreCell() tea.Cmd {
	if !d.canCorrect(true) {
		return nil
	}
	old := d.source.correctionOf(d.cursor.index, d.column)
	if old == nil {
		d.refuse("This cell has no correction to take away.")
		return nil
	}
	rest := new(*old)
	rest.Set, rest.Link = d.source.without(old.Set, d.column), d.source.without(old.Link, d.column)
	if len(rest.Set)+len(rest.Link) == 0 {
		rest = nil
	}
	return d.commit("Took the correction away", old, rest)
}

// commit saves a correction of the cursor's row in the place of another. Either may be nil.
func (d *tableDialog) commit(what string, old, c *settings.Correction) tea.Cmd {
	if old == nil {
		identified, isUnique := d.source.finder.Identify(*c, correct.Place{Table: d.source.Table, Row: d.cursor.index})
		if !isUnique {
			d.refuse("Not changed: another row under this heading has the same cells, so no correction can tell them apart.")
			return nil
		}
		c = &identified
	}
	if c != nil {
		if err := c.Check(); err != nil {
			d.refuse("Not changed: " + err.Error())
			return nil
		}
	}
	changes := []settings.Change{{Correction: &settings.CorrectionChange{Old: old, New: c}}}
	d.session.board.do(what, nil, changes)
	d.say("%s. u undoes it.", what)
	return tea.Batch(d.session.save(changes), d.host.refresh())
}
