package linker_test

import (
	"bytes"
	"os"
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

const dump = `@prefix r: <http://dbpedia.org/resource/> .
r:Maria_Sklodowska <http://dbpedia.org/ontology/wikiPageRedirects> r:Marie_Curie .
r:Marie_Curie <http://www.w3.org/2002/07/owl#sameAs> <http://rdf.freebase.com/ns/m.053_d>, <http://www.wikidata.org/entity/Q7186> .
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func build(t *testing.T) string {
	saved := write(t, "Radium.html", `<div id="mw-content-text"><p><a href="/wiki/Maria_Sklodowska">Marie Curie</a> came from
		<a href="/wiki/Warsaw">Warsaw</a>.</p></div>`)
	pages := must(explorer.Open(t.Context(), explorer.Selection{Chapter: "en", Pages: []string{saved}}, explorer.Options{}))
	path := filepath.Join(t.TempDir(), "index")
	must(linker.Build(t.Context(), path, linker.Sources{Pages: &runner.Corpus{Pages: pages}, Dumps: []string{write(t, "dump.ttl.gz", archivetest.Gzip(dump))}}))
	return path
}

func TestLinksKnownNamesOnly(t *testing.T) {
	x := must(linker.Open(build(t)))
	defer func() { _ = x.Close() }()
	d := linker.Document{Passages: []passage.Passage{
		{Text: "Marie Curie was born in Warsaw. Later Curie wrote to the Warsaw Chemical Society and to John Smith."},
		{Text: "Paris is far.", Links: []passage.Link{{Span: passage.Span{End: 5}, Title: "Paris, Texas"}}},
	}}
	mentions, _ := x.Link(d) // it is far within the limit
	var got []string
	for _, m := range mentions {
		got = append(got, m.Text+"="+m.Title)
	}
	if want := []string{"Marie Curie=Marie Curie", "Warsaw=Warsaw", "Curie=Marie Curie", "Paris=Paris, Texas"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if top := x.Salient(d, mentions, 1); len(top) != 1 || top[0].Title != "Marie Curie" {
		t.Errorf("the most salient is %v", top)
	}
	if ids := x.ID("Marie Curie", linker.Freebase) + x.ID("Marie Curie", linker.Wikidata) + x.ID("Warsaw", linker.Wikidata); ids != "/m/053_dQ7186" {
		t.Errorf("the ids are %s", ids)
	}
}

func TestSameSourcesGiveSameBytes(t *testing.T) {
	if !bytes.Equal(must(os.ReadFile(build(t))), must(os.ReadFile(build(t)))) {
		t.Error("two builds differ")
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	good := string(must(os.ReadFile(build(t))))
	for _, c := range []struct{ content, want string }{
		{"", "not a link index"}, {dump, "not a link index"}, {good[:25], "damaged"}, {good[:len(good)-1], "damaged"},
		{good[:40] + "wrong" + good[45:], "damaged"},
	} {
		if _, err := linker.Open(write(t, "index", c.content)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d bytes: got %v, want %q", len(c.content), err, c.want)
		}
	}
}
