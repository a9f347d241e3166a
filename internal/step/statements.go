package step

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// statements are the triples about resources that the steps have made of one batch, each once.
type statements struct {
	triples []rdf.Triple
	said    map[statementKey]bool
}

// statementKey is cheaper to hash than a triple. A property's values do not differ only in their datatype.
type statementKey struct {
	subject, object string
	predicate       rdf.IRI
}

// Say writes a statement, and tells whether it is new on the page.
func (w *Writer) Say(triple rdf.Triple) bool {
	s, key := &w.statements, statementKey{triple.Subject.Value, triple.Object.Value, triple.Predicate}
	if s.said[key] {
		return false
	}
	if len(s.triples)+len(w.triples) >= w.Wants.Limit.Triples {
		w.overflow = true
		return false
	}
	if s.said == nil {
		s.said = map[statementKey]bool{}
	}
	s.said[key] = true
	s.triples = append(s.triples, triple)
	w.Counts.Statements++
	return true
}

// groupBySubject keeps the order in which the subjects first come, so that Turtle names each once.
func groupBySubject(triples []rdf.Triple) {
	type placed struct{ group, index int }
	first, order := map[string]int{}, make([]placed, len(triples))
	for i := range triples {
		group, isKnown := first[triples[i].Subject.Value]
		if !isKnown {
			group = i
			first[triples[i].Subject.Value] = i
		}
		order[i] = placed{group, i}
	}
	slices.SortFunc(order, func(a, b placed) int { return cmp.Or(a.group-b.group, a.index-b.index) })
	unsorted := slices.Clone(triples)
	for i, place := range order {
		triples[i] = unsorted[place.index]
	}
}
