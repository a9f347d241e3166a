package rml

import (
	"encoding/binary"
	"hash/maphash"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Remembered is how many statements in a row are sure to differ. Their hashes take 64 MB.
const Remembered = mostSlots / 4 * 3

const (
	fewestSlots = 1 << 10
	growth      = 16
	mostSlots   = 1 << 22
)

// seen is a set of statements, kept as hashes of 128 bits. When it is full, it starts again.
type seen struct {
	slots  []hash // open addressing; a Go map would take three times the memory
	count  int
	forgot bool
	seeds  [2]maphash.Seed
	key    []byte
}

type hash [2]uint64

func (s *seen) isNew(graph rdf.IRI, subject *rdf.Term, predicate rdf.IRI, object *rdf.Term) bool {
	datatype := object.Datatype
	if datatype == rdf.XSD+"string" { // the same literal as one without
		datatype = ""
	}
	key := append(s.key[:0], byte(subject.Kind), byte(object.Kind))
	for _, text := range [...]string{string(graph), subject.Value, string(predicate), object.Value, string(datatype), object.Language} {
		key = appendField(key, text)
	}
	s.key = key
	return s.addKey(key)
}

// appendField adds text to a key, so that where it ends is a part of the key.
func appendField(key []byte, text string) []byte {
	return append(binary.AppendUvarint(key, uint64(len(text))), text...)
}

func (s *seen) addKey(key []byte) bool {
	if s.count == len(s.slots)/4*3 {
		s.makeRoom()
	}
	added := s.put(hash{maphash.Bytes(s.seeds[0], key), maphash.Bytes(s.seeds[1], key) | 1}) // never the empty slot
	if added {
		s.count++
	}
	return added
}

func (s *seen) put(h hash) bool {
	mask := uint64(len(s.slots) - 1)
	for at := h[0] & mask; s.slots[at] != h; at = (at + 1) & mask {
		if s.slots[at][1] == 0 {
			s.slots[at] = h
			return true
		}
	}
	return false
}

func (s *seen) makeRoom() {
	switch old := s.slots; len(old) {
	case 0:
		s.slots, s.seeds = make([]hash, fewestSlots), [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	case mostSlots:
		clear(old)
		s.count, s.forgot = 0, true
	default:
		s.slots = make([]hash, len(old)*growth)
		for _, h := range old {
			if h[1] != 0 {
				s.put(h)
			}
		}
	}
}
