package extractor

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// sheet writes a stretch of a spreadsheet, whose rows are documents, and counts those that give a triple.
func (w *pageWriter) sheet(table *doc.Table) (selected int) {
	t := tableWriter{pageWriter: w, Table: table, section: table.Section.Key(), node: w.node.Term()}
	if w.rules != nil && !t.isMapped() { // so that a run of modules alone does not type the columns
		w.Unmapped += len(table.Rows)
		return 0
	}
	columns := w.columns.Read(w.page, table)
	t.count(columns)
	if reason := t.plan(columns); reason != "" {
		w.leaveOut(Omission{Reason: reason, Section: t.section}, t.cells, "")
		return 0
	}
	if w.rules != nil && w.rules.Shape(t.section).Class != "" {
		t.class, _ = w.adviser.Ontology.ResolveClass(w.rules.Shape(t.section).Class, w.page.Chapter) // Adopt reports a bad one
	}
	for row := range table.Rows {
		if d, before := &w.page.Added.Documents[table.OfSheet.Rows[row]], len(w.triples); w.isWanted(d) {
			t.row(row, string(w.documentNode(d.Dataset, d.ID)))
			selected += count.If(len(w.triples) > before)
		}
	}
	t.reportColumns()
	if w.triples = append(w.triples, t.links...); selected > 0 && w.page.Added.IsFirst {
		w.add(t.node, rdf.RDFS+"label", rdf.Text(t.section, ""))
		w.attribute(t.node, Tables)
	}
	return selected
}

func (t *tableWriter) isMapped() bool {
	return len(t.rules.Shape(t.section).Unpivot) > 0 ||
		slices.ContainsFunc(t.Columns, func(c doc.Column) bool { return t.rules.Header(t.section, c.Key).Decided() })
}

// isAddress is never true of a title, which starts with a capital.
func isAddress(text string) bool {
	return (strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")) && rdf.ValidIRI(text) == nil
}
