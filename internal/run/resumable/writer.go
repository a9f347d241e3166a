package resumable

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// writer is the files of a run.
type writer struct {
	Job
	run         runlog.Run
	recipe      func() Recipe
	ofDocuments bool

	journal *journal         // nil if the run cannot go on later
	from    checkpoint       // zero unless it goes on from an earlier one
	file    *atomicfile.File // nil for a stream
	folder  *guard.Folder    // what Split has made of that file, or nil
	out     frames
	log     *runlog.Log
	files   Files
}

func newWriter(job Job, pages runner.Pages, run runlog.Run) *writer {
	isOfDocuments := pages.Batches() != nil || pages.HasTexts()
	return &writer{Job: job, run: run, ofDocuments: isOfDocuments, recipe: sync.OnceValue(func() Recipe {
		recipe := Recipe{
			"the pages":   digest.Of([]string{pages.Fingerprint(), pages.Wiki, string(pages.Selection.Chapter), pages.Selection.Topic}),
			"the format":  digest.Of([]string{job.Kind, job.Extension}),
			"the program": digest.Program(),
		}
		maps.Copy(recipe, job.Recipe())
		return recipe
	})}
}

func (w *writer) tell(notice string) {
	w.log.Line(notice)
	if w.Notify != nil {
		w.Notify(notice)
	}
}

func (w *writer) open() error {
	notice, err := w.openOutput()
	if err != nil {
		return err
	}
	if w.journal != nil {
		w.log, err = w.run.Continue(w.Stage, w.journal.name+".log", w.from.Log)
	} else {
		w.log, err = w.run.Open(w.Stage)
	}
	if err != nil && w.Stream == nil && w.Output.Path == "" {
		return err
	}
	w.files.NoLog = err // the output goes elsewhere, so a read-only folder need not stop it
	if w.from.Log.Size == 0 {
		w.log.Line(w.Warnings...)
	}
	if notice != "" {
		w.tell(notice)
	}
	return nil
}

// openOutput also says what became of an earlier run, if there was one.
func (w *writer) openOutput() (notice string, err error) {
	if w.Stream != nil {
		w.out = plain{w.Stream}
		return "", nil
	}
	// A new output's name has the time in it, so there the selection tells which job this is.
	path, job := w.Output.Path, []string{filepath.Base(w.Output.Path)}
	if path == "" {
		path, job = w.run.Path(w.Kind, w.Extension), append(w.run.Selection.Flags(), w.Kind)
	} else if w.Split != nil {
		path, job = filepath.Join(path, streamName), []string{streamName}
	}
	atomicfile.Sweep(filepath.Dir(path))
	if w.journal = openJournal(path, strings.Join(job, "\n")); w.journal == nil {
		w.file, err = atomicfile.Create(path)
	} else {
		notice, err = w.resume(path)
	}
	if err == nil {
		w.out, err = newFrames(path, w.file)
	}
	return notice, err
}

func (w *writer) resume(path string) (notice string, err error) {
	if saved, found := w.journal.load(); found {
		why := strings.Join(w.recipe().changedFrom(saved.Recipe), " and ")
		if why != "" {
			why += " changed"
		} else {
			w.file, err = atomicfile.Continue(path, w.journal.name, saved.Output)
			if !errors.Is(err, atomicfile.ErrDamaged) {
				w.from, w.journal.started = saved, true
				done := runner.Tally{OfDocuments: w.ofDocuments}.Count(saved.Tally.Restore().Done())
				return "Resuming the run that stopped, after its first " + done + ".", err
			}
			why = atomicfile.ErrDamaged.Error()
		}
		notice = "Starting afresh, not from the run that stopped: " + why + "."
	}
	w.journal.forget()
	w.file, err = atomicfile.Continue(path, w.journal.name, atomicfile.Mark{})
	return notice, err
}

// endFrame lets a compressed output be cut here.
func (w *writer) endFrame() error {
	err := w.out.Close()
	w.out.Reset(w.file)
	return err
}

func (w *writer) checkpoint(tally runner.SavedTally, state []byte) error {
	logMark, err := w.log.Flush()
	if err != nil {
		return err
	}
	point := checkpoint{w.recipe(), w.file.Mark(), logMark, tally, state}
	return w.journal.save(point, func() error { return cmp.Or(w.file.Sync(), w.log.Sync()) })
}

// stop ends a run that failed or was cancelled. After a checkpoint, its files stay hidden for the next run.
func (w *writer) stop(cause error) {
	if w.journal != nil {
		defer w.journal.unlock()
		_ = w.journal.wait() // if that checkpoint failed, an earlier one holds
		if w.journal.started {
			w.tell("Run the same command again to resume.")
			w.log.Leave()
			if w.file != nil {
				w.file.Leave()
			}
			return
		}
	}
	if w.file != nil {
		w.file.Discard()
	}
	w.files.Log, _ = w.log.Close(cause) // the cause matters more
}

func (w *writer) finish(summary []string, keep bool, gaps guard.Gaps) (err error) {
	if w.journal != nil {
		// A full disk may show only now, and must leave the checkpoint; but none may outlast the file that it speaks of.
		if err := w.file.Sync(); err != nil {
			w.stop(err)
			return err
		}
		defer w.journal.unlock()
		w.journal.forget()
	}
	if w.file != nil {
		err = w.commit(keep, gaps)
	}
	if kept, ok := errors.AsType[*guard.KeptError](err); ok {
		w.files.Kept, err = kept, nil
		summary = append(summary, "Note: "+kept.Error())
	}
	if err == nil {
		w.log.Line("")
		w.log.Line(summary...)
	}
	var logErr error
	w.files.Log, logErr = w.log.Close(err)
	return cmp.Or(err, logErr)
}

func (w *writer) commit(keep bool, gaps guard.Gaps) (err error) {
	defer w.file.Discard()
	switch {
	case !keep:
	case w.folder != nil:
		w.files.Output, err = w.folder.Commit(gaps)
	case w.Output.Path == "":
		w.files.Output, err = w.file.CommitNew()
	default:
		w.files.Output, err = w.Output.Commit(w.file, gaps)
	}
	return err
}
