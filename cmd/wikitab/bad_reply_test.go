package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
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

func TestSavedPageMustBeWhole(t *testing.T) {
	u := newUser(t)
	const start = `<!DOCTYPE html><html class="client-nojs"><head><title>A</title></head>`
	const errorPage = `<!DOCTYPE html><html lang="en"><title>Wikimedia Error</title><p>Our servers are down.</p></html>`
	unclosed := strings.TrimSuffix(scores(3), "</body></html>")
	cut := start + strings.TrimPrefix(unclosed, "<html>") + "<h3>Gro"
	for page, cause := range map[string]string{cut: "cut off", cut + errorPage: "cut off", errorPage: "error page"} {
		u.write("A.html", page)
		u.run(3, "extract", "--auto", "--pages", "A.html", "-o", "-").says(cause)
		u.run(3, "facts", "A.html").says(cause)
		u.run(exitFailed, "add", "A.html").says(cause)
	}
	for _, page := range []string{unclosed, cut + "</body></html>"} {
		u.write("A.html", page)
		u.run(exitOK, "extract", "--auto", "--pages", "A.html", "-o", "-")
	}
}

func TestLoginInAPagesAddressIsDropped(t *testing.T) {
	u := newUser(t)
	address := strings.Replace(u.site.URL, "://", "://ann:s3cret@", 1) + "/wiki/Match_1"
	u.write("list.txt", address+"\n")
	u.run(exitOK, "tables", "--wiki", u.site.URL, "--resources", "list.txt")
	if err := os.Remove(u.path("list.txt")); err != nil {
		t.Fatal(err)
	}
	u.run(exitOK, "explore", "--wiki", u.site.URL, "-s", address)
	u.run(exitOK, "extract", "--auto", "--wiki", u.site.URL, "-s", address)
	u.nothingHolds("s3cret")
}
