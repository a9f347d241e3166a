package owl

import (
	"context"
	"fmt"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
)

// predicates are those that an ontology is built from.
var predicates = []rdf.IRI{
	rdf.RDF + "type", rdf.RDFS + "label", rdf.RDFS + "comment", rdf.RDFS + "domain", rdf.RDFS + "range",
	rdf.RDFS + "subClassOf", rdf.OWL + "equivalentClass",
}

// Fetch gives all that an endpoint says of DBpedia's classes and properties, or fails. Progress hears how many terms are read.
func Fetch(ctx context.Context, client *sparql.Client, progress func(done, total int)) ([]rdf.Triple, error) {
	where := fmt.Sprintf("VALUES ?kind { <%[1]sClass> <%[1]sObjectProperty> <%[1]sDatatypeProperty> <%[2]sProperty> } "+
		"?term a ?kind FILTER(STRSTARTS(STR(?term), %[3]s))", rdf.OWL, rdf.RDF, sparql.Quote(string(rdf.DBO)))
	var terms []rdf.IRI
	for iri, err := range client.List(ctx, sparql.Listing{Pattern: sparql.Pattern{Where: where, Variable: "term"}}) {
		if err != nil {
			return nil, err
		}
		if rdf.ValidIRI(iri) == nil {
			terms = append(terms, rdf.IRI(iri))
		}
	}
	return client.Describe(ctx, terms, predicates, func(done int) { progress(done, len(terms)) })
}
