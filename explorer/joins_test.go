package explorer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

func link(title string) string { return `<a href="/wiki/` + wiki.URLPath(title) + `">Name</a>` }

// withEndpoint opens the same pages again, with an endpoint in use.
func withEndpoint(t *testing.T, pages Pages, options Options) Pages {
	t.Helper()
	pages, err := Open(t.Context(), pages.Selection, options)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func careers(t *testing.T, n int) Pages {
	return saved(t, slices.Repeat([]string{table("Career", "Side|Goals", link("Ajax")+"|1", link("Roma")+"|2", link("Lyon")+"|3")}, n)...)
}

func TestJoinsAreAskedEarlyAndOnce(t *testing.T) {
	var queries atomic.Int32
	asked := make(chan struct{})
	options := Options{CacheDir: t.TempDir(), Endpoint: serve(t, func(w http.ResponseWriter, _ *http.Request) {
		if queries.Add(1) == 1 {
			close(asked)
		}
		const row = `{"link":{"value":"%d"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/team"}}`
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[`+row+","+row+","+row+`]}}`, 0, 9, 10)
	})}
	pages := careers(t, 20)
	for range 2 {
		survey, err := Take(t.Context(), withEndpoint(t, pages, options), nil, func(s *Survey) {
			if s.Pages == 19 {
				select {
				case <-asked:
				case <-time.After(10 * time.Second):
					t.Error("no query started while pages arrived")
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		section := survey.Sections[0]
		column := section.Column(section.Headers[0])
		if !maps.Equal(column.Joined, map[rdf.IRI]float64{rdf.DBO + "team": 0.2}) || !slices.Equal(column.Neighbours, []string{"Goals"}) {
			t.Errorf("the column is %+v", column)
		}
	}
	if queries.Load() != 1 {
		t.Errorf("two surveys made %d queries", queries.Load())
	}
	if pages.Graph() != nil {
		t.Error("saved pages alone have an endpoint")
	}
}

func stall(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice that the client has gone
	<-r.Context().Done()
}

func TestAFailingEndpointOnlyMeansNoEvidence(t *testing.T) {
	t.Parallel()
	for want, handler := range map[string]http.HandlerFunc{
		"503":              func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"incomplete":       func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusPartialContent) },
		"had not answered": stall,
	} {
		options := Options{Endpoint: serve(t, handler), Notify: func(notice string) { t.Errorf("the user is told: %s", notice) }}
		done, err := Explore(t.Context(), withEndpoint(t, careers(t, 2), options), Job{Dir: t.TempDir()})
		if err != nil || done.File == nil {
			t.Fatalf("%s: %v", want, err)
		}
		log, err := os.ReadFile(done.Log)
		if _, why, _ := strings.Cut(string(log), "No evidence from the endpoint"); err != nil || !strings.Contains(why, want) {
			t.Errorf("the log lacks %q: %v\n%s", want, err, log)
		}
	}
}

func TestCancellingEndsTheWaitForTheEndpoint(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := Options{Endpoint: serve(t, func(w http.ResponseWriter, r *http.Request) {
		cancel()
		stall(w, r)
	})}
	started := time.Now()
	if survey, err := Take(ctx, withEndpoint(t, careers(t, 2), options), nil, nil); !errors.Is(err, context.Canceled) || survey.Pages != 2 || time.Since(started) >= patience {
		t.Errorf("got %v after %v", err, time.Since(started))
	}
}
