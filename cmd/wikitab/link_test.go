//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

const celtics = "http://dbpedia.org/resource/Boston_Celtics"

// indexed gives a user with en.index, of the sample pages.
func indexed(t *testing.T) *user {
	u := newUser(t)
	u.run(0, "link", "index", "--pages", "pages", "-o", "en.index")
	return u
}

func webPage(number int, body string) string {
	record := archivetest.Response(fmt.Sprint("http://example.org/", number), "200 OK\r\nContent-Type: text/html", body)
	return archivetest.Gzip(strings.Replace(record, "\r\n", fmt.Sprintf("\r\nWARC-TREC-ID: doc-%d\r\n", number), 1))
}

func TestLinkCrawl(t *testing.T) {
	u := indexed(t)
	broken := []byte(webPage(2, "<p>He coached the Boston Celtics."))
	broken[len(broken)-6]++
	u.write("crawl.warc.gz", webPage(1, "<nav>Chicago Bulls</nav><form><p>Zoë 😀 joined the Boston Celtics in May.</form>")+string(broken)+
		webPage(3, `<ul><li>He left the Boston Celtics.</ul><table><tr><th>Team<tr><td><a href="/bulls">Chicago Bulls</a>`)+
		webPage(4, `<html lang="de"><p>Er spielte bei den Boston Celtics.`))
	p := u.run(3, "link", "--index", "en.index", "crawl.warc.gz").says("3 pages, 1 failed", "1 page not linked", "Failed: crawl.warc.gz@")
	want := "doc-1\tBoston Celtics\t" + celtics + "\ndoc-3\tBoston Celtics\t" + celtics + "\ndoc-3\tChicago Bulls\thttp://dbpedia.org/resource/Chicago_Bulls\n"
	if got := p.stdout.String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}

	var first struct {
		URL        string
		Paragraphs []string
		Mentions   []struct{ Paragraph, Start, End int }
		Salient    []struct{ Entity string }
	}
	if err := json.NewDecoder(&u.run(3, "link", "--index", "en.index", "--format", "json", "--salient", "1", "crawl.warc.gz").stdout).Decode(&first); err != nil {
		t.Fatal(err)
	}
	m := first.Mentions[0]
	if string([]rune(first.Paragraphs[m.Paragraph])[m.Start:m.End]) != "Boston Celtics" || first.URL != "http://example.org/1" || first.Salient[0].Entity != celtics {
		t.Errorf("got %+v", first)
	}

	u.run(3, "link", "--index", "en.index", "--salient", "1", "-o", "links.ttl", "crawl.warc.gz")
	u.holds("links.ttl", "oa:hasBody dbr:Boston_Celtics", `oa:prefix "Zoë 😀 joined the "`, `oa:start "17"`, "link:rank 1",
		"prov:wasDerivedFrom <http://example.org/1>", `dcterms:source "doc-1"`)
	contains(t, u.run(3, "facts", "crawl.warc.gz").stdout.String(), `"doc_name":"http://example.org/3"`, `"relation":"left"`)
}

func TestLinkResumes(t *testing.T) {
	u := indexed(t)
	var crawl strings.Builder
	for i := range 1500 {
		crawl.WriteString(webPage(i, strings.Repeat("<p>He joined the Boston Celtics, and later left them for the Chicago Bulls.", 10)))
	}
	u.write("crawl.warc.gz", crawl.String())
	args := []string{"link", "--index", "en.index", "crawl.warc.gz", "-o", "links.tsv"}
	u.run(0, args...)
	want := u.take("links.tsv")
	for signal, code := range map[syscall.Signal]int{syscall.SIGKILL: -1, syscall.SIGINT: exitInterrupted} {
		u.signalAtCheckpoint("", signal, args...).exits(code)
		if u.run(0, args...).says("Resuming", "1,500 pages"); u.take("links.tsv") != want {
			t.Errorf("after %v, the output differs", signal)
		}
	}
}

