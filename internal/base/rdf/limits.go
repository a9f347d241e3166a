package rdf

import (
	"bytes"
	"fmt"
)

// Lists, prefixes and entities let a small document stand for far more, so what is held in memory has limits of its own.
const (
	maxHeldTriples = 500_000
	maxHeldText    = 256 << 20
)

// What a Reader holds at once.
const (
	maxToken      = 15 << 20 // one literal, IRI or name
	maxPrefixText = 32 << 20
	prefixBytes   = 64 // about what the map adds to each prefix
	// A long statement is handed over in portions. Only what stands in one pair of brackets must be held whole.
	portionTriples, portionText = 1000, 1 << 20
)

var errHeld = fmt.Errorf("past the limit of %d triples or %d MB of text, once abbreviations are expanded",
	maxHeldTriples, maxHeldText>>20)

// held counts the triples that are in memory at once.
type held struct {
	triples, text int
	subject       string // the last one, which its triples share
}

func (h *held) add(t Triple) error {
	if t.Subject.Value != h.subject {
		h.subject = t.Subject.Value
		h.text += len(h.subject)
	}
	h.triples++
	h.text += len(t.Predicate) + len(t.Object.Value) + len(t.Object.Datatype)
	if h.triples > maxHeldTriples || h.text > maxHeldText {
		return errHeld
	}
	return nil
}

// entityMeter stops XML before its entities can expand past the limit. It takes each reference for the longest.
// It also counts tags and attributes, since the whole tree is held before it gives a triple.
type entityMeter struct {
	references, longest int
	marks               int // at least the tags and attributes
}

func (m *entityMeter) count(piece []byte) error {
	m.references += bytes.Count(piece, []byte("&"))
	const marksPerTriple = 3 // two tags and an attribute
	m.marks += bytes.Count(piece, []byte("<")) + bytes.Count(piece, []byte("="))
	if m.references*m.longest > maxHeldText || m.marks > marksPerTriple*maxHeldTriples {
		return errHeld
	}
	return nil
}
