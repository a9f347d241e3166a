package wikihtml

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// tables cleans the grid. One that its class does not vouch for must show a header and data.
func (g *grid) tables(trusted, inLead bool) []*doc.Table {
	titles := g.rows[:g.titleRows()]
	rows := g.rows[len(titles):]
	if len(rows) == 0 {
		return nil
	}
	series := g.unwrapped(titles, rows)
	if series != nil && (trusted || rows[0].shape().strong > 1) {
		return []*doc.Table{series}
	}
	cards := g.cardTable(titles, rows)
	if cards != nil {
		return []*doc.Table{cards}
	}
	header := rows[:g.headerRows(rows)]
	if len(header) == 0 && g.isRecord(rows) {
		// In the lead it is an infobox without the class; with a row or two of bold text, it is pictures and their captions.
		if !trusted && (inLead || len(rows) < 2 || rows[len(rows)-1].shape().headers == 0) {
			return nil
		}
		return []*doc.Table{g.record(titles, rows)}
	}
	parts := g.split(g.newPart(titles, header), rows[len(header):])
	if !trusted && !parts[0].holdsData() {
		return nil
	}
	var tables []*doc.Table
	for _, p := range parts {
		if g.size.Check() != nil { // the caller reports it
			break
		}
		if len(parts) == 1 || len(p.rows) > 0 {
			tables = append(tables, g.table(p))
			if turnout := p.turnout(tables[len(tables)-1].Title); turnout != nil {
				tables = append(tables, turnout)
			}
		}
	}
	g.isLabelled = len(parts) == 1 && len(header) == 0 && hasSideLabels(parts[0])
	if len(tables) > 1 {
		for _, table := range tables {
			table.Reshaped = doc.Split
		}
	}
	return tables
}

// hasSideLabels tells whether each row of data starts with a bold or header cell, and goes on with plain ones.
// Those of the first row may be bold too, as the places above their points are.
func hasSideLabels(p *part) bool {
	for i, row := range p.rows {
		sh := row.shape()
		if row.kind == "" && (sh.first.col > 0 || !sh.first.strong() || sh.inherited > 0 || i > 0 && 2*sh.strong > sh.filled) {
			return false
		}
	}
	return true
}

// holdsData tells a data table from a bracket, a match report or columns of lists.
func (p *part) holdsData() bool {
	if !slices.ContainsFunc(p.header, func(row *gridRow) bool {
		sh := row.shape()
		return sh.filled > 1 && sh.strong == sh.filled && !row.isMatchResult()
	}) {
		return false
	}
	rows, cells, filled, lists := 0, 0, 0, 0
	for _, row := range p.rows {
		if row.kind != "" {
			continue
		}
		rows++
		for i := range row.own {
			cells++
			filled += count.If(row.own[i].filled())
			lists += count.If(strings.Count(row.own[i].Text, "\n") > 1)
		}
	}
	wellFilled := filled > rows && 5*filled >= 2*cells
	mostlyLists := 2*lists > filled
	return wellFilled && !mostlyLists
}

// isMatchResult finds a "header" like Brazil, 2–1, Italy.
func (r *gridRow) isMatchResult() bool {
	const mostCells, longestScore = 5, 9
	return r.shape().filled <= mostCells && slices.ContainsFunc(r.own, func(s slot) bool {
		score, _, _ := strings.Cut(s.Text, "(")
		isInner := s.col > 0 && s.col < len(r.slots)-1
		return isInner && len(score) <= longestScore && value.IsFigure(score) && strings.ContainsAny(score, "-–—:")
	})
}

func (g *grid) table(p *part) *doc.Table {
	group := p.openingGroup()
	table := &doc.Table{}
	g.entitle(table, p.titles)
	p.takeSideLabel()
	cols := p.mergedColumns()
	table.Columns = slices.Grow(table.Columns, len(cols))
	for _, col := range cols {
		table.Columns = append(table.Columns, p.names[col])
	}
	doc.AssignKeys(table.Columns)
	if group != nil {
		g.entitle(table, p.titles[:len(p.titles)-1])
	}
	addOther(table, doc.TitleRow, p.titles...)

	table.Rows = g.arena.Rows(len(p.rows))
	var renames map[string]*doc.Cell
	for _, row := range p.rows {
		if row.kind != "" {
			addOther(table, row.kind, row.gridRow)
			if row.endsGroup() {
				group = nil
			}
			if row.kind == doc.Divider || row.kind == doc.RepeatedHeader {
				renames = p.renames(row)
			}
			switch row.kind {
			case doc.Divider:
				group = row.label.kept
			case doc.Remark:
				table.Rows[len(table.Rows)-1].Note = row.label.kept
			default:
			}
			continue
		}
		cells := g.arena.Places(len(cols))
		for i, col := range cols {
			cells[i] = p.cell(row.slots[col])
		}
		table.Rows = append(table.Rows, doc.Row{Cells: cells, Group: group, Renames: renames})
	}
	g.marker.markRows(p, table)
	keepColumnsOfOther(table, cols, g.width)
	return table
}

