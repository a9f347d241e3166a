package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func documentTitles(t *testing.T, source *Source) (titles []string) {
	for document := range source.Documents(t.Context(), 0) {
		titles = append(titles, document.Title)
	}
	return titles
}

func TestSavedPages(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{
		"b/AC%2FDC.HTM", "a.html", "c - Wikipedia.xhtml", "100%_Love.html", "notes.txt", ".hidden.html", ".git/x.html", "a_files/frame.html",
	} {
		writeFile(t, dir, name, "<p>")
	}
	if err := os.Symlink(dir, filepath.Join(dir, "b", "loop")); err != nil {
		t.Log("no link loop here:", err)
	}
	paths := []string{dir, filepath.Join(dir, "a.html"), writeFile(t, t.TempDir(), "St._Louis", "<p>")}
	// A client would refuse these options.
	source := open(t, selection.Selection{Pages: paths}, Options{Wiki: "nowhere", Contact: "nobody"})
	if got := documentTitles(t, source); !slices.Equal(got, []string{"100% Love", "a", "AC/DC", "c", "St. Louis"}) || source.Titles() != nil {
		t.Errorf("got %q", got)
	}
	if count, err := Count(t.Context(), selection.Selection{Pages: paths, Limit: 2}, Options{}); count != 2 || err != nil {
		t.Errorf("Count = %d, %v", count, err)
	}
	for path, words := range map[string]string{
		t.TempDir(): "holds no file", filepath.Join(dir, "absent"): "cannot read the saved pages", writeFile(t, dir, "x.tar.gz", ""): "is empty",
	} {
		_, err := Open(t.Context(), selection.Selection{Pages: []string{path}}, Options{})
		wantError(t, err, words)
	}
}

func TestSavedPageEncodings(t *testing.T) {
	for _, content := range []string{"<p>é", "\xFF\xFE<\x00p\x00>\x00\xE9\x00", "<meta charset=latin1><p>\xE9", "<meta charset=latin1><p>é"} {
		source := open(t, selection.Selection{Pages: []string{writeFile(t, t.TempDir(), "a.html", content)}}, Options{})
		if got := readAll(t, source)[0]; !strings.HasSuffix(got, "<p>é") {
			t.Errorf("%q was read as %q", content, got)
		}
	}
}

func TestOversizedPageFailsAlone(t *testing.T) {
	path := writeFile(t, t.TempDir(), "big.html", "")
	if err := os.Truncate(path, wiki.MaxPageSize+1); err != nil {
		t.Fatal(err)
	}
	document := slices.Collect(open(t, selection.Selection{Pages: []string{path}}, Options{}).Documents(t.Context(), 0))[0]
	_, err := document.Read(t.Context(), nil)
	if wantError(t, err, "32 MB"); Fatal(err) {
		t.Error("it should not stop the run")
	}
}

func TestSelectionPicksAmongSavedPages(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "1.html", `<html><head><link rel="canonical" href="https://en.wikipedia.org/wiki/Nile"></head></html>`)
	writeFile(t, dir, "Po.html", "<p>")
	writeFile(t, dir, "Rhine.html", "<p>")
	options, traffic := localOptions(t)
	chosen := selection.Selection{Pages: []string{dir}, Resources: writeFile(t, dir, "list.txt", "Amazon\nrhine\nNile")}
	if got := open(t, chosen, options).Titles(); !slices.Equal(got, []string{"Nile", "Rhine"}) {
		t.Errorf("got %q", got)
	}
	if chosen.Limit = 1; !slices.Equal(open(t, chosen, options).Titles(), []string{"Nile"}) {
		t.Error("the limit should count the pages at hand")
	}
	if len(traffic.take()) > 0 || !slices.Equal(traffic.notices, []string{"The saved pages lack 1 of the 3 selected pages."}) {
		t.Errorf("made requests, or said %q", traffic.notices)
	}
	if _, err := Open(t.Context(), selection.Selection{Pages: []string{dir}, Single: "Amazon"}, options); !errors.Is(err, ErrEmpty) {
		t.Errorf("got %v", err)
	}
}

func TestSampleAndOnly(t *testing.T) {
	options, _ := localOptions(t)
	options.Titles = strings.Split("A B C D E F G H I J", " ")
	source := open(t, selection.Selection{Topic: "Film"}, options)
	times, first := map[string]int{}, map[string]int{}
	for seed := range uint64(2000) {
		sample := source.Sample(3, seed).Titles()
		if len(sample) != 3 || !slices.Equal(sample, documentTitles(t, source.Sample(3, seed))) {
			t.Fatalf("seed %d gave %q", seed, sample)
		}
		first[sample[0]]++
		for _, title := range sample {
			times[title]++
		}
	}
	for _, title := range options.Titles {
		if times[title] < 520 || times[title] > 680 {
			t.Errorf("%s was drawn %d times, not about 600", title, times[title])
		}
		if first[title] < 150 || first[title] > 250 {
			t.Errorf("%s came first %d times, not about 200", title, first[title])
		}
	}
	if got := source.Only([]string{"J", "Z", "B"}).Titles(); !slices.Equal(got, []string{"B", "J"}) || source.Sample(99, 1).Len() != 10 {
		t.Errorf("Only gave %q, or a large sample is not the whole", got)
	}
}

