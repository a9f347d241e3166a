package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

func TestBadReplyFailsItsPageAndIsNotKept(t *testing.T) {
	send := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
	}
	whole := scores(20)
	for cause, fault := range map[string]http.HandlerFunc{
		"Service unavailable":    send("<html><head><title>Service unavailable</title></head><body>Sorry!</body></html>"),
		"cut off before its end": send(whole[:len(whole)/2]),
		"404 Not Found":          http.NotFound,
	} {
		t.Run(cause, func(t *testing.T) {
			u := newUser(t)
			var mended atomic.Bool
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, "/B") && !mended.Load() {
					fault(w, r)
					return
				}
				send(whole)(w, r)
			}))
			defer server.Close()
			u.write("list.txt", "A\nB\n")
			extract := []string{"extract", "--auto", "--wiki", server.URL, "--resources", "list.txt", "-o", "out.nt"}
			u.run(3, extract...).says("Failed: B", cause)
			contains(t, u.read("out.nt"), "failedDocuments") // which keeps publish from replacing a graph with it
			mended.Store(true)
			u.run(exitOK, extract...)
			contains(t, u.read("out.nt"), "resource/B__")
		})
	}
}

func TestContactIsSavedInAFormThatWikimediaKnows(t *testing.T) {
	u := newUser(t)
	u.run(exitOK, "config", "contact", "https://en.wikipedia.org/wiki/User:You")
	u.run(2, "config", "contact", "me@localhost").says("Wikimedia recognises")
	contains(t, u.run(exitOK, "config", "contact").stdout.String(), "wikipedia:en; User:You")
}
