package ontology

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

const wikidataEntity = "http://www.wikidata.org/entity/"

// A description is what a vocabulary says of one term: the objects of each predicate.
type description map[rdf.IRI][]rdf.Term

// descriptions are a vocabulary's terms.
type descriptions map[rdf.IRI]description

func describe(triples []rdf.Triple) descriptions {
	terms := descriptions{}
	terms.add(triples)
	return terms
}

func (terms descriptions) add(triples []rdf.Triple) {
	for _, triple := range triples {
		if triple.Subject.Kind != rdf.Resource || triple.Object.Kind == rdf.Blank || rdf.ValidIRI(triple.Subject.Value) != nil {
			continue
		}
		iri := rdf.IRI(triple.Subject.Value)
		if terms[iri] == nil {
			terms[iri] = description{}
		}
		terms[iri][triple.Predicate] = append(terms[iri][triple.Predicate], triple.Object)
	}
}

// Build makes an ontology of the classes and properties that OWL or RDFS triples declare. Their order does not matter.
func Build(triples []Triple) *Ontology {
	terms := describe(triples)
	var classes []*Class
	var properties []*Property
	for iri, d := range terms {
		if d.isClass() {
			classes = append(classes, terms.class(iri, nil))
		} else if d.isProperty() {
			properties = append(properties, terms.property(iri))
		}
	}
	return newOntology(classes, properties)
}

// class keeps the parents that are among the terms or among the known classes.
func (terms descriptions) class(iri rdf.IRI, known map[rdf.IRI]*Class) *Class {
	d := terms[iri]
	class := &Class{IRI: iri, Name: ruleName(iri), Wikidata: d.wikidata(), Comment: d.comment(), labels: d.labels()}
	for _, parent := range d.resources(rdf.RDFS + "subClassOf") {
		if terms[parent].isClass() || known[parent] != nil {
			class.Parents = append(class.Parents, parent)
		}
	}
	return class
}

func (terms descriptions) property(iri rdf.IRI) *Property {
	d := terms[iri]
	p := &Property{
		IRI: iri, Name: ruleName(iri), Comment: d.comment(), labels: d.labels(),
		Domain: d.restriction(rdf.RDFS + "domain"), Range: widen(d.restriction(rdf.RDFS + "range")),
	}
	switch {
	case d.hasType(objectKinds...):
		p.Object = true
	case d.hasType(rdf.OWL + "DatatypeProperty"):
		p.Range = cmp.Or(p.Range, anyLiteral)
	default:
		p.Object = p.Range != "" && !isDatatype(p.Range) && !terms[p.Range].hasType(rdf.RDFS+"Datatype")
	}
	p.Unit = unitOf(p)
	return p
}

var objectKinds = []rdf.IRI{rdf.OWL + "ObjectProperty", rdf.OWL + "TransitiveProperty", rdf.OWL + "SymmetricProperty"}

// isClass and isProperty also take what RDFS implies, as vocabularies written by hand often leave the type out.
func (d description) isClass() bool {
	return d.hasType(rdf.OWL+"Class", rdf.RDFS+"Class") || d[rdf.RDF+"type"] == nil && d[rdf.RDFS+"subClassOf"] != nil
}

func (d description) isProperty() bool {
	return d.hasType(objectKinds...) || d.hasType(rdf.RDF+"Property", rdf.OWL+"DatatypeProperty", rdf.OWL+"FunctionalProperty") ||
		d[rdf.RDFS+"domain"] != nil || d[rdf.RDFS+"range"] != nil
}

func (d description) hasType(types ...rdf.IRI) bool {
	return slices.ContainsFunc(d[rdf.RDF+"type"], func(t rdf.Term) bool { return slices.Contains(types, rdf.IRI(t.Value)) })
}

func (d description) resources(predicate rdf.IRI) []rdf.IRI {
	var iris []rdf.IRI
	for _, object := range d[predicate] {
		if object.Kind == rdf.Resource && rdf.ValidIRI(object.Value) == nil {
			iris = append(iris, rdf.IRI(object.Value))
		}
	}
	slices.Sort(iris)
	return slices.Compact(iris)
}

// restriction is a domain or range. owl:Thing and rdfs:Resource restrict nothing.
func (d description) restriction(predicate rdf.IRI) rdf.IRI {
	for _, iri := range d.resources(predicate) {
		if iri != rdf.OWL+"Thing" && iri != rdf.RDFS+"Resource" {
			return iri
		}
	}
	return ""
}

// wikidata takes the lowest of several ids, which is the one in common use: Q5, human, rather than Q215627, person.
func (d description) wikidata() string {
	lowest := ""
	for _, iri := range d.resources(rdf.OWL + "equivalentClass") {
		id, ok := strings.CutPrefix(string(iri), wikidataEntity)
		if ok && strings.HasPrefix(id, "Q") && (lowest == "" || len(id) < len(lowest)) {
			lowest = id
		}
	}
	return lowest
}

func (d description) labels() labels {
	return d.texts(rdf.RDFS + "label").with(d.texts(rdf.SKOS + "prefLabel")).with(d.texts(rdf.SKOS + "altLabel"))
}

// with adds labels after the others, so that the best one in a language stays the same.
func (l labels) with(more labels) labels {
	if l == "" || more == "" {
		return l + more
	}
	return l + "\t" + more
}

func (d description) comment() string { return d.texts(rdf.RDFS+"comment").best("en", "") }

func (d description) texts(predicate rdf.IRI) labels {
	var fields []string
	for _, object := range d[predicate] {
		text := strings.Join(strings.Fields(message.Printable(object.Value)), " ")
		fields = append(fields, primaryTag(object.Language)+"="+text)
	}
	slices.Sort(fields)
	return labels(strings.Join(slices.Compact(fields), "\t"))
}
