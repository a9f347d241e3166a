package step

import (
	"hash/maphash"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// statements are the triples about resources that the steps have made of one batch, each once.
type statements struct {
	triples []rdf.Triple
	said    map[uint64]int32 // a triple's index by its hash

	groups map[string]int32 // for groupBySubject
	places []int32
	sizes  []int32
}

var spareStatements = sync.Pool{New: func() any {
	return &statements{said: map[uint64]int32{}, groups: map[string]int32{}}
}}

const mostKeptStatements = 1 << 12

// release gives the memory to a later batch. Clearing a map takes as long as its largest size, so large ones are not kept.
func (s *statements) release() {
	if cap(s.triples) <= 2*mostKeptStatements {
		clear(s.triples)
		clear(s.said)
		s.triples = s.triples[:0]
		spareStatements.Put(s)
	}
}

var statementSeed = maphash.MakeSeed()

// hashOf leaves out the datatype, since a property's values do not differ only in that.
func hashOf(triple *rdf.Triple) (sum uint64) {
	const prime = 1099511628211
	for _, text := range [...]string{triple.Subject.Value, string(triple.Predicate), triple.Object.Value} {
		sum = sum*prime + maphash.String(statementSeed, text)
	}
	return sum
}

func saySame(a, b *rdf.Triple) bool {
	return a.Subject.Value == b.Subject.Value && a.Predicate == b.Predicate && a.Object.Value == b.Object.Value
}

// ExpectStatements makes room for at most so many more.
func (w *Writer) ExpectStatements(more int) {
	s := w.statements
	more = min(more, w.Wants.Limit.Triples)
	s.triples = slices.Grow(s.triples, more)
	if len(s.said) == 0 && more > mostKeptStatements {
		s.said = make(map[uint64]int32, more)
	}
}

// Say writes a statement, and tells whether it is new on the page.
func (w *Writer) Say(triple rdf.Triple) bool {
	s, hash := w.statements, hashOf(&triple)
	if index, isKnown := s.said[hash]; isKnown && saySame(&s.triples[index], &triple) {
		return false
	}
	if len(s.triples)+len(w.triples) >= w.Wants.Limit.Triples {
		w.overflow = true
		return false
	}
	s.said[hash] = int32(len(s.triples))
	s.triples = append(s.triples, triple)
	w.Counts.Statements++
	return true
}

// groupBySubject sorts some of the triples, so that Turtle names each subject once. Subjects keep the order in which they first come.
func (s *statements) groupBySubject(triples []rdf.Triple) {
	places := s.placesBySubject(triples)
	for i := range triples {
		for to := places[i]; int(to) != i; to = places[i] {
			triples[i], triples[to] = triples[to], triples[i]
			places[i], places[to] = places[to], to
		}
	}
}

// placesBySubject is a counting sort that only says where each triple goes.
func (s *statements) placesBySubject(triples []rdf.Triple) []int32 {
	defer clear(s.groups)
	s.places, s.sizes = slices.Grow(s.places[:0], len(triples)), s.sizes[:0]
	var group int32
	for i := range triples {
		if subject := triples[i].Subject.Value; i == 0 || subject != triples[i-1].Subject.Value {
			group = s.groupOf(subject)
		}
		s.places = append(s.places, group)
		s.sizes[group]++
	}
	next, start := s.sizes, int32(0) // each group's next free place
	for group, size := range s.sizes {
		next[group], start = start, start+size
	}
	for i, group := range s.places {
		s.places[i] = next[group]
		next[group]++
	}
	return s.places
}

func (s *statements) groupOf(subject string) int32 {
	group, isKnown := s.groups[subject]
	if !isKnown {
		group = int32(len(s.sizes))
		s.groups[subject] = group
		s.sizes = append(s.sizes, 0)
	}
	return group
}