// ambiguous writes an index that knows two Springfields, with no words for either, and a text that names one.
func (u *user) ambiguous() {
	var dump strings.Builder
	for _, state := range []string{"Illinois", "Oregon"} {
		fmt.Fprintf(&dump, "<http://dbpedia.org/resource/Springfield,_%s> <http://www.w3.org/2000/01/rdf-schema#label> \"Springfield, %[1]s\"@en .\n", state)
	}
	u.write("labels.nt", dump.String())
	u.run(0, "link", "index", "labels.nt", "-o", "towns.index")
	u.write("note.txt", "The lumber mills of Springfield stand by the river.")
}

func TestLinkAsksForAbstractsOnce(t *testing.T) {
	u := newUser(t)
	u.ambiguous()
	var queries atomic.Int32
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		queries.Add(1)
		if r.URL.Path == "/broken" {
			http.Error(w, "no such graph", http.StatusBadRequest)
			return
		}
		contains(t, r.FormValue("query"), "Springfield,_Illinois>", "Springfield,_Oregon>")
		w.Header().Set("Content-Type", "application/sparql-results+json")
		_, _ = fmt.Fprint(w, `{"head":{"vars":["page","text"]},"results":{"bindings":[{"page":{"type":"literal","value":"1"},"text":{"type":"literal","value":"Lumber mills"}}]}}`)
	}))
	defer endpoint.Close()
	for range 2 {
		if u.run(0, "link", "--index", "towns.index", "--endpoint", endpoint.URL, "note.txt"); queries.Load() != 1 {
			t.Fatalf("%d queries, want 1", queries.Load())
		}
	}
	u.run(1, "link", "--index", "towns.index", "--endpoint", endpoint.URL+"/broken", "note.txt").says("cannot get abstracts")

	u.write("Trip.html", `<div id="mw-content-text"><p>`+u.read("note.txt")+`</p></div>`)
	step := []string{"extract", "--auto", "--steps", "link", "--index", "towns.index", "--pages", "Trip.html", "-o", "-"}
	u.run(0, step...)
	u.run(1, append(step, "--endpoint", endpoint.URL+"/broken")...).says("cannot get abstracts")
}

const plainTeams = `<h2>Career</h2><table class="wikitable"><tr><th>Team<th>Games<tr><td>Boston Celtics<td>5<tr><td>Chicago Bulls<td>7
<tr><td><a href="/wiki/Washington_Wizards">Washington Wizards</a><td>9<tr><td>Nowhere Nine<td>1</table>`

func TestWizardLinksAColumn(t *testing.T) {
	u := indexed(t)
	u.write("Ann.html", plainTeams)
	u.run(0, "explore", "--pages", "Ann.html")
	s := u.wizard("map")
	s.toMap("", "Career")
	s.press("n/Team<enter>pteam<enter><esc>/Team<enter>L", "Linking needs an index")
	s.leave("q", 0)

	s = u.wizard("map", "--index", "en.index")
	s.toMap("", "Career")
	s.press("/Team<enter>L", "· linked", "dbr:Boston_Celtics", "dbp:teamText")
	s.press("r", "The index links 2 plain cells", "the index is not sure")
	s.press("<enter>", "2 of 3 plain cells linked")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", "index: en.index", "link: true")
	u.holds("Extractions/*.ttl", "dbo:team dbr:Boston_Celtics", `dbp:teamText "Boston Celtics"@en`, `dbp:team "Nowhere Nine"@en`, `!dbp:teamText "Washington`)
	u.sameAsExtract("Extractions/*.ttl")

	if auto := u.run(0, "extract", "--auto", "--index", "en.index", "--pages", "Ann.html", "-o", "-").stdout.String(); strings.Contains(auto, "Boston_Celtics") {
		t.Errorf("--auto linked a cell:\n%s", auto)
	}
	u.edit("domain_settings.yaml", "index: en.index", "")
	u.run(1, "extract").says(`"Team", on line`, "needs an index")
}
