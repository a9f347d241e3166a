package tui

import (
	"context"
	"fmt"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
)

// reply is the rest of a job, to be done on the wizard's own goroutine.
type reply func() tea.Cmd

// background runs work off the wizard's goroutine, so that no keystroke waits for it, and then calls done on it.
// If the scope has ended by then, the result is stale and is dropped.
func background[T any](scope context.Context, w *wizard, work func() (T, error), done func(T, error) tea.Cmd) tea.Cmd {
	finished := make(chan reply, 1)
	w.running.Go(func() {
		// Raised again on the wizard's goroutine, a panic finds the terminal restored.
		defer func() {
			if cause := recover(); cause != nil {
				finished <- func() tea.Cmd { panic(cause) }
			}
		}()
		result, err := work()
		finished <- func() tea.Cmd {
			if scope.Err() != nil {
				return nil
			}
			return done(result, err)
		}
	})
	return func() tea.Msg { return <-finished }
}

// turns lets the jobs that read the whole survey run one at a time, so that they leave the keys some of the processor.
type turns struct{ mutex sync.Mutex }

// take runs work once the keys have paused, unless ctx has ended by then, as it does when a further edit outdates the work.
func (t *turns) take(ctx context.Context, work func() error) error {
	const pause = 200 * time.Millisecond
	select {
	case <-ctx.Done():
	case <-time.After(pause):
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return work()
}

// after calls next on the wizard's goroutine after a pause, unless the scope has ended.
func after(scope context.Context, pause time.Duration, next func() tea.Cmd) tea.Cmd {
	return tea.Tick(pause, func(time.Time) tea.Msg {
		return reply(func() tea.Cmd {
			if scope.Err() != nil {
				return nil
			}
			return next()
		})
	})
}

// redrawing keeps the screen fresh while a job runs.
func redrawing(scope context.Context, running func() bool) tea.Cmd {
	return after(scope, 100*time.Millisecond, func() tea.Cmd {
		if !running() {
			return nil
		}
		return redrawing(scope, running)
	})
}

// live is how far a job is. The job writes it, and the screen reads it.
type live[T any] struct {
	mutex   sync.Mutex
	value   *T     // nil until the first document
	doing   string // what goes on before that
	notice  string
	updated time.Time
}

// set takes a snapshot, but no more often than the screen can show one.
func (l *live[T]) set(last bool, snapshot func() *T) {
	if !last && time.Since(l.updated) < 100*time.Millisecond {
		return
	}
	value := snapshot()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.value, l.updated = value, time.Now()
}

func (l *live[T]) get() (value *T, doing, notice string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.value, l.doing, l.notice
}

// listen makes the options report to l.
func (l *live[T]) listen(options explorer.Options) explorer.Options {
	tell := func(field *string, text string) {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		*field = text
	}
	options.Notify = func(text string) { tell(&l.notice, text) }
	options.Progress = func(found int) { tell(&l.doing, message.Count(found, "page")+" so far") }
	options.Indexing = func(share float64) { tell(&l.doing, fmt.Sprintf("%.1f%% of the archive", 100*share)) }
	return options
}
