//go:build unix

package main

import "testing"

func TestWizardCompares(t *testing.T) {
	u := newUser(t)
	u.write("known.nt", "<http://dbpedia.org/resource/Larry_Bird> <http://dbpedia.org/ontology/team> "+
		"<http://dbpedia.org/resource/Boston_Celtics> .\n")
	s := u.wizard("demo")
	s.press("", "[Kinds]")
	s.toMap("", "Regular season")
	s.press("r", "[Review]", "triples from 4 pages")
	s.press("<enter>", "[Extract]", "c compare")
	s.press("c", "With", "https://dbpedia.org/sparql")
	s.press("<ctrl+u>known.nt", "With  known.nt")
	s.press("<enter>", "Comparison", " new, 1 known, 0 conflicts", "dbo:team")
	s.press("G", "Larry Bird  dbo:team  Boston Celtics", "--with known.nt -o new.ttl")
	s.press("<esc>", "wikitab-demo/Extractions/")
	s.leave("q", 0)
}
