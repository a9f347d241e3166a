package tables

import (
	"cmp"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/outline"
	"github.com/wikitab/wikitab/ontology"
)

// startOutline begins the note of the document's tables, by which a later run tells what it has lost.
// A dataset has none, since its documents are read in stretches.
func (w *documentWriter) startOutline() {
	d := w.document
	if d.IsStored() {
		return
	}
	w.outline = &outline.Page{Name: cmp.Or(d.Capture.Address, d.Name()), OfLists: w.OfLists, Revision: d.Revision}
	w.Report.Outlines = append(w.Report.Outlines, w.outline)
}

// noteOutline adds a table whose columns are planned, or that is left out.
func (t *tableWriter) noteOutline() {
	if t.outline == nil {
		return
	}
	noted := outline.Table{Section: t.section, Rows: len(t.Rows), Columns: make([]outline.Column, len(t.Columns))}
	for _, c := range t.Corrected { // the page still has it
		noted.Rows += count.If(c.Row == doc.DroppedRow)
	}
	if t.match != nil {
		noted.Recipe = t.match.Name
	}
	noted.HasRule = t.rules != nil && (t.rules.Section(t.section).Decided() || t.shape.Subject != "")
	for i := range t.Columns {
		noted.Columns[i].Header = t.Columns[i].Key
		if i >= len(t.plans) {
			continue
		}
		p := &t.plans[i]
		noted.Columns[i].Rule = p.ruleHeader
		if p.role == naming {
			noted.Columns[i].Rule = t.rules.Shape(t.section).Subject
		}
		if p.field != nil {
			noted.Columns[i].Field = p.field.Name
		}
		if t.rules == nil && p.Term != nil && p.leftOut == "" {
			noted.Columns[i].Property = ontology.Prefixed(p.Property, t.document.Chapter)
		}
	}
	t.outline.Tables = append(t.outline.Tables, noted)
}
