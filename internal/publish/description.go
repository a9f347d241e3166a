package publish

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/rdf"
)

const voidTerms rdf.IRI = "http://rdfs.org/ns/void#"

// description is what a file says of itself in VoID.
type description struct {
	nodes     map[rdf.Term]bool // its datasets, their subsets, and the agents of these
	triples   int               // about those nodes
	datasets  []rdf.Term
	subsets   map[rdf.Term][]rdf.Term
	counted   map[rdf.Term]bool
	byWikitab bool
}

func (d *description) note(t rdf.Triple) {
	d.byWikitab = d.byWikitab || t.Predicate == rdf.PROV+"wasAttributedTo" && strings.HasPrefix(t.Object.Value, "urn:wikitab:")
	const enough = 1000 // more are a catalogue, which is data
	if len(d.nodes) < enough {
		switch {
		case t.Predicate == rdf.RDF+"type" && t.Object == (voidTerms+"Dataset").Term():
			if d.nodes[t.Subject] = true; !slices.Contains(d.datasets, t.Subject) {
				d.datasets = append(d.datasets, t.Subject)
			}
		case t.Predicate == voidTerms+"subset":
			d.nodes[t.Object], d.subsets[t.Subject] = true, append(d.subsets[t.Subject], t.Object)
		case t.Predicate == voidTerms+"triples":
			d.counted[t.Subject] = true
		case t.Predicate == rdf.PROV+"wasAttributedTo" && d.nodes[t.Subject]:
			d.nodes[t.Object] = true
		}
	}
	if d.nodes[t.Subject] {
		d.triples++
	}
}

// dataset is the IRI of the one dataset that is no part of another, or "".
// Those with a count come first: the collection that many outputs share has none.
func (d *description) dataset() string {
	candidates := slices.DeleteFunc(slices.Clone(d.datasets), func(dataset rdf.Term) bool { return !d.counted[dataset] })
	if len(candidates) == 0 {
		candidates = d.datasets
	}
	whole := slices.DeleteFunc(slices.Clone(candidates), func(part rdf.Term) bool {
		return slices.ContainsFunc(candidates, func(other rdf.Term) bool { return slices.Contains(d.subsets[other], part) })
	})
	if len(whole) != 1 || strings.HasPrefix(whole[0].Value, blankNames) {
		return ""
	}
	return whole[0].Value
}

// isCutShort knows an output of wikitab's by its agents. A whole one ends with its description.
func (d *description) isCutShort() bool { return d.byWikitab && len(d.datasets) == 0 }
