package linker_test

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
	"github.com/wikitab/wikitab/internal/text/linker"
)

const (
	label    = "http://www.w3.org/2000/01/rdf-schema#label"
	abstract = "http://dbpedia.org/ontology/abstract"
)

func line(title, predicate, literal string) string {
	return fmt.Sprintf("<http://dbpedia.org/resource/%s> <%s> \"%s\"@en .\n", title, predicate, literal)
}

func open(t *testing.T, from linker.Sources) (*linker.Index, linker.Counts) {
	path := filepath.Join(t.TempDir(), "index")
	counts := must(linker.Build(t.Context(), path, from))
	x := must(linker.Open(path))
	t.Cleanup(func() { _ = x.Close() })
	return x, counts
}

// linked gives "text=title" for each mention.
func linked(x *linker.Index, d linker.Document) (got []string) {
	mentions, _ := x.Link(d) // it is far within the limit
	for _, m := range mentions {
		got = append(got, m.Text+"="+m.Title)
	}
	return got
}

func prose(s string) linker.Document { return linker.Document{Passages: []passage.Passage{{Text: s}}} }

// redirectsBzip2 is a comment and the redirect from Maria_Sklodowska to Marie_Curie. Go cannot write bzip2.
const redirectsBzip2 = "QlpoOTFBWSZTWe9Ai5cAAANfgAAQSAGAFQgCWAC+7d6gIAB0GUQ0yaaaaA0aNPUI0p6nqPSGg09QA0EyYLSuAYSKAzH3QrY6m8eB" +
	"bqhqg4N3KchMmKwKArQO0Uxsj1YRk2ZjA3FF6PoxoqISoWh1p9KB94cY2qDIbCb80YeELwkFz/F3JFOFCQ70CLlw"

func TestBadLinesAreSkipped(t *testing.T) {
	labels := "# started 2016-06-20T09:27:27Z\r\n" + line("Marie_Curie", label, "Marie Curie") +
		strings.TrimSuffix(line("Unended", label, "Unended"), ".\n") + "\n" +
		line("Fr%C3%A9d%C3%A9ric_Joliot", label, `Fr\u00E9d\u00E9ric Joliot`) +
		line("Latin", label, "caf\xe9") + line("Long", abstract, strings.Repeat("long ", 500_000)) +
		"<http://dbpedia.org/resource/Marie_Curie> <http://www.w3.org/2002/07/owl#sameAs> <http://www.wikidata.org/entity/Q7186> ."
	x, counts := open(t, linker.Sources{Dumps: []string{
		write(t, "labels_en.ttl", labels), write(t, "redirects_en.ttl.bz2", string(must(base64.StdEncoding.DecodeString(redirectsBzip2)))),
	}})
	if counts.Triples != 4 || counts.BadLines != 3 {
		t.Fatalf("got %+v", counts)
	}
	for i, number := range []int{3, 5, 6} {
		if want := fmt.Sprintf("labels_en.ttl: line %d,", number); !strings.Contains(counts.Faults[i].Error(), want) {
			t.Errorf("got %v, want %q", counts.Faults[i], want)
		}
	}
	got := linked(x, prose("Maria Sklodowska taught Frédéric Joliot."))
	if want := []string{"Maria Sklodowska=Marie Curie", "Frédéric Joliot=Frédéric Joliot"}; !slices.Equal(got, want) || x.ID("Marie Curie", linker.Wikidata) != "Q7186" {
		t.Errorf("got %q, want %q and an id", got, want)
	}
}

func TestUnreadableDumpsEndTheBuild(t *testing.T) {
	whole := archivetest.Gzip(strings.Repeat(line("Ulm", label, "Ulm"), 5000))
	for content, want := range map[string]string{
		"<html>\nNot found\n": "line 1", dump + "r:Broken r:statement ;\n": "line 4", whole[:len(whole)-20]: "dump: ",
	} {
		_, err := linker.Build(t.Context(), filepath.Join(t.TempDir(), "index"), linker.Sources{Dumps: []string{write(t, "dump", content)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAbstractsChooseTheSense(t *testing.T) {
	abstracts := map[string]string{
		"John Barlow (chemist)": "A chemist who studied catalysts, polymers and solvents in his laboratory.",
		"John Barlow (painter)": "A painter of portraits, landscapes and murals, shown in many galleries.",
	}
	var labels, both string
	for title, words := range abstracts {
		name := strings.ReplaceAll(title, " ", "_")
		labels, both = labels+line(name, label, title), both+line(name, abstract, words)
	}
	bare, _ := open(t, linker.Sources{Dumps: []string{write(t, "labels.nt", labels)}})
	full, _ := open(t, linker.Sources{Dumps: []string{write(t, "all.nt", labels+both)}})
	for sentence, title := range map[string]string{
		"John Barlow worked in the laboratory, and tested catalysts, polymers and solvents.": "John Barlow (chemist)",
		"John Barlow worked in the galleries, and showed portraits, landscapes and murals.":  "John Barlow (painter)",
	} {
		d, want := prose(sentence), []string{"John Barlow=" + title}
		if got := linked(full, d); !slices.Equal(got, want) {
			t.Errorf("by the index: got %q, want %q", got, want)
		}
		d.Abstracts = func([]string) map[string]string { return abstracts }
		if got := linked(bare, d); !slices.Equal(got, want) {
			t.Errorf("by abstracts that are asked for: got %q, want %q", got, want)
		}
	}
}

func TestArchivesRedirectsAreNames(t *testing.T) {
	snapshot := write(t, "pages.ndjson", archivetest.Line("Marie Curie", 1, "<p>She was a physicist.</p>", "Maria Sklodowska")+
		archivetest.Line("Mark Twain", 2, "<p>He was a writer.</p>", "Samuel Clemens"))
	for limit, want := range [][]string{{"Maria Sklodowska=Marie Curie", "Samuel Clemens=Mark Twain"}, {"Maria Sklodowska=Marie Curie"}} {
		pages := must(explorer.Open(t.Context(), explorer.Selection{Chapter: "en", Pages: []string{snapshot}, Limit: limit}, explorer.Options{}))
		x, _ := open(t, linker.Sources{Pages: &runner.Corpus{Pages: pages}})
		if got := linked(x, prose("Maria Sklodowska never met Samuel Clemens.")); !slices.Equal(got, want) {
			t.Errorf("limit %d: got %q, want %q", limit, got, want)
		}
	}
}
