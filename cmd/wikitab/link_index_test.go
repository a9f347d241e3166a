//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

const curieDump = `<http://dbpedia.org/resource/Marie_Curie> <http://www.w3.org/2000/01/rdf-schema#label> "Marie Curie"@en .
<http://dbpedia.org/resource/Marie_Curie> <http://www.w3.org/2002/07/owl#sameAs> <http://rdf.freebase.com/ns/m.053_d> .
<http://dbpedia.org/resource/Marie_Curie> <http://www.w3.org/2002/07/owl#sameAs> <http://www.wikidata.org/entity/Q7186> .
<http://dbpedia.org/resource/Albert_Einstein> <http://www.w3.org/2000/01/rdf-schema#label> "Albert Einstein"@en .
`

func TestLinkIndexGivesIDs(t *testing.T) {
	u := newUser(t)
	u.write("dump.nt.gz", archivetest.Gzip(curieDump))
	u.run(0, "link", "index", "dump.nt.gz", "-o", "en.index").says("of 2 articles", "4 triples")
	u.write("note.txt", "Marie Curie wrote to Albert Einstein.")
	for scheme, id := range map[string]string{"freebase": "/m/053_d", "wikidata": "Q7186"} {
		got := u.run(0, "link", "--index", "en.index", "--ids", scheme, "note.txt").stdout.String()
		contains(t, got, "\tMarie Curie\t"+id+"\n", "\tAlbert Einstein\thttp://dbpedia.org/resource/Albert_Einstein\n")
	}
}

func TestLinkAllListsUnlinkedNames(t *testing.T) {
	u := newUser(t)
	u.write("dump.nt", curieDump)
	u.write("note.txt", "Marie Curie wrote to Zed Quorn about Albert Einstein.")
	u.run(0, "link", "index", "dump.nt", "-o", "en.index")
	got := u.run(0, "link", "--index", "en.index", "--all", "note.txt").stdout.String()
	want := "note.txt\tMarie Curie\thttp://dbpedia.org/resource/Marie_Curie\nnote.txt\tZed Quorn\tNIL\n" +
		"note.txt\tAlbert Einstein\thttp://dbpedia.org/resource/Albert_Einstein\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	contains(t, u.run(0, "link", "--index", "en.index", "--all", "--format", "json", "note.txt").stdout.String(),
		`"text":"Zed Quorn","entity":"NIL","score":0.00,"paragraph":0,"start":21,"end":30`)
	u.run(exitUsage, "link", "--index", "en.index", "--all", "--format", "ttl", "note.txt").says("--all goes with")
}

func TestIDsThatTheIndexLacksAreRefused(t *testing.T) {
	u := newUser(t)
	u.write("dump.nt", strings.ReplaceAll(curieDump, "freebase", "example"))
	u.write("note.txt", "Marie Curie wrote to Albert Einstein.")
	u.run(0, "link", "index", "dump.nt", "-o", "en.index")
	u.run(exitUsage, "link", "--index", "en.index", "--ids", "freebase", "note.txt").says("has no freebase ids")
	u.run(0, "link", "--index", "en.index", "--ids", "wikidata", "note.txt")
}

func TestLinkIndexReportsBadInput(t *testing.T) {
	u := newUser(t)
	u.write("dump.nt", curieDump+strings.Repeat("<no iri> .\n", 12))
	u.run(3, "link", "index", "dump.nt", "-o", "en.index").says("Skipped: dump.nt: line 5,", "Skipped: 2 more", "4 triples")
	u.run(2, "link", "index", "dump.nt").says("-o FILE")
	u.run(2, "link", "index", "dump.nt", "-o", "dump.nt").says("own inputs")
	u.run(1, "link", "index", "-c", "de", "dump.nt", "-o", "en.index").says("no names to index")
	u.write("note.txt", "Marie Curie wrote to Albert Einstein.")
	contains(t, u.run(0, "link", "--index", "en.index", "note.txt").stdout.String(), "Marie_Curie")
}
