package wiki

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func lookupClient(t *testing.T, answer func(*http.Request) string) *Client {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = fmt.Fprint(w, answer(r)) }))
	t.Cleanup(server.Close)
	client, err := NewClient(Config{Chapter: English, BaseURL: server.URL, CacheDir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func TestLookUpBatchesAndCachesNamesAsText(t *testing.T) {
	var requests atomic.Int64
	client := lookupClient(t, func(r *http.Request) string {
		requests.Add(1)
		var pages []string
		for title := range strings.SplitSeq(r.FormValue("titles"), "|") {
			if !strings.HasPrefix(title, "Name ") {
				t.Errorf("%q was asked for", title)
			}
			pages = append(pages, fmt.Sprintf(`{"title":%q}`, title))
		}
		return `{"query":{"pages":[` + strings.Join(pages, ",") + `]}}`
	})
	names := []string{"A|B", "C#", "\x1fD", "Name &titles=E+F"}
	for i := range 99 {
		names = append(names, fmt.Sprint("Name ", i))
	}
	for range 2 {
		found, err := client.Resolve(t.Context(), names)
		if err != nil || len(found) != 100 || found[names[3]].Title != names[3] || requests.Load() != 2 {
			t.Fatalf("%d articles in %d requests, %v", len(found), requests.Load(), err)
		}
	}
}

func TestLookUpFollowsContinuations(t *testing.T) {
	client := lookupClient(t, func(r *http.Request) string {
		if r.FormValue("offset") == "20" && r.FormValue("continue") == "||" {
			return `{"query":{"pages":[{"title":"A","links":[{"title":"C"}]}]}}`
		}
		return `{"continue":{"offset":20,"continue":"||"},"query":{"pages":[{"title":"A","links":[{"title":"B"}]}]}}`
	})
	found, err := client.Links(t.Context(), []string{"A"})
	if err != nil || !slices.Equal(found["A"].Links, []string{"B", "C"}) {
		t.Errorf("got %v, %v", found, err)
	}
}

func TestLookUpRefusesBadReplies(t *testing.T) {
	for reply, want := range map[string]string{
		`<html>`:                              "is broken",
		`{"query":{"pages":[{"title":"B"}]}}`: `says nothing of "A"`,
		`{"continue":{"a":"b"},"query":{}}`:   "without an end",
	} {
		_, err := lookupClient(t, func(*http.Request) string { return reply }).Resolve(t.Context(), []string{"A"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", reply, err)
		}
	}
}