// openingGroup is the last title row, where the table goes on with dividers that head the same header again.
func (p *part) openingGroup() *doc.Cell {
	if len(p.titles) == 0 || len(p.rows) > 0 && p.rows[0].kind == doc.Divider {
		return nil
	}
	for i, row := range p.rows {
		if row.kind == doc.Divider && i+1 < len(p.rows) && (p.rows[i+1].kind == doc.RepeatedHeader || len(p.header) == 0) {
			return p.titles[len(p.titles)-1].shape().first.kept
		}
	}
	return nil
}

func (g *grid) title(rows []*gridRow) string {
	var lines []string
	if g.caption.text != "" {
		lines = append(lines, g.caption.text)
	}
	for _, row := range rows {
		lines = append(lines, header.OneLine(row.shape().first.Text))
	}
	title := strings.Join(lines, " / ")
	g.size.Text += len(title) // each part repeats the caption
	return title
}

// entitle gives a table its title. Only one of a single line has a link.
func (g *grid) entitle(table *doc.Table, rows []*gridRow) {
	var line caption
	switch {
	case len(rows) == 0:
		line = g.caption
	case len(rows) == 1 && g.caption.text == "":
		line = headingOf(rows[0].shape().first.reading)
	}
	table.Title, table.TitleLink, table.TitleMention = g.title(rows), line.link, line.mention
}

func (p *part) cell(s *slot) *doc.Cell {
	if !s.shows() || p.inHeader(s) {
		return doc.NoCell
	}
	if s.cols > 1 {
		return p.spanningCell(s)
	}
	return s.kept
}

func (p *part) inHeader(s *slot) bool {
	return len(p.header) > 0 && s.row <= p.header[len(p.header)-1].index
}

// mergedColumns lists the columns that stay. Under one header, those without text of their own give way.
func (p *part) mergedColumns() []int {
	var cols []int
	var end int
	for start := 0; start < len(p.names); start = end {
		for end = start + 1; end < len(p.names) && p.shareHeader(start, end); {
			end++
		}
		kept := len(cols)
		for _, withIcons := range []bool{false, true} { // a flag beside text is nothing
			for col := start; col < end && (!withIcons || len(cols) == kept); col++ {
				if p.hasOwnText(col, start, end, withIcons) {
					cols = append(cols, col)
				}
			}
		}
		if len(cols) == kept && (p.names[start].Header != "" || p.hasText(start)) {
			cols = append(cols, start)
		}
	}
	return cols
}

func (p *part) shareHeader(a, b int) bool {
	for _, row := range slices.Backward(p.header) {
		if row.slots[a].filled() || row.slots[b].filled() {
			return row.slots[a] == row.slots[b]
		}
	}
	return false
}

// hasOwnText tells whether the column shows data that does not also cover the rest of the columns from start to end.
func (p *part) hasOwnText(col, start, end int, withIcons bool) bool {
	return slices.ContainsFunc(p.rows, func(row bodyRow) bool {
		s := row.slots[col]
		return row.kind == "" && s.filled() && (withIcons || !s.icon) && !p.inHeader(s) &&
			max(s.col, start) == col && (s.col > start || s.col+s.cols < end)
	})
}

func (p *part) hasText(col int) bool {
	return slices.ContainsFunc(p.rows, func(row bodyRow) bool { return row.slots[col].filled() && row.slots[col].cols == 1 })
}

func addOther(t *doc.Table, kind doc.Kind, rows ...*gridRow) {
	for _, row := range rows {
		texts := make([]string, len(row.slots))
		for col, s := range row.slots {
			if s != nil {
				texts[col] = s.Text
			}
		}
		t.Other = append(t.Other, doc.OtherRow{Kind: kind, Cells: texts})
	}
}

// keepColumnsOfOther lines the other rows up with the merged columns. Text in a column that gave way joins its neighbour.
func keepColumnsOfOther(t *doc.Table, cols []int, width int) {
	if len(cols) == width || len(cols) == 0 {
		return
	}
	for i, row := range t.Other {
		merged := make([]string, len(cols))
		for to, col := range cols {
			merged[to] = row.Cells[col]
		}
		to := 0
		for col, text := range row.Cells {
			if to < len(cols)-1 && cols[to] < col {
				to++
			}
			if text != "" && col != cols[to] && text != row.Cells[cols[to]] && (col == 0 || text != row.Cells[col-1]) {
				merged[to] = strings.TrimSpace(text + "\n" + merged[to])
			}
		}
		t.Other[i].Cells = merged
	}
}
