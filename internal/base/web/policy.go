package web

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Policy says how patient a client is. A zero field takes its default.
type Policy struct {
	Attempts int           // tries of one request; 5
	Delay    time.Duration // the first back-off, doubled at each further try; 5 s
	MaxWait  time.Duration // the longest Retry-After that is waited out; 10 minutes
	Timeout  time.Duration // for one try, body included; 150 s, which outlasts DBpedia's own limit
	Stall    time.Duration // how long a body may bring less than 1 kB; as long as Timeout allows
}

func (p Policy) withDefaults() Policy {
	return Policy{
		Attempts: cmp.Or(p.Attempts, 5),
		Delay:    cmp.Or(p.Delay, 5*time.Second),
		MaxWait:  cmp.Or(p.MaxWait, 10*time.Minute),
		Timeout:  cmp.Or(p.Timeout, 150*time.Second),
		Stall:    p.Stall,
	}
}

// hasty is the policy for a failure that waiting is unlikely to cure.
func (p Policy) hasty() Policy {
	p.Attempts = min(p.Attempts, 3)
	p.Delay /= 10
	return p
}

// backoff is the delay after the given number of failed tries. Jitter keeps workers from returning together.
func (p Policy) backoff(failed int) time.Duration {
	delay := p.Delay << min(failed-1, 4)
	return delay + rand.N(delay/4+1)
}

// retryAfter reads the header in either form: seconds or a date.
func retryAfter(header http.Header) (time.Duration, bool) {
	text := strings.TrimSpace(header.Get("Retry-After"))
	if seconds, err := strconv.ParseUint(text, 10, 64); err == nil {
		return time.Duration(min(seconds, math.MaxInt32)) * time.Second, true
	}
	date, err := http.ParseTime(text)
	if err != nil {
		return 0, false
	}
	// The server's own clock is the one to measure from; ours may be wrong.
	if now, err := http.ParseTime(header.Get("Date")); err == nil {
		return max(date.Sub(now), 0), true
	}
	return max(time.Until(date), 0), true
}

func sleep(ctx context.Context, delay time.Duration) error {
	timer := time.NewTimer(delay)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-timer.C:
		return nil
	}
}
