//go:build unix

package main

import "testing"

func TestWizardTakesAVocabulary(t *testing.T) {
	u := newUser(t)
	u.write("Match.html", scores(2))
	u.write("sport.ttl", `<http://example.org/sport#tallyLine> a <http://www.w3.org/2002/07/owl#ObjectProperty> ;
		<http://www.w3.org/2000/01/rdf-schema#label> "line of a scoresheet" .`)
	u.run(exitOK, "explore", "--pages", "Match.html")

	s := u.wizard("map", "--ontology", "sport.ttl")
	s.toMap("", "Scores")
	s.leave("q", exitOK)
	u.holds("domain_settings.yaml", "ontology: sport.ttl")

	s = u.wizard("map")
	s.toMap("", "Scores")
	s.press("gpscoresheet", "line of a scoresheet")
	s.press("<enter>")
	s.leave("q", exitOK)
	u.holds("domain_settings.yaml", "http://example.org/sport#tallyLine")
}
