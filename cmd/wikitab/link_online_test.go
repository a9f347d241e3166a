//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

const onlineNote = "Ana Brill was born in Velmar City. The rocket flew past the planet Tarvos, in its orbit around the sun. Zed Quorn stayed."

// namesWiki answers look-ups of the names in onlineNote, and counts them.
func namesWiki(t *testing.T, requests *atomic.Int64) string {
	pages := map[string]string{
		"Ana Brill":       `"pageprops":{"wikibase_item":"Q12"},"extract":"Ana Brill is a painter who was born in Velmar."`,
		"Boston":          `"length":900`,
		"New York City":   `"length":900`,
		"Velmar":          `"extract":"Velmar is a city."`,
		"Tarvos":          `"pageprops":{"disambiguation":""},"links":[{"title":"Tarvos (band)"},{"title":"Tarvos (planet)"},{"title":"Music"}]`,
		"Tarvos (band)":   `"extract":"Tarvos is a rock band with a singer and three albums."`,
		"Tarvos (planet)": `"extract":"Tarvos is a planet in an orbit around the sun. A rocket flew past it."`,
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		var answers []string
		for title := range strings.SplitSeq(r.FormValue("titles"), "|") {
			if title == "Music" || strings.Contains(title, "rocket") {
				t.Errorf("%q was sent, which is no name of the text and no entry", title)
			}
			title = strings.Replace(title, "Velmar City", "Velmar", 1)
			title = strings.Replace(title, "NYC", "New York City", 1)
			fields, exists := pages[title]
			if !exists {
				fields = `"missing":true`
			}
			quoted, _ := json.Marshal(title)
			answers = append(answers, fmt.Sprintf(`{"title":%s,%s}`, quoted, fields))
		}
		const redirects = `{"from":"NYC","to":"New York City"},{"from":"NYC (disambiguation)","to":"New York City (disambiguation)"},` +
			`{"from":"Velmar City","to":"Velmar"},{"from":"Velmar City (disambiguation)","to":"Velmar (disambiguation)"}`
		_, _ = fmt.Fprintf(w, `{"query":{"redirects":[%s],"pages":[%s]}}`, redirects, strings.Join(answers, ","))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestLinkOnline(t *testing.T) {
	u := newUser(t)
	var requests atomic.Int64
	address := namesWiki(t, &requests)
	u.write("note.txt", onlineNote)
	u.run(exitUsage, "link", "--wiki", address, "note.txt").says("--online", "sends the names")
	u.run(exitUsage, "link", "--online", "--wiki", address, "--index", "en.index", "note.txt").says("does not go with --index")
	u.run(exitUsage, "link", "--online", "--wiki", address, "--ids", "freebase", "note.txt").says("no freebase ids")
	if requests.Load() != 0 {
		t.Fatal("a refused command has sent names")
	}
	got := u.run(0, "link", "--online", "--wiki", address, "note.txt").says("are sent to 127.0.0.1").stdout.String()
	want := "note.txt\tAna Brill\thttp://dbpedia.org/resource/Ana_Brill\n" +
		"note.txt\tVelmar City\thttp://dbpedia.org/resource/Velmar\n" +
		"note.txt\tTarvos\thttp://dbpedia.org/resource/Tarvos_(planet)\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	requests.Store(0)
	contains(t, u.run(0, "link", "--online", "--wiki", address, "--ids", "wikidata", "note.txt").stdout.String(), "Ana Brill\tQ12\n")
	if requests.Load() != 0 {
		t.Error("the second run did not use the cache")
	}
}

func TestLinkOnlineFollowsTheRedirectOfAnAbbreviation(t *testing.T) {
	u := newUser(t)
	u.write("note.txt", "She flew from Boston to NYC.")
	got := u.run(0, "link", "--online", "--wiki", namesWiki(t, new(atomic.Int64)), "note.txt").stdout.String()
	contains(t, got, "NYC\thttp://dbpedia.org/resource/New_York_City\n")
}

func TestLinkOnlineStopsIfTheWikiFails(t *testing.T) {
	u := newUser(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `{"error":{"code":"readapidenied","info":"Log in first."}}`)
	}))
	defer server.Close()
	u.write("note.txt", onlineNote)
	failed := u.run(1, "link", "--online", "--wiki", server.URL, "--format", "json", "note.txt")
	failed.says("cannot look names up", "Log in first.")
	if got := failed.stdout.String(); got != "" {
		t.Errorf("a document was written without its links: %s", got)
	}
}
