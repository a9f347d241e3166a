package source

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// traffic is a transport that records replies and lets no request leave the machine.
type traffic struct {
	t       *testing.T
	change  func(*http.Request)
	notices []string

	mu       sync.Mutex
	statuses []int
}

func (tr *traffic) RoundTrip(request *http.Request) (*http.Response, error) {
	if !web.IsLoopback(request.URL) {
		tr.t.Errorf("unexpected request to %s", request.URL)
		return nil, errors.New("not on loopback")
	}
	if tr.change != nil {
		request = request.Clone(request.Context())
		tr.change(request)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		tr.mu.Lock()
		defer tr.mu.Unlock()
		tr.statuses = append(tr.statuses, response.StatusCode)
	}
	return response, err
}

// take gives the statuses of the replies since the last call.
func (tr *traffic) take() []int {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	statuses := tr.statuses
	tr.statuses = nil
	return statuses
}

func localOptions(t *testing.T) (Options, *traffic) {
	tr := &traffic{t: t}
	return Options{
		Wiki:     serve(t, http.NotFound),
		CacheDir: t.TempDir(),
		HTTP:     &http.Client{Transport: tr},
		Retry:    web.Policy{Delay: time.Millisecond},
		Notify:   func(notice string) { tr.notices = append(tr.notices, notice) },
	}, tr
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func open(t *testing.T, chosen selection.Selection, options Options) *Source {
	t.Helper()
	source, err := Open(t.Context(), chosen, options)
	if err != nil {
		t.Fatalf("Open(%.200v): %v", chosen, err)
	}
	return source
}

func readAll(t *testing.T, source *Source) (pages []string) {
	t.Helper()
	var buf []byte
	for document := range source.Documents(t.Context(), 0) {
		var err error
		if buf, err = document.Read(t.Context(), buf); err != nil {
			t.Fatalf("%s: %v", document.Name, err)
		}
		pages = append(pages, string(buf))
	}
	return pages
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func writeFile(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}
