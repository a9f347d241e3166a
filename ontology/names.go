package ontology

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func inDBO(iri rdf.IRI) bool { return strings.HasPrefix(string(iri), string(rdf.DBO)) }

// sharedPrefixes are the prefixes that mean the same in every chapter, apart from dbo:.
var sharedPrefixes = []rdf.Prefix{
	{Name: "dt", Namespace: rdf.DT},
	{Name: "xsd", Namespace: rdf.XSD},
	{Name: "rdf", Namespace: rdf.RDF},
	{Name: "rdfs", Namespace: rdf.RDFS},
	{Name: "dcterms", Namespace: rdf.DCTerms},
	{Name: "prov", Namespace: rdf.PROV},
	{Name: "foaf", Namespace: rdf.FOAF},
}

// ruleOnlyPrefixes may be used in a rule, but are not declared in what wikitab writes.
var ruleOnlyPrefixes = []rdf.Prefix{
	{Name: "owl", Namespace: rdf.OWL},
	{Name: "skos", Namespace: rdf.SKOS},
	{Name: "dc", Namespace: "http://purl.org/dc/elements/1.1/"},
	{Name: "schema", Namespace: rdf.Schema},
	{Name: "geo", Namespace: rdf.Geo},
}

// ruleName is what a rule calls a term: "team" in dbo:, "foaf:name" under a known prefix, else the full IRI.
func ruleName(iri rdf.IRI) string {
	if name, ok := strings.CutPrefix(string(iri), string(rdf.DBO)); ok && name != "" && !strings.Contains(name, ":") {
		return name
	}
	for _, prefixes := range [][]rdf.Prefix{sharedPrefixes, ruleOnlyPrefixes} {
		for _, prefix := range prefixes {
			if local, ok := strings.CutPrefix(string(iri), string(prefix.Namespace)); ok && local != "" {
				return prefix.Name + ":" + local
			}
		}
	}
	if !strings.Contains(string(iri), "://") {
		return "<" + string(iri) + ">" // or its scheme would be read as a prefix
	}
	return string(iri)
}

// Qualified is a term's name with its namespace showing: "dbo:team", "foaf:name", or the full IRI.
func Qualified(iri IRI) string {
	name := ruleName(iri)
	if !strings.Contains(name, ":") {
		return "dbo:" + name
	}
	return name
}

// Prefixed is Qualified that also knows a chapter's dbp: and dbr:.
func Prefixed(iri IRI, chapter Chapter) string {
	for _, prefix := range Prefixes(chapter) {
		if local, ok := strings.CutPrefix(string(iri), string(prefix.Namespace)); ok {
			return prefix.Name + ":" + local
		}
	}
	return Qualified(iri)
}

// ShortName is the end of an IRI, by which people know a term, a domain or a range: "Person", "gYear".
func ShortName(iri IRI) string {
	if name, ok := strings.CutPrefix(string(iri), string(rdf.DBO)); ok {
		return name
	}
	return iri.LocalName()
}
