package formats

import (
	"bytes"
	"errors"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
)

const (
	// maxPageOutput bounds what is held in memory until a page's turn.
	maxPageOutput = 200 << 20
	// Past largeOutput, a page is encoded in pieces. One buffer would need a stretch of memory that no other has used.
	largeOutput = 32 << 20
	// turtleSaving is about how many times smaller Turtle is than N-Quads.
	turtleSaving = 3
)

var errPageOutput = errors.New("the page's triples are past the limit of 200 MB, written in full")

// RDF writes each step's triples to its graph.
type RDF struct{ *rdf.Encoder }

func (f RDF) Start(batch doc.Batch) Part {
	return rdfPart{encoder: f.Encoder, isBounded: batch[0].Origin == doc.Rows}
}

func (RDF) Unread(string, error) []byte { return nil }

func (f RDF) Tail(graphs []emit.Graph) (text []byte) {
	for _, graph := range graphs {
		text = f.AppendGraph(text, graph.Name, graph.Triples)
	}
	return text
}

type rdfPart struct {
	emit.Discard
	encoder   *rdf.Encoder
	isBounded bool // the store has limited the size of a batch of rows
}

func (p rdfPart) Encode(text *Text, graphs []emit.Graph) error {
	size := 0
	for _, graph := range graphs {
		size += textSize(graph.Triples) + len(graph.Triples)*len(graph.Name)
	}
	if size > maxPageOutput && !p.isBounded {
		return errPageOutput
	}
	if size <= largeOutput {
		*text.buffer = slices.Grow(*text.buffer, size/turtleSaving)
	}
	for _, graph := range graphs {
		if size > largeOutput {
			text.pieces = appendPieces(text.pieces, p.encoder, graph.Name, graph.Triples)
		} else {
			*text.buffer = p.encoder.AppendGraph(*text.buffer, graph.Name, graph.Triples)
		}
	}
	return nil
}

// textSize is about the bytes of triples as N-Triples.
func textSize(triples []rdf.Triple) (size int) {
	const punctuation = len(`<> <> ""^^<> <> .` + "\n")
	for i := range triples {
		t := &triples[i]
		size += len(t.Subject.Value) + len(t.Predicate) + punctuation
		size += len(t.Object.Value) + len(t.Object.Datatype) + len(t.Object.Language)
	}
	return size
}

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
