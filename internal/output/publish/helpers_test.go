package publish

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// TestMain leaves the package's folder, since publishing writes its notes into the working one.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "publish")
	if err == nil {
		err = os.Chdir(dir)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(dir)
}

var quick = Options{Policy: web.Policy{Delay: time.Millisecond}}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func has(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if phrase, negated := strings.CutPrefix(phrase, "!"); strings.Contains(text, phrase) == negated {
			t.Errorf("is %q there? %v\n%.2000s", phrase, negated, text)
		}
	}
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o666))
	return path
}

func try(t *testing.T, options Options, target sink.Sink, paths ...string) (string, error) {
	options.Dir = cmp.Or(options.Dir, t.TempDir())
	input, err := Open(t.Context(), paths, options)
	if err != nil {
		return "", err
	}
	defer input.Close()
	return input.To(t.Context(), target)
}

// publishes wants a summary with some phrases, and without those that start with "!".
func publishes(t *testing.T, target sink.Sink, path string, phrases ...string) {
	t.Helper()
	summary, err := try(t, quick, target, path)
	must(t, err)
	has(t, summary, phrases...)
}

func fails(t *testing.T, target sink.Sink, path string, phrases ...string) {
	t.Helper()
	summary, err := try(t, quick, target, path)
	if err == nil {
		t.Fatalf("no error, but %q", summary)
	}
	has(t, err.Error(), phrases...)
}

func replacing(target sink.Sink) sink.Sink {
	target.Mode = sink.Replace
	return target
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// pages writes N-Quads in the graph urn:g, 100 triples a page.
func pages(t *testing.T, stem string, count int) string {
	var text strings.Builder
	for page := range count {
		title := fmt.Sprint(stem, page)
		node := "http://dbpedia.org/resource/" + title + "__Games__"
		for row := range 9 {
			for column := range 10 {
				fmt.Fprintf(&text, "<%srow%d> <http://dbpedia.org/property/p%d> \"%s é %d\"@en <urn:g> .\n",
					node, row, column, stem, 100*page+10*row+column)
			}
			fmt.Fprintf(&text, "<%srow%d> <%sisPartOf> <%[1]stable1> <urn:g> .\n", node, row, rdf.DCTerms)
		}
		fmt.Fprintf(&text, "<%stable1> <%swasDerivedFrom> <https://en.wikipedia.org/wiki/%s> <urn:g> .\n", node, rdf.PROV, title)
	}
	return write(t, "pages.nq", text.String())
}

// factsLine is a record with a fact for each object.
func factsLine(name string, objects ...string) string {
	var facts []string
	for _, object := range objects {
		facts = append(facts, fmt.Sprintf(`{"subject":%q,"relation":"knows","object":%q,"subj_type":"PERSON","obj_type":"PERSON","confidence":0.5}`, name, object))
	}
	return fmt.Sprintf(`{"doc_name":%q,"wiki_url":"","entity_list":[%s]}`+"\n", name, strings.Join(facts, ","))
}

// hugeLine is a record of 20 MB.
func hugeLine(name string) string {
	objects := make([]string, 200)
	for i := range objects {
		objects[i] = fmt.Sprint(i, strings.Repeat(" word", 20_000))
	}
	return factsLine(name, objects...)
}
