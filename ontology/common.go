package ontology

import "github.com/wikitab/wikitab/internal/base/rdf"

// commonProperties are those of other vocabularies that DBpedia's own mappings use, and its ontology does not declare.
func commonProperties() []*Property {
	const text, person = rdf.RDF + "langString", rdf.DBO + "Person"
	properties := []*Property{
		{IRI: rdf.FOAF + "name", Range: text, labels: "en=name", Comment: "The name that a thing is known by."},
		{IRI: rdf.FOAF + "givenName", Domain: person, Range: text, labels: "en=given name\ten=first name"},
		{IRI: rdf.FOAF + "surname", Domain: person, Range: text, labels: "en=surname\ten=family name\ten=last name"},
		{IRI: rdf.FOAF + "nick", Range: text, labels: "en=nickname"},
		{IRI: rdf.FOAF + "homepage", Object: true, labels: "en=homepage\ten=website"},
		{IRI: rdf.FOAF + "depiction", Object: true, labels: "en=depiction\ten=image"},
		{IRI: rdf.FOAF + "logo", Object: true, labels: "en=logo"},
		{IRI: rdf.Geo + "lat", Range: rdf.XSD + "float", labels: "en=latitude", Comment: "In decimal degrees north, by WGS 84."},
		{IRI: rdf.Geo + "long", Range: rdf.XSD + "float", labels: "en=longitude", Comment: "In decimal degrees east, by WGS 84."},
	}
	for _, property := range properties {
		property.Name = ruleName(property.IRI)
	}
	return properties
}
