package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// script is a transport that answers the nth request, counted from 1, and notes when each came.
type script struct {
	answer func(n int, w http.ResponseWriter, r *http.Request) error

	mu    sync.Mutex
	start time.Time
	times []time.Duration
}

func (s *script) RoundTrip(r *http.Request) (*http.Response, error) {
	s.mu.Lock()
	s.times = append(s.times, time.Since(s.start))
	n := len(s.times)
	s.mu.Unlock()
	recorder := httptest.NewRecorder()
	if err := s.answer(n, recorder, r); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}

func scripted(answer func(int, http.ResponseWriter, *http.Request) error) (*Client, *script, Request) {
	s := &script{answer: answer, start: time.Now()}
	address := &url.URL{Scheme: "http", Host: "wiki.test", Path: "/a"}
	return &Client{HTTP: &http.Client{Transport: s}}, s, Request{URL: address, Lane: NewLane(Pace{InFlight: 6, PerSecond: 10}), Limit: 1 << 20}
}

func busy(w http.ResponseWriter, retryAfter string) {
	w.Header().Set("Retry-After", retryAfter)
	w.WriteHeader(http.StatusTooManyRequests)
}

func together(t *testing.T, workers int, client *Client, request Request) {
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			if reply, err := client.Do(t.Context(), request); err != nil || reply.Status != http.StatusOK {
				t.Errorf("got %v, %v", reply, err)
			}
		})
	}
	group.Wait()
}

func TestRetryAfterPausesEveryWorker(t *testing.T) {
	for _, header := range []string{"60", "Sat, 01 Jan 2000 00:01:00 GMT"} { // synctest's clock starts in 2000
		synctest.Test(t, func(t *testing.T) {
			client, script, request := scripted(func(n int, w http.ResponseWriter, _ *http.Request) error {
				if n == 1 {
					busy(w, header)
				}
				return nil
			})
			var notices []string
			client.Notify = func(notice string) { notices = append(notices, notice) }
			together(t, 6, client, request)
			if len(script.times) != 7 || script.times[1] < time.Minute || script.times[6] > 62*time.Second {
				t.Errorf("requests at %v", script.times)
			}
			if len(notices) != 1 || !strings.Contains(notices[0], "1m0s") {
				t.Errorf("notices: %q", notices)
			}
		})
	}
}

func TestPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, script, request := scripted(func(int, http.ResponseWriter, *http.Request) error {
			time.Sleep(2 * time.Second)
			return nil
		})
		together(t, 7, client, request)
		if script.times[5] != 500*time.Millisecond || script.times[6] != 2*time.Second {
			t.Errorf("ten a second and six at once gave %v", script.times)
		}
		request.Lane = NewLane(Pace{InFlight: 1, PerSecond: 3, Rest: 5 * time.Second})
		together(t, 2, client, request)
		if gap := script.times[8] - script.times[7]; gap != 7*time.Second {
			t.Errorf("a slow call was followed after %v", gap)
		}
	})
}

func TestTriesAreBounded(t *testing.T) {
	for status, want := range map[int]int{429: 5, 502: 5, 503: 5, 504: 5, 403: 1, 404: 1, 500: 1, 0: 3} {
		synctest.Test(t, func(t *testing.T) {
			client, script, request := scripted(func(_ int, w http.ResponseWriter, _ *http.Request) error {
				if status == 0 {
					return errors.New("connection refused")
				}
				w.WriteHeader(status)
				return nil
			})
			_, err := client.Do(t.Context(), request)
			if len(script.times) != want || errors.Is(err, ErrUnavailable) != (want > 1) {
				t.Fatalf("status %d: tries at %v, then %v", status, script.times, err)
			}
			if want == 5 && (script.times[1] < 5*time.Second || script.times[4] < 75*time.Second) {
				t.Errorf("status %d: no back-off in %v", status, script.times)
			}
		})
	}
}

func TestLongPauseIsNeitherWaitedNorIgnored(t *testing.T) {
	client, script, request := scripted(func(_ int, w http.ResponseWriter, _ *http.Request) error {
		busy(w, "99999999999999")
		return nil
	})
	for _, request.Lane = range []*Lane{request.Lane, request.Lane.Beside(Pace{InFlight: 1, PerSecond: 1})} {
		if _, err := client.Do(t.Context(), request); !errors.Is(err, ErrLongPause) || len(script.times) != 1 {
			t.Errorf("%d requests, then %v", len(script.times), err)
		}
	}
}

func TestCancelEndsAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, script, request := scripted(func(_ int, w http.ResponseWriter, _ *http.Request) error {
			busy(w, "300")
			return nil
		})
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		if _, err := client.Do(ctx, request); !errors.Is(err, context.Canceled) || time.Since(script.start) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(script.start))
		}
	})
}

func TestTimeoutIsNotTheCallersDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _, request := scripted(func(_ int, _ http.ResponseWriter, r *http.Request) error {
			<-r.Context().Done()
			return r.Context().Err()
		})
		if _, err := client.Do(t.Context(), request); !errors.Is(err, ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}

func TestRedirects(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _, request := scripted(func(_ int, w http.ResponseWriter, r *http.Request) error {
			if r.URL.Path == "/b" {
				_, err := io.WriteString(w, r.PostFormValue("query"))
				return err
			}
			http.Redirect(w, r, strings.Replace(r.URL.Path, "/a", "/b", 1), http.StatusMovedPermanently)
			return nil
		})
		request.Form = url.Values{"query": {"ASK {}"}}
		if reply, err := client.Do(t.Context(), request); err != nil || string(reply.Body) != "ASK {}" {
			t.Errorf("a redirected POST gave %v, %v", reply, err)
		}
		request.URL.Path = "/loop"
		if _, err := client.Do(t.Context(), request); err == nil || !strings.Contains(err.Error(), "redirects more than") {
			t.Errorf("a loop gave %v", err)
		}
	})
}

func TestBodies(t *testing.T) {
	var cuts atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/cut":
			w.Header().Set("Content-Length", "5")
			_, _ = io.WriteString(w, "whole"[:3+cuts.Add(1)])
		case "/declared":
			w.Header().Set("Content-Length", "2000000")
		case "/packed":
			w.Header().Set("Content-Encoding", "gzip")
			packer := gzip.NewWriter(w)
			_, _ = packer.Write(bytes.Repeat([]byte{'x'}, 1<<20+1))
			_ = packer.Close()
		}
	}))
	defer server.Close()
	get := func(path string) (*Reply, error) {
		address, err := ParseURL(server.URL + path)
		if err != nil {
			t.Fatal(err)
		}
		client := Client{Policy: Policy{Delay: time.Millisecond}}
		return client.Do(t.Context(), Request{URL: address, Lane: NewLane(Pace{InFlight: 1, PerSecond: 1000}), Limit: 1 << 20})
	}
	if reply, err := get("/cut"); err != nil || string(reply.Body) != "whole" {
		t.Errorf("a reply cut short once gave %v, %v", reply, err)
	}
	for _, path := range []string{"/declared", "/packed"} {
		if _, err := get(path); err == nil || err.Error() != "larger than the limit of 1 MB" {
			t.Errorf("%s gave %v", path, err)
		}
	}
}

func TestServersWordsAreSafeToPrint(t *testing.T) {
	reply := Reply{URL: &url.URL{Host: "wiki.test"}, Status: 400, Body: []byte("bad\x1b[2J\nquery\n\nSELECT")}
	if got := reply.Err().Error(); got != "wiki.test answered 400 Bad Request: bad [2J query" {
		t.Errorf("got %q", got)
	}
}
