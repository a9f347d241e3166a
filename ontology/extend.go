package ontology

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/owl"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Extend gives an ontology that also has the terms of some OWL or RDFS files, in Turtle, N-Triples or RDF/XML.
// A term that it has already keeps its definition, since editors declare again each term that a file refers to;
// it only gains labels.
func (o *Ontology) Extend(paths ...string) (*Ontology, error) {
	if len(paths) == 0 {
		return o, nil
	}
	all := descriptions{}
	for _, path := range paths {
		triples, err := owl.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := o.checkVocabulary(describe(triples)); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all.add(triples)
	}
	classes, properties := maps.Clone(o.classByIRI), maps.Clone(o.propertyByIRI)
	for iri, d := range all {
		switch {
		case classes[iri] != nil:
			class := *classes[iri]
			class.labels = class.labels.with(d.labels())
			classes[iri] = &class
		case properties[iri] != nil:
			property := *properties[iri]
			property.labels = property.labels.with(d.labels())
			properties[iri] = &property
		case d.isClass():
			classes[iri] = all.class(iri, o.classByIRI)
		case d.isProperty():
			properties[iri] = all.property(iri)
		}
	}
	return newOntology(slices.Collect(maps.Values(classes)), slices.Collect(maps.Values(properties))), nil
}

func (o *Ontology) checkVocabulary(terms descriptions) error {
	useful := false
	for _, iri := range slices.Sorted(maps.Keys(terms)) {
		declared := terms[iri].isClass() || terms[iri].isProperty()
		if name, relative := strings.CutPrefix(string(iri), string(owl.NoBase)); relative && declared {
			return fmt.Errorf("the term <%s> has no full IRI; give the file an @base or xml:base", name)
		}
		useful = useful || declared || o.classByIRI[iri] != nil || o.propertyByIRI[iri] != nil
	}
	if !useful {
		return fmt.Errorf("it declares no class or property, such as by rdf:type %s", Qualified(rdf.OWL+"DatatypeProperty"))
	}
	return nil
}
