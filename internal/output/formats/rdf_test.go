package formats

import (
	"bytes"
	"strconv"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func TestPiecesAreTheWholeOutput(t *testing.T) {
	var triples []rdf.Triple
	for i := range 7000 {
		row := rdf.IRI("urn:row" + strconv.Itoa(i/7))
		triples = append(triples, rdf.Triple{Subject: row.Term(), Predicate: "urn:p", Object: size(i)})
	}
	for _, format := range []rdf.Format{rdf.Turtle, rdf.NQuads} {
		encoder := rdf.NewEncoder(format, nil, "")
		pieces := appendPieces(nil, encoder, "urn:g", triples)
		if len(pieces) < 2 || !bytes.Equal(bytes.Join(pieces, nil), encoder.AppendGraph(nil, "urn:g", triples)) {
			t.Errorf("%v: %d pieces differ from the whole", format, len(pieces))
		}
	}
}
