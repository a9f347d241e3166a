package compare

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

//go:embed single.txt
var singleValued string

// property is one that the output uses.
type property struct {
	iri      rdf.IRI
	forms    []rdf.IRI // itself, and the same for one class, as dbo:Person/height is for dbo:height
	unit     string    // of its bare numbers; may be ""
	isSingle bool
}

// vocabulary knows the output's properties, and the ontology's classes.
type vocabulary struct {
	*ontology.Ontology
	single     map[rdf.IRI]bool
	ofClasses  map[rdf.IRI][]rdf.IRI // the forms of a property for single classes
	properties map[string]*property  // by each of their forms, decoded
	ancestors  map[string][]string
}

func newVocabulary(terms *ontology.Ontology) *vocabulary {
	v := &vocabulary{
		Ontology: terms, single: map[rdf.IRI]bool{}, ofClasses: map[rdf.IRI][]rdf.IRI{},
		properties: map[string]*property{}, ancestors: map[string][]string{},
	}
	for line := range strings.Lines(singleValued) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		for name := range strings.FieldsSeq(line) {
			if !rdf.HasScheme(name) {
				name = string(rdf.DBO) + name
			}
			v.single[rdf.IRI(name)] = true
		}
	}
	for _, p := range terms.Properties() {
		if general := generalForm(p.IRI); general != p.IRI {
			v.ofClasses[general] = append(v.ofClasses[general], p.IRI)
		}
	}
	for _, class := range terms.Classes() {
		for _, ancestor := range terms.Ancestors(class) {
			v.ancestors[string(class.IRI)] = append(v.ancestors[string(class.IRI)], string(ancestor.IRI))
		}
	}
	return v
}

func generalForm(iri rdf.IRI) rdf.IRI {
	name, isOfDBpedia := strings.CutPrefix(string(iri), string(rdf.DBO))
	if _, general, isOfClass := strings.Cut(name, "/"); isOfDBpedia && isOfClass {
		return rdf.DBO + rdf.IRI(general)
	}
	return iri
}

// want notes a property of the output.
func (v *vocabulary) want(iri rdf.IRI) {
	if v.wanted(iri) != nil {
		return
	}
	general := generalForm(iri)
	p := &property{iri: general, forms: slices.Concat([]rdf.IRI{iri, general}, v.ofClasses[general]), isSingle: v.single[general]}
	if known, isKnown := v.Property(general); isKnown {
		p.unit = known.Unit
	}
	for _, form := range p.forms {
		v.properties[decoded(string(form))] = p
	}
}

// wanted is nil for a property that the output does not use.
func (v *vocabulary) wanted(iri rdf.IRI) *property { return v.properties[decoded(string(iri))] }

// markSingle takes the other graph's word that a property has one value.
func (v *vocabulary) markSingle(iri rdf.IRI) {
	if p := v.wanted(iri); p != nil {
		p.isSingle = true
	}
}
