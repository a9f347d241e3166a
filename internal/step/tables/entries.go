package tables

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/value"
)

// entryName is that of the dbp: property which links a row to its entries.
const entryName = "entry"

// entry is the unpivoted columns of one point, such as 2010. In each row they give a node of their own,
// so that the row's other cells, such as a total, are not said of that year.
type entry struct {
	point     string
	plans     []*plan
	dimension *plan // has a cell for each entry
}

func (t *tableWriter) findEntries() {
	if len(t.Points.Rows) == 0 {
		t.leaveOut(report.NotUnpivoted, strings.Join(t.shape.Unpivot, ", "), t.cells, "")
		return
	}
	t.entries = make([]entry, len(t.Points.Rows))
	for i := range t.Columns {
		if p := &t.plans[i]; p.Measure != "" {
			p.role, p.Key = measure, p.Measure
			t.entries[p.Point].plans = append(t.entries[p.Point].plans, p)
		}
	}
	typed := &column.Read(t.document.Document.Document, t.Points)[0]
	points := []plan{t.newPlan(typed, t.entries[0].plans[0].index)}
	points[0].role = dimension
	t.choose(points, nil)
	for i, row := range t.Points.Rows {
		t.entries[i].point = wiki.CleanTitle(row.Cells[0].Text)
		t.entries[i].dimension = &points[0]
	}
}

// writeEntries writes the entries that a row has cells for, and returns the row's links to them.
// Those last until the next row.
func (t *tableWriter) writeEntries(subject rdf.Term, rowName rdf.IRI, row int) []rdf.Triple {
	links := t.memory.entryLinks[:0]
	for i, e := range t.entries {
		about := rowSubject{Term: node.Part(rowName, wiki.LocalName(e.point)).Term(), point: e.point}
		before := t.Len()
		for _, p := range e.plans {
			t.cell(&about, p, row)
			// "Not held" across several years is the first one's cell, and holds for each.
			cell := t.Rows[row].Cells[p.index]
			if cell.Across && p.leftOut == "" && !p.Cells[row].Filled() && !value.IsBlank(cell.Spoken().Text) {
				t.note(about.Term, cell.Spoken().Text)
			}
		}
		if t.Len() == before {
			continue
		}
		if e.dimension.leftOut == "" {
			t.values(&about, e.dimension, i)
		}
		t.Add(about.Term, rdf.DCTerms+"isPartOf", t.node)
		links = append(links, rdf.Triple{Subject: subject, Predicate: node.Property(t.document.Chapter, entryName), Object: about.Term})
	}
	t.memory.entryLinks = links
	return links
}
