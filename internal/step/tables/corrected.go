package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
)

// noteCorrectedRow keeps the subject of a row that has a corrected cell.
func (t *tableWriter) noteCorrectedRow(row int, subject rdf.Term) {
	if !slices.ContainsFunc(t.Corrected, func(c doc.Correction) bool { return c.Row == row }) {
		return
	}
	if t.correctedRows == nil {
		t.correctedRows = map[int]rdf.Term{}
	}
	t.correctedRows[row] = subject
}

// describeCorrections says where the output departs from the page, and what the page says there.
// Each correction has a node of its own, so that a row has only its values.
func (t *tableWriter) describeCorrections() {
	stem := node.Part(rdf.IRI(t.node.Value), "correction")
	for i, c := range t.Corrected {
		made := node.Numbered(stem, i+1).Term()
		subject, isWritten := t.correctedRows[c.Row]
		switch {
		case c.Row == doc.DroppedRow:
			t.Add(made, rdf.RDF+"type", (rdf.Correction + "DroppedRow").Term())
			t.describeCell(made, c.Was, "pageText", "pageLink")
		case isWritten && (t.plans[c.Column].leftOut == "" || t.plans[c.Column].field != nil):
			t.Add(made, rdf.RDF+"type", (rdf.Correction + "CorrectedCell").Term())
			t.Add(made, rdf.Correction+"row", subject)
			t.Add(made, rdf.Correction+"header", rdf.Text(t.Columns[c.Column].Key, ""))
			t.describeCell(made, c.Was, "pageText", "pageLink")
			t.describeCell(made, c.Now, "text", "link")
		default: // the cell is not in the output
			continue
		}
		t.Add(made, rdf.Correction+"table", t.node)
		t.AddSource(made, t.document, t.Section)
	}
}

func (t *tableWriter) describeCell(made rdf.Term, cell *doc.Cell, textName, linkName rdf.IRI) {
	t.Add(made, rdf.Correction+textName, rdf.Text(cell.Text, ""))
	for i, link := range cell.Links {
		if link.Title != "" {
			triple := rdf.Triple{Subject: made, Predicate: rdf.Correction + linkName, Object: t.document.Link(link.Title)}
			t.AddOnce(triple, min(i, mostRecent))
		}
	}
}
