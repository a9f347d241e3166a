package extractor

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/settings"
)

// entryName is that of the dbp: property which links a row to its entries.
const entryName = "entry"

// entry is the unpivoted columns of one point, such as 2010. In each row they give a node of their own,
// so that the row's other cells, such as a total, are not said of that year.
type entry struct {
	ending    string // of its nodes' names
	plans     []*plan
	dimension *plan // has a cell for each entry
}

func (t *tableWriter) findEntries(shape settings.Shape) {
	points := &doc.Table{Columns: []doc.Column{{Header: shape.Unpivot.Dimension(), Key: shape.Unpivot.Dimension()}}}
	places := map[string]int{}
	for i := range t.plans {
		p := &t.plans[i]
		part, ok := shape.Split(p.Key)
		if !ok || t.rules.OnPage(t.page.Title).Header(t.section, p.Key).Skip {
			continue
		}
		p.role, p.Key = unpivoted, part.Measure
		ending := "__" + wiki.LocalName(wiki.CleanTitle(part.Point))
		at, known := places[ending]
		if !known {
			at, places[ending] = len(t.entries), len(t.entries)
			t.entries = append(t.entries, entry{ending: ending})
			points.Rows = append(points.Rows, doc.Row{Cells: []*doc.Cell{p.Cell(part.Point)}})
		}
		t.entries[at].plans = append(t.entries[at].plans, p)
	}
	if len(t.entries) == 0 {
		t.leaveOut(Omission{NotUnpivoted, t.section, strings.Join(shape.Unpivot, ", ")}, t.cells, "")
		return
	}
	dimension := []plan{{Column: &column.Read(t.page, points)[0], index: t.entries[0].plans[0].index, language: t.page.Language, role: unpivoted}}
	t.choose(dimension, t.page, t.section, nil)
	for i := range t.entries {
		t.entries[i].dimension = &dimension[0]
	}
}

// writeEntries writes the entries that a row has cells for, and returns the row's links to them.
func (t *tableWriter) writeEntries(subject rdf.Term, name string, row int) (links []rdf.Triple) {
	for i, e := range t.entries {
		node, before := rdf.IRI(name+e.ending).Term(), len(t.triples)
		for _, p := range e.plans {
			t.cell(node, p, row)
			// "Not held" across several years is the first one's cell, and holds for each.
			if cell := t.Rows[row].Cells[p.index]; cell.Across && p.leftOut == "" && !p.Cells[row].Filled() && !value.IsBlank(cell.Spoken().Text) {
				t.note(node, cell.Spoken().Text)
			}
		}
		if len(t.triples) == before {
			continue
		}
		if e.dimension.leftOut == "" {
			t.values(node, e.dimension, i)
		}
		t.add(node, rdf.DCTerms+"isPartOf", t.node)
		links = append(links, rdf.Triple{Subject: subject, Predicate: ownProperty(t.page.Chapter, entryName), Object: node})
	}
	return links
}
