package extractor

import "github.com/wikitab/wikitab/internal/base/rdf"

// edge is a property in the direction that a rule gives it.
type edge struct {
	property rdf.IRI // "" for none
	inverse  bool    // it points from the value to the subject
}

func (e edge) between(subject, value rdf.Term) rdf.Triple {
	if e.inverse {
		subject, value = value, subject
	}
	return rdf.Triple{Subject: subject, Predicate: e.property, Object: value}
}

// addEdge is addOnce in the direction of a rule.
func (w *pageWriter) addEdge(subject rdf.Term, e edge, value rdf.Term, recent int) {
	triple := e.between(subject, value)
	w.addOnce(triple.Subject, triple.Predicate, triple.Object, recent)
}
