package drawing

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
)

func newPage() *node.Document {
	return node.NewJob(wiki.English, "", "job").Name(&doc.Document{Title: "Towns", Chapter: wiki.English})
}

func newRow(index int, point string, texts ...string) *emit.Row {
	r := &emit.Row{Index: index, Point: point}
	for _, text := range texts {
		r.Cells = append(r.Cells, emit.Content{Text: text})
	}
	return r
}

func newTable(columns []emit.Column, rows ...*emit.Row) *emit.Table {
	return &emit.Table{Source: &doc.Table{}, Columns: columns, Rows: slices.Values(rows)}
}

func statementOf(source *doc.Table, row int) emit.Statement {
	resource := func(title string) rdf.Term { return node.Resource(wiki.English, title).Term() }
	triple := rdf.Triple{Subject: resource("Velmar"), Predicate: rdf.DBO + "country", Object: resource("Norland")}
	return emit.Statement{Triple: triple, Table: source, Row: row}
}

func (b *Batch) texts(cells []ref) string {
	var texts []string
	for _, c := range cells {
		texts = append(texts, b.part.Cells[c-1].Text)
	}
	return strings.Join(texts, "|")
}

func TestAnUnpivotedRowIsOneRowWithoutExcerpts(t *testing.T) {
	b := NewBatch(false)
	columns := []emit.Column{{Header: "Town"}, {Header: "(year)", IsOfPoint: true}, {Header: "People", IsOfPoint: true}, {Header: "x", IsExcerpt: true}}
	b.Table(newPage(), newTable(columns, newRow(0, "2000", "Velmar", "2000", "75,000", "V"), newRow(0, "2010", "Velmar", "2010", "80,000", "V")))
	if len(b.part.Rows) != 1 || len(b.part.Rows[0].Points) != 2 {
		t.Fatalf("rows: %+v", b.part.Rows)
	}
	r := b.part.Rows[0]
	if got := b.texts(slices.Concat(r.Cells, r.Points[0], r.Points[1])); got != "Velmar|2000|75,000|2010|80,000" {
		t.Errorf("cells: %s", got)
	}
}

func TestACellThatSpansRowsIsWrittenOnce(t *testing.T) {
	b, long := NewBatch(false), strings.Repeat("word ", 2000)
	var rows []*emit.Row
	for i := range 1000 {
		rows = append(rows, newRow(i, "", long))
	}
	b.Table(newPage(), newTable([]emit.Column{{Header: "Remark"}}, rows...))
	if got := strings.Count(string(b.Append(nil)), long); got != 1 {
		t.Errorf("it is written %d times", got)
	}
}

func TestAFactAboutAnotherNameIsNoLoop(t *testing.T) {
	b, velmar := NewBatch(false), node.Resource(wiki.English, "Velmar")
	fact := emit.Fact{Subject: "Velmar", SubjectIRI: velmar, Relation: "is called", Object: "Old Vel", ObjectIRI: velmar}
	b.Facts(newPage(), &emit.Facts{Facts: []emit.Fact{fact}})
	if to := b.part.Nodes[b.part.Edges[0].To-1]; to.Label != "Old Vel" {
		t.Errorf("the edge leads to %+v", to)
	}
}

func TestOnlyStatementsKeepsTheirRows(t *testing.T) {
	b, page := NewBatch(true), newPage()
	towns := newTable([]emit.Column{{Header: "Town"}}, newRow(0, "", "Ashford"), newRow(1, "", "Velmar"))
	b.Table(page, towns)
	ofRow := statementOf(towns.Source, 0)
	ofRow.OfRow = true
	b.Statement(page, ofRow)
	b.Statement(page, statementOf(towns.Source, 1))
	b.Append(nil)
	if len(b.part.Edges) != 1 || len(b.part.Rows) != 1 || b.texts(b.part.Rows[b.part.Edges[0].Row-1].Cells) != "Velmar" {
		t.Errorf("part: %+v", b.part)
	}
}

func TestAStatementOfAnUnmappedTableHasItsRow(t *testing.T) {
	b := NewBatch(false)
	source := &doc.Table{
		Columns: []doc.Column{{Key: "Town"}, {Key: "Country"}},
		Rows:    []doc.Row{{Cells: []*doc.Cell{{Text: "Velmar"}, {Text: "Norland"}}}},
	}
	b.Statement(newPage(), statementOf(source, 0))
	r := b.part.Rows[b.part.Edges[0].Row-1]
	if b.texts(r.Cells) != "Velmar|Norland" || b.part.Tables[r.Table-1].Columns[1].Header != "Country" {
		t.Errorf("part: %+v", b.part)
	}
}

func TestEveryScriptIsOnThePage(t *testing.T) {
	files, _ := scripts.ReadDir(".")
	for _, file := range files {
		if !slices.Contains(scriptOrder, file.Name()) {
			t.Errorf("%s is not in scriptOrder", file.Name())
		}
	}
	if strings.Count(string(Tail()), "</script") != 1 {
		t.Error("a script ends its element early")
	}
}
