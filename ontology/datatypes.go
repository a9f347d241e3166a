package ontology

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// anyLiteral is the range of a property that takes values of any datatype, and no resources.
const anyLiteral = rdf.RDFS + "Literal"

// widen gives the range that values are converted to for a kindred one, which DBpedia does not use.
func widen(iri rdf.IRI) rdf.IRI {
	switch iri {
	case rdf.XSD + "int", rdf.XSD + "long", rdf.XSD + "short", rdf.XSD + "byte":
		return rdf.XSD + "integer"
	case rdf.XSD + "unsignedInt", rdf.XSD + "unsignedLong", rdf.XSD + "unsignedShort", rdf.XSD + "unsignedByte":
		return rdf.XSD + "nonNegativeInteger"
	case rdf.OWL + "real", rdf.OWL + "rational":
		return rdf.XSD + "decimal"
	case rdf.XSD + "normalizedString", rdf.XSD + "token":
		return rdf.XSD + "string"
	case rdf.RDF + "PlainLiteral":
		return rdf.RDF + "langString"
	}
	return iri
}

func isDatatype(iri rdf.IRI) bool {
	switch iri {
	case anyLiteral, rdf.RDF + "langString", rdf.RDF + "XMLLiteral", rdf.RDF + "HTML":
		return true
	}
	return strings.HasPrefix(string(iri), string(rdf.XSD)) || strings.HasPrefix(string(iri), string(rdf.DT))
}
