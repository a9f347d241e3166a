package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
)

// sheet writes a stretch of a spreadsheet, whose rows are documents, and counts those that give a triple.
func (w *documentWriter) sheet(table *doc.Table) (selected int) {
	t, d := w.newTable(table), w.document
	t.node = d.IRI.Term()
	if w.rules != nil && !t.isMapped() { // so that a run of modules alone does not type the columns
		w.Report.Unmapped += len(table.Rows)
		return 0
	}
	if !t.prepare() {
		return 0
	}
	t.class = t.shapeClass()
	start := w.Len()
	for row := range table.Rows {
		if r, before := t.record(row), w.Len(); d.Wants(r) {
			t.row(row, d.Job.Record(r))
			selected += count.If(w.Len() > before)
		}
	}
	t.reportColumns()
	t.emitRows()
	t.reportLabels(w.Since(start))
	w.Insert(w.Len(), t.links...)
	if selected > 0 && table.OfSheet.IsFirst {
		w.Add(t.node, rdf.RDFS+"label", rdf.Text(t.section, ""))
		w.Attribute(t.node)
	}
	return selected
}

func (t *tableWriter) isMapped() bool {
	hasRule := func(c doc.Column) bool { return t.rules.Header(t.section, c.Key).Decided() }
	return t.match != nil || t.Points != nil || slices.ContainsFunc(t.Columns, hasRule)
}

// record is what a spreadsheet's row was stored as.
func (t *tableWriter) record(row int) *record.Record {
	return &t.document.Stored.Records[t.OfSheet.Rows[row]]
}

// shapeClass is "" if the section has none, or a bad one, which the check of the settings file reports.
func (t *tableWriter) shapeClass() rdf.IRI {
	if t.shape.Class == "" {
		return ""
	}
	class, _ := t.Mapper.Adviser.Ontology.ResolveClass(t.shape.Class, t.document.Chapter)
	return class
}
