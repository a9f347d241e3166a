package wiki

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// fakeWiki is a transport that answers for any host, without a connection.
type fakeWiki struct {
	handler  http.HandlerFunc
	requests []*http.Request
}

func (f *fakeWiki) RoundTrip(r *http.Request) (*http.Response, error) {
	f.requests = append(f.requests, r)
	recorder := httptest.NewRecorder()
	f.handler(recorder, r)
	return recorder.Result(), nil
}

func (f *fakeWiki) client(t *testing.T, config Config) *Client {
	t.Helper()
	config.Chapter = cmp.Or(config.Chapter, English)
	config.HTTP, config.Retry = &http.Client{Transport: f}, web.Policy{Delay: time.Microsecond}
	client, err := NewClient(config)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

const localWiki = "http://localhost"

func echoPath(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("ETag", `W/"1"`)
	switch {
	case strings.HasSuffix(r.URL.Path, "/Missing"):
		pagetest.NotFound(w, r)
	case r.Header.Get("If-None-Match") == `W/"1"`:
		w.WriteHeader(http.StatusNotModified)
	default:
		_, _ = io.WriteString(w, pagetest.Article("\n"+r.URL.Host+r.URL.EscapedPath()))
	}
}

func TestPageAddresses(t *testing.T) {
	for _, base := range []string{localWiki, localWiki + "/", localWiki + "/wiki/", localWiki + "/w/api.php"} {
		client := (&fakeWiki{handler: echoPath}).client(t, Config{BaseURL: base})
		for title, want := range map[string]string{"AC/DC": "AC/DC", "Who?": "Who%3F", "100% Love": "100%25_Love", "C++": "C%2B%2B", "É (b)": "%C3%89_(b)"} {
			if html, err := client.Page(t.Context(), title, nil); string(html) != pagetest.Article("\nlocalhost/wiki/"+want) {
				t.Errorf("%s under %s: %s, %v", title, base, html, err)
			}
		}
	}
}

func TestImpossibleTitlesAreNotRequested(t *testing.T) {
	site := &fakeWiki{handler: echoPath}
	client := site.client(t, Config{BaseURL: localWiki})
	for _, title := range []string{"", "C#", "a|b", "../w/api.php", "Special:Random", strings.Repeat("é", 128)} {
		if _, err := client.Page(t.Context(), title, nil); err == nil || len(site.requests) > 0 {
			t.Errorf("%q was requested", title)
		}
	}
}

func TestAllowanceWithoutContact(t *testing.T) {
	site, dir := &fakeWiki{handler: echoPath}, t.TempDir()
	var titles []string
	for i := range Allowance + 1 {
		titles = append(titles, fmt.Sprint("Page ", i))
	}
	client := site.client(t, Config{CacheDir: dir})
	if client.CheckAllowance(titles[:Allowance]) != nil || !errors.Is(client.CheckAllowance(titles), ErrNeedContact) {
		t.Error("ten pages should pass, and eleven not")
	}
	for i, title := range titles {
		if _, err := client.Page(t.Context(), title, nil); errors.Is(err, ErrNeedContact) != (i == Allowance) {
			t.Errorf("page %d: %v", i+1, err)
		}
	}
	if len(site.requests) != Allowance {
		t.Errorf("%d requests", len(site.requests))
	}
	for name, config := range map[string]Config{
		"cached pages": {CacheDir: dir}, "a contact": {Contact: "me@example.org"}, "another wiki": {BaseURL: "https://notwikipedia.org"},
	} {
		if err := site.client(t, config).CheckAllowance(titles); err != nil {
			t.Errorf("with %s: %v", name, err)
		}
	}
}

func TestIdentity(t *testing.T) {
	site := &fakeWiki{handler: echoPath}
	client := site.client(t, Config{Contact: "de:User:Jo", Version: "1.2.0"})
	if _, err := client.Page(t.Context(), "A", nil); err != nil {
		t.Fatal(err)
	}
	if agent := site.requests[0].UserAgent(); !strings.HasPrefix(agent, "wikitab/1.2.0 (wikipedia:de; User:Jo) Go-net-http/") {
		t.Errorf("User-Agent: %s", agent)
	}
	for host, want := range map[string]bool{"query.wikidata.org": true, "dbpedia.org": false} {
		if agent := client.Web(&url.URL{Host: host}, web.Policy{}).UserAgent; strings.Contains(agent, "User:") != want {
			t.Errorf("%s would see %s", host, agent)
		}
	}
}

func TestFailures(t *testing.T) {
	site := &fakeWiki{handler: func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/wiki/Down":
			w.WriteHeader(http.StatusBadGateway)
		case "/wiki/Shut":
			http.Error(w, "Set a user agent", http.StatusForbidden)
		case "/wiki/it:Roma":
			http.Redirect(w, r, "http://other.test/wiki/Roma", http.StatusMovedPermanently)
		case "/wiki/Data":
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, "{}")
		}
	}}
	client := site.client(t, Config{BaseURL: localWiki})
	for title, words := range map[string]string{"Shut": "Set a user agent", "it:Roma": "another wiki", "Data": "not a page", "Empty": "empty page"} {
		site.requests = nil
		_, err := client.Page(t.Context(), title, nil)
		if err == nil || !strings.Contains(err.Error(), words) || errors.Is(err, ErrRefused) != (title == "Shut") || len(site.requests) != 1 {
			t.Errorf("%s: %v after %d requests", title, err, len(site.requests))
		}
	}
	for i := 1; i <= giveUpAfter; i++ {
		if _, err := client.Page(t.Context(), "Down", nil); errors.Is(err, ErrUnreachable) != (i == giveUpAfter) {
			t.Errorf("failure %d: %v", i, err)
		}
	}
}

func TestCategoryOutlastsLagAndEmptyBatches(t *testing.T) {
	replies := []string{
		`{"error":{"code":"maxlag","info":"Waiting","lag":7}}`,
		`{"continue":{"cmcontinue":"a","continue":"-||"},"query":{"categorymembers":[]}}`,
		`{"continue":{"cmcontinue":"b","continue":"-||"},"query":{"categorymembers":[{"ns":0,"title":"A"},{"ns":2,"title":"User:B"}]}}`,
		`{"query":{"categorymem`,
		`{"query":{"categorymembers":[{"ns":0,"title":"C"}]}}`,
	}
	site := &fakeWiki{}
	site.handler = func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, replies[len(site.requests)-1]) }
	client := site.client(t, Config{BaseURL: localWiki, CacheDir: t.TempDir()})
	for _, want := range [][]string{{"A", "error"}, {"A", "C"}} { // the second run asks for the last batch only
		var got []string
		for batch, err := range client.Category(t.Context(), "X", 0) {
			if err != nil {
				batch.Titles = []string{"error"}
			}
			got = append(got, batch.Titles...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if query := site.requests[4].URL.Query(); query.Get("cmcontinue") != "b" || query.Get("continue") != "-||" || query.Get("maxlag") != "5" {
		t.Errorf("the last query was %v", query)
	}
}
