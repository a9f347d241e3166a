package extracted

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/rowname"
)

// mostCells bounds the memory of a batch. An unpivoted row repeats its cells at each point.
const mostCells = 2 * doc.MaxCells

// Collector is the emitter that makes findings of one batch's rows.
type Collector struct {
	emit.Discard
	// Has tells whether a statement is in the output. Others are left out.
	Has func(rdf.Triple) bool

	namer      rowname.Namer
	tables     []*table
	statements map[sourceRow][]Statement
	cells      int
}

type sourceRow struct {
	table *doc.Table
	index int
}

// table is an emitted table, whose rows wait for their statements.
type table struct {
	page   string
	part   Part
	source *doc.Table
	names  *rowname.Table
	rows   []row
}

type row struct {
	Finding
	index int
}

// Wants is rows and statements.
func (*Collector) Wants() emit.Wants { return emit.Wants{Rows: true, Statements: true} }

// IsFull tells that rows have been left out.
func (c *Collector) IsFull() bool { return c.cells > mostCells }

// Table copies the rows.
func (c *Collector) Table(d *node.Document, emitted *emit.Table) {
	place := placeOf(d, emitted)
	t := &table{page: string(d.IRI), part: Rows, source: emitted.Source}
	t.names = c.namer.Table(rowname.Name{Text: place.Page, Thing: d.IRI}, emitted)
	if d.Origin == doc.Rows {
		t.part = Sheets
	}
	headers, aliases := make([]string, len(emitted.Columns)), make([][]string, len(emitted.Columns))
	for i, column := range emitted.Columns {
		headers[i] = cmp.Or(column.PageHeader, shownHeader(column.Header))
		aliases[i] = otherNames(&column, headers[i])
	}
	for r := range emitted.Rows {
		c.cells += len(r.Cells)
		if c.IsFull() {
			return
		}
		cells := make([]Cell, 0, len(r.Cells))
		for i := range r.Cells {
			if cell := newCell(headers[i], &emitted.Columns[i], &r.Cells[i]); cell.Text != "" {
				cells = appendWithAliases(cells, cell, aliases[i])
			}
		}
		t.names.Add(r)
		found := Finding{Place: place, ID: string(r.Node), Cells: cells}
		if t.part == Sheets {
			stored := &d.Stored.Records[t.source.OfSheet.Rows[r.Index]]
			found.ID = stored.Dataset + "/" + stored.ID
			found.Place = Place{Page: fmt.Sprintf("%s, line %d", stored.File, stored.Line), Kind: place.Kind}
		}
		t.rows = append(t.rows, row{found, r.Index})
	}
	c.tables = append(c.tables, t)
}

func placeOf(d *node.Document, t *emit.Table) Place {
	section := t.Source.Section
	place := Place{
		Page: d.ShortName(), Section: section.Place(), Heading: section.Key(), Caption: header.OneLine(t.Source.Title),
		Kind: cmp.Or(t.Recipe, TableKind),
	}
	switch {
	case d.IsArticle():
		place.Page, place.URL = d.Title, d.Address(section)
	case d.IsStored():
		place.Page = d.Stored.Records[0].File
	case d.Capture.Address != "":
		place.Page, place.URL = d.Capture.Address, d.Capture.Address
	}
	if t.Recipe == "" && t.Source.IsList() {
		place.Kind = ListKind
	}
	return place
}

// shownHeader takes the brackets off the name of a column that wikitab has made.
func shownHeader(key string) string {
	if header.IsMadeUp(key) {
		return strings.NewReplacer("(", "", ")", "").Replace(key)
	}
	return key
}

// otherNames are those that a recipe gives a column, as far as a filter does not find it by them anyway.
func otherNames(column *emit.Column, shown string) (names []string) {
	known := []string{search.Key(shown), search.Key(LocalName(string(column.Property)))}
	add := func(name string) {
		if key := search.Key(name); !slices.Contains(known, key) {
			known, names = append(known, key), append(names, name)
		}
	}
	add(shownHeader(column.Header))
	for _, property := range column.Said {
		add(LocalName(string(property)))
	}
	return names
}

// appendWithAliases adds a cell, and under each other name a copy that is only for filters.
func appendWithAliases(cells []Cell, cell Cell, names []string) []Cell {
	cells = append(cells, cell)
	for _, name := range names {
		cells = append(cells, Cell{Header: name, Text: cell.Text, IsExcerpt: true, Values: cell.Values})
	}
	return cells
}

func newCell(shown string, column *emit.Column, content *emit.Content) Cell {
	cell := Cell{Header: shown, Text: content.PageText(), Property: string(column.Property), IsExcerpt: column.IsExcerpt}
	for _, v := range content.Values {
		cell.Values = append(cell.Values, Value{Text: v.Text, Link: string(v.Link), Plain: cmp.Or(v.Lexical, v.Start), Unit: v.Unit})
	}
	for _, link := range content.Links {
		cell.Values = append(cell.Values, Value{Link: string(link)})
	}
	return cell
}

// Statement keeps one that is about a resource.
func (c *Collector) Statement(_ *node.Document, said emit.Statement) {
	c.namer.Statement(said)
	if said.OfRow || !c.Has(said.Triple) {
		return
	}
	if c.statements == nil {
		c.statements = map[sourceRow][]Statement{}
	}
	at, statement := sourceRow{said.Table, said.Row}, StatementOf(said.Triple)
	if !slices.Contains(c.statements[at], statement) {
		c.statements[at] = append(c.statements[at], statement)
	}
}

// Pages gives the rows of each page, when the steps are done.
func (c *Collector) Pages() (pages []Page) {
	for _, t := range c.tables {
		t.addStatements(c.statements)
		names, _ := t.names.Names()
		at := slices.IndexFunc(pages, func(p Page) bool { return p.IRI == t.page })
		if at < 0 {
			at, pages = len(pages), append(pages, Page{IRI: t.page, Part: t.part})
		}
		for i, r := range t.rows {
			if t.part == Sheets && len(r.Statements) == 0 {
				continue
			}
			r.SetName(names[i])
			pages[at].Findings = append(pages[at].Findings, r.Finding)
		}
	}
	return pages
}

// addStatements gives each statement of a row to the first of the row's points that has its object, or else to the first.
func (t *table) addStatements(statements map[sourceRow][]Statement) {
	for rest := t.rows; len(rest) > 0; {
		end := 1
		for end < len(rest) && rest[end].index == rest[0].index {
			end++
		}
		for _, s := range statements[sourceRow{t.source, rest[0].index}] {
			at := max(slices.IndexFunc(rest[:end], func(r row) bool { return r.HasValue(cmp.Or(s.Object, s.Literal)) }), 0)
			rest[at].Statements = append(rest[at].Statements, s)
		}
		rest = rest[end:]
	}
}

// HasValue tells whether a cell has a resource or a literal.
func (f *Finding) HasValue(term string) bool {
	return slices.ContainsFunc(f.Cells, func(c Cell) bool {
		return slices.ContainsFunc(c.Values, func(v Value) bool { return v.Link == term || v.Plain == term || v.Text == term })
	})
}
