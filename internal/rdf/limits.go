package rdf

import (
	"bytes"
	"fmt"
	"io"
)

// Lists, prefixes and entities let a small document stand for far more, so what is held in memory has limits of its own.
const (
	maxHeldTriples = 2_000_000
	maxHeldText    = 256 << 20
)

// What a Reader holds at once.
const (
	maxToken      = 15 << 20 // one literal, IRI or name
	maxPrefixText = 32 << 20
	prefixBytes   = 64 // about what the map adds to each prefix
	// A long statement is handed over in portions. Only what stands in one pair of brackets must be held whole.
	portionTriples, portionText = 1000, 1 << 20
	maxNestedTriples            = 500_000
)

var errHeld = fmt.Errorf("past the limit of %d million triples or %d MB of text, once abbreviations are expanded", maxHeldTriples/1_000_000, maxHeldText>>20)

// held counts the triples that are in memory at once.
type held struct {
	triples, text int
	subject       string // the last one, which its triples share
}

func (h *held) add(t Triple) error {
	if t.Subject.Value != h.subject {
		h.subject, h.text = t.Subject.Value, h.text+len(t.Subject.Value)
	}
	h.triples++
	if h.text += len(t.Predicate) + len(t.Object.Value) + len(t.Object.Datatype); h.triples > maxHeldTriples || h.text > maxHeldText {
		return errHeld
	}
	return nil
}

// entityMeter stops XML before its entities can expand past the limit. It takes each reference for the longest.
type entityMeter struct {
	io.Reader
	references, longest int
}

func (m *entityMeter) Read(buf []byte) (int, error) {
	n, err := m.Reader.Read(buf)
	if m.references += bytes.Count(buf[:n], []byte("&")); m.references*m.longest > maxHeldText {
		return 0, errHeld
	}
	return n, err
}
