package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

// nextRelease is an ontology with the built-in terms, a new class and a new property.
func nextRelease() string {
	var text strings.Builder
	fmt.Fprintf(&text, "<%sZorbist> a <%sClass> . <%[1]szorbs> a <%[2]sDatatypeProperty> ; <%srange> <%sfloat> .\n", rdf.DBO, rdf.OWL, rdf.RDFS, rdf.XSD)
	for _, class := range ontology.Default().Classes() {
		fmt.Fprintf(&text, "<%s> a <%sClass> .\n", class.IRI, rdf.OWL)
	}
	for _, p := range ontology.Default().Properties() {
		if fmt.Fprintf(&text, "<%s> a <%sProperty> .\n", p.IRI, rdf.RDF); p.Range != "" {
			fmt.Fprintf(&text, "<%s> <%srange> <%s> .\n", p.IRI, rdf.RDFS, p.Range)
		}
	}
	return text.String()
}

func TestEveryCommandUsesTheUpdatedOntology(t *testing.T) {
	u := newUser(t)
	u.write("next.ttl", nextRelease())
	u.write("Match.html", scores(2))
	u.write("domain_settings.yaml", "pages: Match.html\nsections: {Scores: {sectionProperty: 'dbp:score', headers: {Goals: zorbs}}}")
	printed := func(args ...string) string { return u.run(exitOK, args...).stdout.String() }

	contains(t, printed("ontology", "update", "next.ttl"), "1 added: Zorbist", "1 added: zorbs")
	contains(t, printed("ontology", "update", "next.ttl"), ", unchanged\nProperties: ")
	u.run(exitFailed, "ontology", "update", "--endpoint", u.site.URL).says("the one in use stays")
	u.run(exitUsage, "ontology", "update", "next.ttl", "--reset")
	contains(t, printed("ontology", "search", "zorb"), "dbo:zorbs", "dbo:Zorbist")
	contains(t, printed("__complete", "explore", "-t", "zorb"), "Zorbist")
	contains(t, printed("extract", "-o", "-"), `dbo:zorbs "1"^^xsd:float`)
	for _, command := range []string{"explore", "stats", "tables"} {
		u.run(exitFailed, command, "-t", "zorbist", "--pages", "pages", "--endpoint", u.site.URL).says("cannot list the pages")
	}

	u.write("home/config/wikitab/ontology.tsv", "oops")
	u.run(exitFailed, "extract").says("is damaged", "--reset")
	u.run(exitOK, "demo")
	u.run(exitOK, "tables", "--pages", "Match.html")
	u.run(exitOK, "ontology", "update", "--reset").says("The built-in ontology is in use")
	contains(t, printed("extract", "-o", "-"), "dbp:zorbs 1")
}