func TestLargeJobNeedsAContactBeforeAnyRequest(t *testing.T) {
	options, _ := localOptions(t)
	options.Wiki, options.Titles = "", servertest.ManyTitles(11)
	_, err := Open(t.Context(), selection.Selection{Topic: "Film"}, options)
	if wantError(t, err, "`wikitab config contact"); !errors.Is(err, ErrNeedContact) || !Fatal(err) {
		t.Errorf("got %v", err)
	}
	open(t, selection.Selection{Topic: "Film", Limit: 10}, options)
}

func TestOnlyTheSampleNeedsAContact(t *testing.T) {
	options, _ := localOptions(t)
	options.Wiki, options.Titles = "", servertest.ManyTitles(500)
	if sample, all, err := OpenSample(t.Context(), selection.Selection{Topic: "Film"}, options, 10, 1); err != nil || sample.Len() != 10 || all != 500 {
		t.Errorf("a sample of 10: %d in all, %v", all, err)
	}
	if _, _, err := OpenSample(t.Context(), selection.Selection{Topic: "Film"}, options, 11, 1); !errors.Is(err, ErrNeedContact) {
		t.Errorf("a sample of 11: %v", err)
	}
}

func TestAskAgainIgnoresOnlyMissingAnswers(t *testing.T) {
	options, traffic := localOptions(t)
	var mended atomic.Bool
	options.Titles, options.Retry.Attempts = []string{"Good", "Missing", "Broken"}, 1
	options.Wiki = serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case mended.Load() || r.URL.Path == "/wiki/Good":
			_, _ = fmt.Fprint(w, pagetest.Article("A page."))
		case r.URL.Path == "/wiki/Missing":
			pagetest.NotFound(w, r)
		default:
			w.WriteHeader(http.StatusBadGateway)
		}
	})
	for _, step := range []struct {
		again  bool
		asked  []int
		failed int
	}{{false, []int{200, 404, 502}, 2}, {false, []int{200}, 1}, {true, []int{200}, 0}, {false, nil, 0}} {
		options.AskAgain = step.again
		failed := 0
		for document := range open(t, selection.Selection{Topic: "Film"}, options).Documents(t.Context(), 0) {
			if _, err := document.Read(t.Context(), nil); err != nil {
				failed++
			}
		}
		if asked := traffic.take(); !slices.Equal(asked, step.asked) || failed != step.failed {
			t.Errorf("got the replies %v and %d failures, want %+v", asked, failed, step)
		}
		mended.Store(true)
	}
}

func TestFatal(t *testing.T) {
	options, _ := localOptions(t)
	options.Titles = []string{"404", "500", "502", "403"}
	options.Wiki = serve(t, func(w http.ResponseWriter, r *http.Request) {
		var status int
		_, _ = fmt.Sscanf(r.URL.Path, "/wiki/%d", &status)
		w.WriteHeader(status)
	})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for document := range open(t, selection.Selection{Topic: "Film"}, options).Documents(t.Context(), 0) {
		if _, err := document.Read(t.Context(), nil); err == nil || Fatal(err) != (document.Name == "403") {
			t.Errorf("%s: %v", document.Name, err)
		}
		if _, err := document.Read(cancelled, nil); !Fatal(err) {
			t.Errorf("cancelled: %v", err)
		}
	}
}

func TestOwnEndpointNeverFallsBack(t *testing.T) {
	options, _ := localOptions(t) // whose transport fails the test at any public host
	options.WikidataClass = "Q11424"
	for _, reply := range []string{"<html>", `{"results":{"bindings":[]}}`} {
		options.Endpoint = serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, reply) })
		_, err := Open(t.Context(), selection.Selection{Chapter: "it", Topic: "Film"}, options)
		wantError(t, err, strings.TrimPrefix(options.Endpoint, "http://"))
	}
}

func TestFallbackIsAnnouncedAlsoFromTheCache(t *testing.T) {
	options, traffic := localOptions(t)
	options.Public.Chapter = []string{serve(t, http.NotFound)}
	options.Public.English = serve(t, func(w http.ResponseWriter, r *http.Request) {
		row := ""
		if strings.Contains(r.FormValue("query"), `> ""`) {
			row = `{"wikitabPage":{"type":"uri","value":"http://it.dbpedia.org/resource/Forlì"},"wikitabKey":{"type":"literal","value":"k"}}`
		}
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[%s]}}`, row)
	})
	for run, requests := range []int{4, 0} { // a probe, a count and two pages
		titles := open(t, selection.Selection{Chapter: "it", Topic: "City"}, options).Titles()
		if !slices.Equal(titles, []string{"Forlì"}) || len(traffic.take()) != requests || len(traffic.notices) != run+1 {
			t.Errorf("run %d: %q with the notices %q", run+1, titles, traffic.notices)
		}
	}
	options.Public.English = options.Public.Chapter[0]
	_, err := Count(t.Context(), selection.Selection{Chapter: "it", Topic: "City"}, options)
	wantError(t, err, "no fallback gave a list")
}
