// Package ontology knows DBpedia's classes and properties: it resolves their names, searches them,
// and suggests a property for a table's column.
package ontology

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Ontology is a set of classes and properties. Goroutines may share it, and must not change the terms that it returns.
type Ontology struct {
	classes       []*Class    // by name
	properties    []*Property // by name
	classByIRI    map[rdf.IRI]*Class
	propertyByIRI map[rdf.IRI]*Property

	rankers rankers
	named   sync.Map // of *Class to what IsNamed says of it

	mutex    sync.Mutex
	lexicons map[string]*lexicon // by language, each made when first needed
}

// Class is a kind of thing.
type Class struct {
	IRI      IRI
	Name     string // "BasketballPlayer"
	Parents  []IRI  // those that are in the ontology
	Wikidata string // the id of the same class in Wikidata, such as "Q5"; "" if unknown
	Comment  string // in English; often empty
	labels   labels
}

// Property is a relation between a thing and a value or another thing.
type Property struct {
	IRI           IRI
	Name          string // as a rule says it: "team", "Person/height", "foaf:name", or the full IRI
	Domain, Range IRI    // "" if anything goes
	Object        bool   // it takes resources, not literals
	Unit          string // the DBpedia datatype that its values are measured in ("metre"), Currency, or ""
	Comment       string // in English; often empty
	labels        labels
}

// Label is the class's name for people: in the language if there is one, else in English.
func (c *Class) Label(language string) string { return c.labels.best(language, ShortName(c.IRI)) }

// Label is the property's name for people: in the language if there is one, else in English.
func (p *Property) Label(language string) string { return p.labels.best(language, ShortName(p.IRI)) }

// TakesText tells whether any text is in the property's range.
func (p *Property) TakesText() bool {
	return p.Range == rdf.XSD+"string" || p.Range == rdf.RDF+"langString" || p.Range == rdf.RDFS+"Literal"
}

func newOntology(classes []*Class, properties []*Property) *Ontology {
	slices.SortFunc(classes, func(a, b *Class) int { return strings.Compare(a.Name, b.Name) })
	slices.SortFunc(properties, func(a, b *Property) int { return strings.Compare(a.Name, b.Name) })
	o := &Ontology{
		classes:       classes,
		properties:    properties,
		classByIRI:    make(map[rdf.IRI]*Class, len(classes)),
		propertyByIRI: make(map[rdf.IRI]*Property, len(properties)),
		lexicons:      map[string]*lexicon{},
	}
	for _, class := range classes {
		o.classByIRI[class.IRI] = class
	}
	for _, property := range properties {
		o.propertyByIRI[property.IRI] = property
	}
	return o
}

// Classes lists every class, by name.
func (o *Ontology) Classes() []*Class { return slices.Clone(o.classes) }

// Properties lists every property, by name.
func (o *Ontology) Properties() []*Property { return slices.Clone(o.properties) }

// Property finds the property that an IRI names.
func (o *Ontology) Property(iri IRI) (*Property, bool) {
	property, ok := o.propertyByIRI[iri]
	return property, ok
}

// Class finds a class by its name in any case and spacing, by dbo:Name, or by its IRI. The error names near misses.
func (o *Ontology) Class(name string) (*Class, error) {
	if class := o.findClass(name); class != nil {
		return class, nil
	}
	names := make([]string, len(o.classes))
	for i, class := range o.classes {
		names[i] = class.Name
	}
	if near := message.Closest(header.Fold(bareName(name)), names); len(near) > 0 {
		return nil, fmt.Errorf("the ontology has no class %q; did you mean %s?", name, strings.Join(near, " or "))
	}
	return nil, fmt.Errorf("the ontology has no class %q; `wikitab ontology search` finds classes by a word", name)
}

// Topic finds a class whose pages a selection can name, and gives its name and its id in Wikidata.
func (o *Ontology) Topic(name string) (topic, wikidata string, err error) {
	class, err := o.Class(name)
	if err != nil {
		return "", "", err
	}
	if !inDBO(class.IRI) {
		const advice = "select its pages with the clause ?s a"
		return "", "", fmt.Errorf("%s is no class of DBpedia's; %s <%s>", ShortName(class.IRI), advice, class.IRI)
	}
	return class.Name, class.Wikidata, nil
}

func (o *Ontology) findClass(name string) *Class {
	name = bareName(name)
	if name == "" {
		return nil
	}
	for _, iri := range []rdf.IRI{rdf.DBO + rdf.IRI(name), rdf.IRI(name)} {
		if class, ok := o.classByIRI[iri]; ok {
			return class
		}
	}
	joined := header.Fold(name)
	for _, class := range o.classes {
		if strings.EqualFold(class.Name, joined) || strings.EqualFold(class.Name, name) {
			return class
		}
	}
	for _, class := range o.classes {
		if strings.EqualFold(ShortName(class.IRI), joined) {
			return class
		}
	}
	return nil
}

// bareName strips the ways to say that a name is DBpedia's. A browser's address bar gives the one with https.
func bareName(name string) string {
	name = strings.Trim(name, "<> \t")
	for _, prefix := range []string{"dbo:", string(rdf.DBO), "https://dbpedia.org/ontology/"} {
		name = strings.TrimPrefix(name, prefix)
	}
	return name
}

// Ancestors lists the classes above one, nearest first.
func (o *Ontology) Ancestors(class *Class) []*Class {
	line := []*Class{class}
	for i := 0; i < len(line); i++ {
		for _, iri := range line[i].Parents {
			if parent, ok := o.classByIRI[iri]; ok && !slices.Contains(line, parent) {
				line = append(line, parent)
			}
		}
	}
	return line[1:]
}
