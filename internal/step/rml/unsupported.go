package rml

import (
	"regexp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// feature is a part of the mapping languages that this engine does not follow.
type feature struct {
	refusal    string
	terms      string // in the languages' own namespaces
	namespaces string // all of whose terms belong to it
}

const (
	sqlRefusal    = "SQL sources are not supported; export the table or the query's result as CSV"
	markupRefusal = "XML and HTML sources are not supported; convert the source to JSON or CSV"
)

var unsupported = []feature{
	{
		refusal: sqlRefusal,
		terms: "logicalTable LogicalTable BaseTableOrView R2RMLView tableName sqlQuery sqlVersion " +
			"SQL2008 SQL2008Table SQL2008Query",
		namespaces: "http://www.wiwiss.fu-berlin.de/suhl/bizer/D2RQ/0.1#",
	},
	{
		refusal: "functions are not supported; put the values that they compute in the source",
		terms: "functionExecution FunctionExecution function functionMap FunctionMap input Input inputValue inputValueMap " +
			"parameter parameterMap ParameterMap return returnMap ReturnMap",
		namespaces: "http://semweb.mmlab.be/ns/fnml# https://w3id.org/function/ontology# http://w3id.org/function/ontology#",
	},
	{
		refusal: markupRefusal,
		terms:   "XPath XPathReferenceFormulation CSS3 namespace Namespace namespacePrefix namespaceURL",
	},
	{
		refusal:    "logical targets are not supported; name the output with -o",
		terms:      "logicalTarget LogicalTarget Target target serialization",
		namespaces: "http://semweb.mmlab.be/ns/rml-target#",
	},
	{
		refusal: "RML's collections and containers are not supported",
		terms:   "gather GatherMap gatherAs strategy allowEmptyListAndContainer append cartesianProduct",
	},
	{refusal: "RML-star is not supported", terms: "quotedTriplesMap StarMap AssertedTriplesMap NonAssertedTriplesMap"},
	{
		refusal: "logical views are not supported",
		terms: "viewOn field fieldName Field ExpressionField IterableField LogicalView " +
			"leftJoin innerJoin parentLogicalView",
	},
	{refusal: "zip and tar sources are not supported; unpack the file", terms: "zip targz tarxz"},
}

// checkSupport refuses a property or a class of an unsupported feature. Passing it over would give other triples.
func (g *graph) checkSupport(at node, term rdf.IRI) {
	word, _ := splitTerm(term)
	for _, f := range unsupported {
		belongs := has(f.terms, word)
		for namespace := range strings.FieldsSeq(f.namespaces) {
			belongs = belongs || strings.HasPrefix(string(term), namespace)
		}
		if belongs {
			g.fail(at, "%s: %s", term.LocalName(), f.refusal)
		}
	}
}

// yarrrmlKey is the key that every YARRRML document has. It is looked for only in a text that is not Turtle.
var yarrrmlKey = regexp.MustCompile(`(?m)^(mappings?|m)\s*:`)

const yarrrmlRefusal = "YARRRML is not supported; convert it to RML in Turtle, as yarrrml-parser does"
