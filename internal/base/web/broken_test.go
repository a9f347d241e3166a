package web

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestBrokenRepliesGetFewTries(t *testing.T) {
	start := func(w http.ResponseWriter) {
		w.Header().Set("Content-Length", "9999")
		_, _ = io.WriteString(w, "<html>")
		_ = http.NewResponseController(w).Flush()
	}
	hang := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	for words, fault := range map[string]struct {
		handler http.HandlerFunc
		policy  Policy
		tries   int64
	}{
		"broke off: unexpected EOF": {func(w http.ResponseWriter, _ *http.Request) { start(w) }, Policy{}, 3},
		"stopped arriving": {func(w http.ResponseWriter, r *http.Request) {
			start(w)
			hang(w, r)
		}, Policy{Stall: 10 * time.Millisecond}, 3},
		"no whole reply in time": {hang, Policy{Timeout: 200 * time.Millisecond}, maxTimeouts},
	} {
		var tries atomic.Int64
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			tries.Add(1)
			fault.handler(w, r)
		}))
		address, _ := ParseURL(server.URL)
		client := &Client{Policy: fault.policy}
		client.Policy.Delay = time.Millisecond
		_, err := client.Do(t.Context(), Request{URL: address, Lane: NewLane(Pace{InFlight: 1, PerSecond: 1000}), Limit: 1 << 20})
		server.Close()
		if !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), words) || tries.Load() > fault.tries {
			t.Errorf("got %v after %d tries, want %q after %d", err, tries.Load(), words, fault.tries)
		}
	}
}
