package main

import (
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// site is a wiki on loopback that counts requests and can stall, which a real one cannot be made to do.
// It has the sample pages, and a small table under any name that starts with "Match".
type site struct {
	*httptest.Server
	stalled chan struct{} // hears of a request that is being held

	mutex    sync.Mutex
	requests []string
	stallOn  string
}

var categories = map[string][]string{
	"Category:Players": {"Larry Bird", "Michael Jordan"},
	"Category:Actors":  {"Grace Kelly"},
}

// newSite reports a request for any other host, which reaches it as the program's proxy.
func newSite(report func(format string, args ...any)) *site {
	s := &site{stalled: make(chan struct{}, 1)}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Host != "" {
			report("the program asked for %s", r.URL.Host)
			http.Error(w, "tests stay on this machine", http.StatusForbidden)
			return
		}
		s.serve(w, r)
	}))
	return s
}

func (s *site) serve(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/wiki/")
	s.mutex.Lock()
	s.requests = append(s.requests, name)
	stall := name == s.stallOn
	if stall {
		s.stallOn = ""
	}
	s.mutex.Unlock()

	switch sample, err := fs.ReadFile(samples(), strings.Replace(name, "Larry_Legend", "Larry_Bird", 1)+".html"); { // as a redirect does
	case stall:
		s.stalled <- struct{}{}
		<-r.Context().Done()
	case name == "/w/api.php":
		members := []map[string]string{}
		for _, title := range categories[r.FormValue("cmtitle")] {
			members = append(members, map[string]string{"title": title})
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]any{"query": map[string]any{"categorymembers": members}})
	case err == nil:
		_, _ = w.Write(sample)
	case strings.HasPrefix(name, "Match"):
		_, _ = io.WriteString(w, scores(20))
	case name == "Forbidden":
		http.Error(w, "go away", http.StatusForbidden)
	default:
		pagetest.NotFound(w, r)
	}
}

// stall leaves the next request for a page unanswered.
func (s *site) stall(name string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stallOn = name
}

// take gives the names that were asked for since the last call.
func (s *site) take() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	requests := s.requests
	s.requests = nil
	return requests
}
