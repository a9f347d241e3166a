// Package rowname finds what each row of a table is about, so that the search and the graph page call a row alike.
package rowname

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
)

const longestQualifier = 40 // characters

// Name is what a row is about.
type Name struct {
	Text      string
	Thing     rdf.IRI // the resource of that name; may be ""
	Qualifier string  // tells the row from its table's others of that name; may be ""
}

// Title is the name with what tells it from its namesakes.
func (n Name) Title() string {
	if n.Qualifier == "" {
		return n.Text
	}
	return n.Text + " · " + n.Qualifier
}

// Namer hears one batch's tables and statements. Its zero value is ready.
type Namer struct {
	// WholeRows names an unpivoted row once, by the cells that its points share. Otherwise each point has a name.
	WholeRows bool

	said map[sourceRow][]ends
}

type sourceRow struct {
	table *doc.Table
	index int
}

// ends are the resources of a statement.
type ends struct{ subject, object rdf.IRI }

// Statement notes what a row says of resources.
func (n *Namer) Statement(said emit.Statement) {
	if said.OfRow {
		return
	}
	if n.said == nil {
		n.said = map[sourceRow][]ends{}
	}
	at, e := sourceRow{said.Table, said.Row}, ends{subject: rdf.IRI(said.Subject.Value)}
	if said.Object.Kind == rdf.Resource {
		e.object = rdf.IRI(said.Object.Value)
	}
	n.said[at] = append(n.said[at], e)
}

// Table is a table whose rows wait for their names, since its statements may come only at the page's end.
type Table struct {
	namer   *Namer
	page    Name
	source  *doc.Table
	columns []emit.Column
	rows    []row
}

type row struct {
	index int
	point string
	node  rdf.IRI
	cells []cell
	said  []ends
}

// Table starts one without rows. A row that names nothing is about the page.
func (n *Namer) Table(page Name, emitted *emit.Table) *Table {
	return &Table{namer: n, page: page, source: emitted.Source, columns: slices.Clone(emitted.Columns)}
}

// Add copies what it needs of a row. With WholeRows, it must be given only one point of each.
func (t *Table) Add(r *emit.Row) {
	added := row{index: r.Index, node: r.Node, cells: make([]cell, len(r.Cells))}
	if !t.namer.WholeRows {
		added.point = r.Point
	}
	for i := range r.Cells {
		if !t.namer.WholeRows || !t.columns[i].IsOfPoint {
			added.cells[i] = cellOf(&r.Cells[i])
		}
	}
	t.rows = append(t.rows, added)
}

// Names gives one for each added row, when the steps are done. Main is the index of the column that they are from, or -1.
func (t *Table) Names() (names []Name, main int) {
	for i := range t.rows {
		t.rows[i].said = t.namer.said[sourceRow{t.source, t.rows[i].index}]
	}
	main, score := noColumn, t.scoreColumn()
	if score == noColumn {
		main = t.mainColumn()
	}
	names = make([]Name, len(t.rows))
	namesakes := map[string][]int{}
	for i, r := range t.rows {
		switch {
		case score != noColumn:
			names[i].Text = r.cells[score-1].name + " – " + r.cells[score+1].name
		case main != noColumn && r.cells[main].isFilled:
			names[i] = Name{Text: r.cells[main].name, Thing: r.cells[main].thing}
		default:
			names[i] = t.page
		}
		namesakes[names[i].Text] = append(namesakes[names[i].Text], i)
	}
	for _, rows := range namesakes {
		t.qualify(names, rows)
	}
	return names, main
}

// qualify tells some rows of one name apart, by their points or else by a column.
func (t *Table) qualify(names []Name, rows []int) {
	name, column := names[rows[0]], noColumn
	if len(rows) > 1 || name.Thing == t.page.Thing {
		column = t.tellingColumn(name.Text, rows)
	}
	for _, i := range rows {
		r := &t.rows[i]
		if r.point != "" && r.point != name.Text {
			names[i].Qualifier = r.point
		} else if column != noColumn && r.cells[column].isShort() {
			names[i].Qualifier = header.OneLine(r.cells[column].text)
		}
	}
}

// OfCells names a row whose table is not at hand, by its first cell that is no number or date, or else by its page.
func OfCells(page Name, cells []emit.Content) Name {
	for i := range cells {
		if c := cellOf(&cells[i]); c.isName {
			return Name{Text: c.name, Thing: c.thing}
		}
	}
	return page
}

// cell is what naming needs of one.
type cell struct {
	text     string
	name     string  // its words without their notes
	thing    rdf.IRI // if it names just one
	isFilled bool
	isName   bool // it is no number, date or time, with whatever words follow them
}

func cellOf(content *emit.Content) cell {
	c := cell{text: content.PageText()}
	var first emit.Value
	switch {
	case len(content.Values) > 0:
		first = content.Values[0]
	case len(content.Links) > 0:
		first.Link = content.Links[0]
	default:
		c.name = header.OneLine(c.text)
		return c
	}
	names := make([]string, 0, 4)
	for i := range content.Values {
		if text := content.Values[i].Text; text != "" {
			names = append(names, header.OneLine(text))
		}
	}
	if len(names) == 1 {
		c.thing = first.Link
	}
	c.name, c.isFilled = cmp.Or(strings.Join(names, ", "), header.OneLine(c.text)), true
	isTyped := first.Lexical != "" || first.Start != ""
	isPlainNumber := first.Link == "" && strings.IndexFunc(c.text, unicode.IsDigit) == 0
	c.isName = !isTyped && !isPlainNumber && strings.ContainsFunc(c.text, unicode.IsLetter)
	return c
}

func (c *cell) isShort() bool {
	return c.isFilled && utf8.RuneCountInString(c.text) <= longestQualifier
}
