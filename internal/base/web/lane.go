package web

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Pace is how hard a server may be used.
type Pace struct {
	InFlight  int
	PerSecond float64
	Rest      time.Duration // kept after a request that took more than a second
}

// Lane holds the requests that go through it to one pace, and stops them all when the server asks for a pause.
type Lane struct {
	pace    Pace
	slots   chan struct{}
	limiter *rate.Limiter
	rest    deadline
	pause   *deadline
}

// NewLane makes a lane that is independent of all others.
func NewLane(pace Pace) *Lane {
	return &Lane{
		pace:    pace,
		slots:   make(chan struct{}, pace.InFlight),
		limiter: rate.NewLimiter(rate.Limit(pace.PerSecond), 1),
		pause:   new(deadline),
	}
}

// Beside makes another lane to the same server: it has its own pace, but a pause stops both.
func (l *Lane) Beside(pace Pace) *Lane {
	other := NewLane(pace)
	other.pause = l.pause
	return other
}

// InFlight is how many requests the lane lets run at once.
func (l *Lane) InFlight() int { return l.pace.InFlight }

// enter waits for a turn. The caller calls leave when its request is over.
func (l *Lane) enter(ctx context.Context, maxWait time.Duration) (leave func(), err error) {
	select {
	case l.slots <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := l.wait(ctx, maxWait); err != nil {
		<-l.slots
		return nil, err
	}
	start := time.Now()
	return func() {
		if time.Since(start) > time.Second {
			l.rest.extend(l.pace.Rest)
		}
		<-l.slots
	}, nil
}

func (l *Lane) wait(ctx context.Context, maxWait time.Duration) error {
	for {
		pause := l.pause.left()
		if pause > maxWait {
			return fmt.Errorf("%w: %s; run the command again after that", ErrLongPause, pause.Round(time.Second))
		}
		if err := sleep(ctx, max(pause, l.rest.left())); err != nil {
			return err
		}
		if err := l.limiter.Wait(ctx); err != nil {
			return err
		}
		// Another worker may have been told to pause meanwhile.
		if l.pause.left() <= 0 {
			return nil
		}
	}
}

// deadline is a moment that only moves later.
type deadline struct {
	mu   sync.Mutex
	when time.Time
}

// extend moves the deadline to at least delay from now, and tells whether it had passed.
func (d *deadline) extend(delay time.Duration) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	now := time.Now()
	passed := !d.when.After(now)
	if when := now.Add(delay); when.After(d.when) {
		d.when = when
	}
	return passed
}

func (d *deadline) left() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	return max(time.Until(d.when), 0)
}
