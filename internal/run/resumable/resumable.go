// Package resumable runs a step over pages into one output and a log. The output may be compressed, gets its name only
// when it is whole, and goes on from its last checkpoint when a run that was stopped is started again.
package resumable

import (
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// Job says where a run's files go.
type Job struct {
	Dir    string       // holds Extractions; "" is the working folder
	Output guard.Output // compressed if it ends in .gz or .zst; without a path, a new one in Extractions
	Stream io.Writer    // takes the output in place of a file; such a run cannot go on later
	Split  Split        // if it is set, Output is a folder, which its caller has checked

	Stage           string        // names the log, as in LOG_extractor
	Kind, Extension string        // name a new output, as in T_Ext and ttl
	Recipe          func() Recipe // what decides the output, besides the pages and the program
	Warnings        []string      // start the log
	Notify          func(string)  // hears whether the run goes on from an earlier one, or can be gone on from; may be nil
}

// Stages make a command's output from pages. State is what it gathers on the way, in a form that JSON can hold.
type Stages[T, State any] struct {
	Head  []byte
	Tail  func() ([]byte, error) // is called when all is emitted
	Tally *runner.Tally
	Work  func(doc.Batch) T // its result must not refer to a row, a cell or a link
	// Emit is called for each document, in order. Those without a value have been logged.
	Emit  func(result runner.Result[T], out io.Writer, log *runlog.Log) error
	State *State
	// Settle stores what Emit has held back, before a checkpoint after which no run emits it again. It may be nil.
	Settle func() error
	// Finish gives the last lines of the log, and what the output lacks.
	Finish func() (summary []string, gaps guard.Gaps)
}

// Files is what a run has written.
type Files struct {
	Output, Log string // "" if there is none
	NoLog       error  // why there is no log, where that did not stop the run
	Kept        error  // why the file that the job names was not replaced
}

// Run leaves no file for an output that says nothing, unless the job names one and pages were read.
func Run[T, State any](ctx context.Context, pages runner.Pages, job Job, stages Stages[T, State]) (Files, error) {
	if job.Output.Path != "" && job.Split == nil {
		if err := job.Output.Check(); err != nil {
			return Files{}, err
		}
	}
	w := newWriter(job, pages, runlog.Run{Dir: job.Dir, Started: time.Now(), Selection: pages.Selection})
	err := w.open()
	if err == nil {
		err = stages.run(ctx, pages, w)
	}
	if err == nil && job.Split != nil {
		err = w.split(ctx)
	}
	if err != nil {
		w.stop(err)
		return w.files, err
	}
	if w.folder != nil {
		defer w.folder.Discard()
	}
	summary, gaps := stages.Finish()
	keep := !gaps.Empty || job.Output.Path != "" && stages.Tally.Pages > 0
	err = w.finish(summary, keep, gaps)
	return w.files, err
}

// Write streams the output alone, with no log and no checkpoints.
func (s Stages[T, State]) Write(ctx context.Context, pages runner.Pages, out io.Writer) error {
	return s.run(ctx, pages, &writer{out: plain{out}})
}

// WriteShare is Write for some of a run's pages: with a log, and without the head and the tail.
func (s Stages[T, State]) WriteShare(ctx context.Context, pages runner.Pages, out io.Writer, log *runlog.Log) error {
	s.Head, s.Tail = nil, func() ([]byte, error) { return nil, nil }
	return s.run(ctx, pages, &writer{out: plain{out}, log: log})
}

func (s Stages[T, State]) run(ctx context.Context, pages runner.Pages, w *writer) error {
	if err := s.start(w); err != nil {
		return err
	}
	due := nextCheckpoint(s.Tally.Done())
	pages.KeepsNoTables = true
	err := runner.RunBatches(ctx, pages, s.Tally, s.Work, func(result runner.Result[T]) error {
		if !result.OK() {
			runlog.Unread(w.log, result)
		}
		if err := s.Emit(result, w.out, w.log); err != nil || s.Tally.Done() < due || w.file == nil {
			return err
		}
		due = nextCheckpoint(due)
		if err := w.endFrame(); err != nil || !w.journal.isDue() {
			return err
		}
		if s.Settle != nil {
			if err := s.Settle(); err != nil {
				return err
			}
		}
		state, err := json.Marshal(s.State)
		if err != nil {
			return err
		}
		return w.checkpoint(s.Tally.Save(), state)
	})
	var tail []byte
	if err == nil {
		tail, err = s.Tail()
	}
	if err == nil {
		_, err = w.out.Write(tail)
	}
	if err != nil {
		return err
	}
	return w.out.Close()
}

func (s Stages[T, State]) start(w *writer) error {
	if w.from.State == nil {
		_, err := w.out.Write(s.Head)
		return err
	}
	if err := json.Unmarshal(w.from.State, s.State); err != nil {
		return err
	}
	*s.Tally = w.from.Tally.Restore()
	return nil
}

// nextCheckpoint counts documents and not seconds, so that compressed output has the same bytes in every run.
func nextCheckpoint(done int) int { return done + min(max(done/2, 100), 2000) }
