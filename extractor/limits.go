package extractor

import (
	"errors"

	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/rdf"
)

// A page's output is held in memory until its turn, so past this limit the page fails.
const maxPageOutput = 200 << 20

var errPageOutput = errors.New("the page's triples are past the limit of 200 MB, written in full")

// Memory for more triples or cells than these is not kept for the next page, which would hold on to it for good.
const (
	mostKeptTriples = 1 << 16
	mostKeptCells   = 1 << 15
)

// largeOutput is allocated in one step. Growing it by appending would leave several times its size as garbage.
const largeOutput = 8 << 20

// outputSize is about the bytes of the page's triples as N-Quads.
func (w *pageWriter) outputSize() (size int) {
	size = textSize(w.triples)
	for _, counts := range w.Steps {
		size += counts.Triples * len(w.graph(counts.Step))
	}
	for _, graph := range w.apart {
		size += textSize(graph.Triples) + len(graph.Triples)*len(graph.Name)
	}
	return size
}

func textSize(triples []rdf.Triple) (size int) {
	const punctuation = len(`<> <> ""^^<> <> .` + "\n")
	for i := range triples {
		t := &triples[i]
		size += len(t.Subject.Value) + len(t.Predicate) + punctuation
		size += len(t.Object.Value) + len(t.Object.Datatype) + len(t.Object.Language)
	}
	return size
}

// likelyTriples is what tables give if each cell is one value: a triple for each, and two for each row.
func likelyTriples(tables []*page.Table) (triples int) {
	const perRow, perTable = 2, 5
	for _, table := range tables {
		triples += perTable + perRow*len(table.Rows)
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				triples += max(min(len(cell.Text), 1), len(cell.Links))
			}
		}
	}
	return triples
}

// isSheet tells whether the page is a batch of a spreadsheet's rows, whose size the store has bounded.
func (w *pageWriter) isSheet() bool { return w.whole.Added != nil && w.whole.Added.Parts == nil }
