package tables

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/value"
)

// entryName is that of the dbp: property which links a row to its entries.
const entryName = "entry"

// entry is the unpivoted columns of one point, such as 2010. In each row they give a node of their own,
// so that the row's other cells, such as a total, are not said of that year.
type entry struct {
	point      string
	plans      []*plan
	dimensions []*plan // each has a cell for each entry
}

func (t *tableWriter) findEntries() {
	if len(t.Points.Rows) == 0 {
		t.leaveOut(report.NotUnpivoted, strings.Join(t.shape.Unpivot, ", "), t.cells, "")
		return
	}
	t.entries = make([]entry, len(t.Points.Rows))
	for i := range t.Columns {
		if p := &t.plans[i]; p.Measure != "" {
			p.role, p.Key, p.IsNamedByRecipe = measure, p.Measure, t.unpivotsByRecipe()
			t.entries[p.Point].plans = append(t.entries[p.Point].plans, p)
		}
	}
	dimensions := t.planDimensions()
	for i, row := range t.Points.Rows {
		t.entries[i].point = reshape.PointName(row.Cells)
		t.entries[i].dimensions = dimensions
	}
}

func (t *tableWriter) planDimensions() []*plan {
	typed := column.Read(t.document.Document.Document, t.Points)
	firstMeasure := slices.IndexFunc(t.Columns, func(c doc.Column) bool { return c.Measure != "" })
	plans, dimensions := make([]plan, len(typed)), make([]*plan, len(typed))
	for i := range plans {
		p := &plans[i]
		*p = t.newPlan(&typed[i], firstMeasure)
		p.role, dimensions[i] = dimension, p
		if t.unpivotsByRecipe() {
			p.field, p.IsNamedByRecipe = t.match.Dimensions[i], true
			p.Column.Column = t.recipe.Typed(p.field, 0)
		}
	}
	t.choose(plans, nil)
	return dimensions
}

// writeEntries writes the entries that a row has cells for, and returns the row's links to them.
// Those last until the next row.
func (t *tableWriter) writeEntries(subject rdf.Term, rowName rdf.IRI, row int) []rdf.Triple {
	links := t.memory.entryLinks[:0]
	for i, e := range t.entries {
		if !t.keeps(row, i) {
			continue
		}
		about := rowSubject{Term: node.Part(rowName, wiki.LocalName(e.point)).Term(), point: e.point}
		before := t.Len()
		t.say(&about, row, i)
		for _, p := range e.plans {
			t.cell(&about, p, row)
			// "Not held" across several years is the first one's cell, and holds for each.
			cell := t.Rows[row].Cells[p.index]
			if cell.Across && p.leftOut == "" && !p.Cells[row].Filled() && !value.IsBlank(cell.Spoken().Text) {
				t.note(about.Term, cell.Spoken().Text)
			}
		}
		if t.Len() == before && len(about.said.Own) == 0 {
			continue
		}
		for _, p := range e.dimensions {
			if p.leftOut == "" {
				t.unsaidValues(&about, p, t.recipe.PlaceOf(row, i))
			}
		}
		t.writeSaid(&about, before)
		t.Add(about.Term, rdf.DCTerms+"isPartOf", t.node)
		t.noteRow(row, i, about.Term)
		links = append(links, rdf.Triple{Subject: subject, Predicate: node.Property(t.document.Chapter, entryName), Object: about.Term})
	}
	t.memory.entryLinks = links
	return links
}
