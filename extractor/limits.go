package extractor

import (
	"bytes"
	"errors"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// A page's output is held in memory until its turn, so past these limits the page fails.
const (
	maxPageTriples  = 1_200_000
	maxDrawnTriples = 300_000
	maxPageOutput   = 200 << 20
)

var (
	errPageTriples  = errors.New("the page is past the limit of 1.2 million triples")
	errDrawnTriples = errors.New("the page is past the limit of 300,000 triples for a graph page; write RDF instead")
	errPageOutput   = errors.New("the page's triples are past the limit of 200 MB, written in full")
)

// Memory for more triples or cells than these is not kept for the next page, which would hold on to it for good.
const (
	mostKeptTriples = 1 << 16
	mostKeptCells   = 1 << 15
)

// Past largeOutput, a page is encoded in pieces. One buffer would need a stretch of memory that no other has used.
const largeOutput = 32 << 20

// appendPieces encodes a few thousand triples at a time, and keeps those of a subject together if it can.
func appendPieces(pieces [][]byte, encoder *rdf.Encoder, graph rdf.IRI, triples []rdf.Triple) [][]byte {
	const usual, most = 2000, 50_000
	var scratch []byte
	for len(triples) > 0 {
		end := min(usual, len(triples))
		for end < min(most, len(triples)) && triples[end].Subject == triples[end-1].Subject {
			end++
		}
		scratch = encoder.AppendGraph(scratch[:0], graph, triples[:end])
		pieces = append(pieces, bytes.Clone(scratch))
		triples = triples[end:]
	}
	return pieces
}

// makeRoom sees to it that a page with many triples has memory for some more, or else fails it.
func (w *pageWriter) makeRoom(more int) bool {
	limit, cause := maxPageTriples, errPageTriples
	if w.isDrawn {
		limit, cause = maxDrawnTriples, errDrawnTriples
	}
	needed := len(w.triples) + more
	switch {
	case w.isSheet():
	case needed > limit:
		w.refusal = cause
		return false
	case needed > cap(w.triples): // append's small steps would leave five times the size as garbage
		room := 2 * needed
		if 2*room > limit { // one more step would need both sizes at once
			room = limit
		}
		w.triples = append(make([]rdf.Triple, 0, room), w.triples...)
	}
	return true
}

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

// likelyTriples is about what tables give: a triple for each value and each note, and two for each row.
func likelyTriples(tables []*doc.Table) (triples int) {
	const perRow, perTable = 2, 5
	for _, table := range tables {
		triples += perTable + perRow*len(table.Rows)
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				triples += max(count.If(cell.Text != "")+strings.Count(cell.Text, "\n"), len(cell.Links))
				triples += strings.Count(cell.Text, "(") + count.If(cell.Struck != "")
			}
		}
	}
	return min(triples, maxPageTriples)
}

// isSheet tells whether the page is a batch of a spreadsheet's rows, whose size the store has bounded.
func (w *pageWriter) isSheet() bool {
	return w.whole != nil && w.whole.Added != nil && w.whole.Added.Parts == nil
}

// refuse fails the page that is being written, which is past a limit. In a batch, only its document fails.
func (w *pageWriter) refuse(cause error) {
	added := w.whole.Added
	if added == nil {
		w.refusal = cause
		return
	}
	for i, part := range added.Parts {
		if part.Document == w.page {
			w.fail(&added.Documents[i], cause)
		}
	}
}
