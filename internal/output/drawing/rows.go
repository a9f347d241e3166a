package drawing

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/rowname"
)

// longestName keeps the page small, since a long cell may name many rows.
const longestName = 140

type rowPlace struct {
	table *doc.Table
	index int
}

// namedTable is a table whose rows wait for their names.
type namedTable struct {
	ref
	names *rowname.Table
	shown []int // the indexes that its Columns have among the emitted ones
	rows  []ref
}

func (b *Batch) addTable(t table, emitted *emit.Table, shown []int) *namedTable {
	page := b.part.Nodes[t.Page-1]
	names := b.namer.Table(rowname.Name{Text: page.Label, Thing: rdf.IRI(page.ID)}, emitted)
	b.tables = append(b.tables, &namedTable{ref: add(&b.part.Tables, t), names: names, shown: shown})
	return b.tables[len(b.tables)-1]
}

func (b *Batch) addRow(d *node.Document, t *namedTable, r *emit.Row) ref {
	t.names.Add(r)
	t.rows = append(t.rows, add(&b.part.Rows, row{Table: t.ref, Cells: b.cellsAt(d, r, t.shown)}))
	return t.rows[len(t.rows)-1]
}

// nameRows needs all statements.
func (b *Batch) nameRows() {
	for _, t := range b.tables {
		names, main := t.names.Names()
		b.part.Tables[t.ref-1].Main = ref(1 + slices.Index(t.shown, main))
		for i, r := range t.rows {
			b.part.Rows[r-1].Name = message.Shorten(names[i].Title(), longestName)
		}
	}
}

// Table adds the rows as the page has them: the points of an unpivoted row come together again.
func (b *Batch) Table(d *node.Document, emitted *emit.Table) {
	t := b.tableOf(d, emitted.Source)
	t.Recipe = emitted.Recipe
	var ofRow, ofPoint []int // indexes of columns
	for i, c := range emitted.Columns {
		described := column{Header: c.Header, Property: b.property(d, c.Property)}
		switch {
		case c.IsExcerpt:
		case c.IsOfPoint:
			t.OfPoints, ofPoint = append(t.OfPoints, described), append(ofPoint, i)
		default:
			t.Columns, ofRow = append(t.Columns, described), append(ofRow, i)
		}
	}
	added := b.addTable(t, emitted, ofRow)
	for r := range emitted.Rows {
		at := rowPlace{emitted.Source, r.Index}
		if b.rows[at] == 0 {
			b.rows[at] = b.addRow(d, added, r)
		}
		if r.Point != "" {
			whole := &b.part.Rows[b.rows[at]-1]
			whole.Points = append(whole.Points, b.cellsAt(d, r, ofPoint))
		}
	}
}

func (b *Batch) tableOf(d *node.Document, source *doc.Table) table {
	return table{place: b.place(d, source.Section), Title: header.OneLine(source.Title), Continues: source.OfSheet.GoesOn}
}

func (b *Batch) cellsAt(d *node.Document, r *emit.Row, columns []int) []ref {
	cells := make([]ref, len(columns))
	for i, at := range columns {
		cells[i] = b.cell(d, &r.Cells[at])
	}
	return cells
}

func (b *Batch) cell(d *node.Document, content *emit.Content) ref {
	c := cell{Text: content.PageText()}
	if c.Text == "" && len(content.Values) == 0 {
		return 0
	}
	c.Values = b.values(d, content, c.Text)
	b.cellKey = append(b.cellKey[:0], c.Text...)
	for _, v := range c.Values {
		b.cellKey = fmt.Appendf(b.cellKey, "\x00%d\x00%s\x00%s", v.Node, v.Lexical, v.Unit)
	}
	known := b.cells[string(b.cellKey)]
	if known == 0 {
		known = add(&b.part.Cells, c)
		b.cells[string(b.cellKey)] = known
	}
	return known
}

// values leaves out those that say no more than their words.
func (b *Batch) values(d *node.Document, content *emit.Content, cellText string) (values []value) {
	for i := range content.Values {
		from := &content.Values[i]
		v := value{Unit: from.Unit}
		if from.Link != "" {
			v.Node, v.IsOblique = b.term(d, from.Link.Term()), !from.IsThing
		}
		if from.Lexical != from.Text || v.Unit != "" {
			v.Lexical = from.Lexical
		}
		if v == (value{}) {
			continue
		}
		if from.Text != cellText {
			v.Text = from.Text
		}
		values = append(values, v)
	}
	for _, link := range content.Links {
		values = append(values, value{Node: b.term(d, link.Term()), IsOblique: true})
	}
	return values
}

// recordRows finds the rows of a spreadsheet by their nodes.
func recordRows(d *node.Document) map[rdf.IRI]rowPlace {
	rows := map[rdf.IRI]rowPlace{}
	for _, t := range d.Tables {
		for i, record := range t.OfSheet.Rows {
			rows[d.Job.Record(&d.Stored.Records[record])] = rowPlace{t, i}
		}
	}
	return rows
}

// rowAt gives the row of an edge. No rule may have written it, if the edge is inferred or an own step's: then it has only words.
func (b *Batch) rowAt(d *node.Document, at rowPlace) ref {
	if b.rows[at] != 0 {
		return b.rows[at]
	}
	if b.unmapped[at.table] == nil {
		b.unmapped[at.table] = b.addUnmapped(d, at.table)
	}
	r := &emit.Row{Index: at.index, Cells: make([]emit.Content, len(at.table.Columns))}
	for i, c := range at.table.Rows[at.index].Cells {
		if c.Text != "" {
			r.Cells[i] = emit.Content{Text: c.Text, Values: []emit.Value{{Text: c.Text}}}
		}
	}
	b.rows[at] = b.addRow(d, b.unmapped[at.table], r)
	return b.rows[at]
}

func (b *Batch) addUnmapped(d *node.Document, source *doc.Table) *namedTable {
	t, emitted := b.tableOf(d, source), &emit.Table{Source: source}
	var all []int
	for i, c := range source.Columns {
		t.Columns = append(t.Columns, column{Header: c.Key})
		emitted.Columns = append(emitted.Columns, emit.Column{Header: c.Key})
		all = append(all, i)
	}
	return b.addTable(t, emitted, all)
}

func (b *Batch) dropRowsWithoutEdges() {
	var kept []row
	moved := map[ref]ref{}
	for i := range b.part.Edges {
		e := &b.part.Edges[i]
		if e.Row != 0 && moved[e.Row] == 0 {
			moved[e.Row] = add(&kept, b.part.Rows[e.Row-1])
		}
		e.Row = moved[e.Row]
	}
	b.part.Rows = kept
}
