package spark

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/run/source"
)

type taskKind string

const (
	indexTask taskKind = "index" // the first pass over an archive
	shareTask taskKind = "share" // some of an archive's pages
	textTask  taskKind = "text"  // a whole crawl, page or text
	batchTask taskKind = "batch" // some batches of datasets
)

type task struct {
	Kind    taskKind
	Input   input
	Plan    file  // holds the share, which is too big for a command line
	At      int64 // where in the plan
	Limit   int   // of a text task's documents; 0 means all
	Version string
	Scratch string

	size int // in documents, or in files where those are not counted yet
}

// result names the files of one attempt at a task. Those of attempts that failed, or came second, are never read.
type result struct {
	Refusal string `json:",omitempty"` // a fault in the input that ends the job, and that no retry would mend

	Broken         string `json:",omitempty"` // why a folder's file fails as an archive
	Index, Archive file   `json:",omitzero"`  // the archive may be a copy
	IsZIM          bool   `json:",omitempty"`

	Output, Log, Counts file `json:",omitzero"`
}

// worker is one attempt at a task.
type worker struct {
	task
	conn         *conn
	shipped, dir string
	prefix       string // of its files in the scratch folder
}

// Work does a task on an executor, whose JVM is at the other end of in and out. Shipped is the folder of the job's files.
func Work(ctx context.Context, shipped, taskText, version string, in io.Reader, out io.Writer) (err error) {
	ctx, in = whileOpen(ctx, in)
	w := worker{conn: newConn(in, out), shipped: shipped}
	if err := json.Unmarshal([]byte(taskText), &w.task); err != nil {
		return fmt.Errorf("this command is for Spark's executors, and that is no task of theirs: %w", err)
	} else if w.Version != version {
		return fmt.Errorf("the workers' wikitab is of version %s, and the job's of %s; give --spark-binary the same", version, w.Version)
	}
	if w.dir, err = os.MkdirTemp("", "wikitab-task"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(w.dir) }()
	w.prefix = w.Scratch + "/" + rand.Text()
	work := w.extract
	if w.Kind == indexTask {
		work = w.index
	}
	r, err := work(ctx)
	if err = cmp.Or(w.conn.failure(), err); err != nil {
		return err
	}
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return w.conn.do("done", string(text))
}

// whileOpen ends the work with its executor, also while the worker is asking it nothing.
func whileOpen(ctx context.Context, in io.Reader) (context.Context, io.Reader) {
	ctx, cancel := context.WithCancel(ctx)
	replies, relay := io.Pipe()
	go func() {
		defer cancel()
		_, err := io.Copy(relay, in)
		_ = relay.CloseWithError(err)
	}()
	return ctx, replies
}

func (w *worker) index(ctx context.Context) (r result, err error) {
	found, err := w.conn.openArchive(w.Input)
	switch {
	case err == nil:
	case !w.Input.isInFolder():
		return result{Refusal: fmt.Sprintf("cannot read %s: %v", w.Input.Name, err)}, nil
	case source.IsBroken(w.Input.Name, err):
		return result{Broken: err.Error()}, nil
	default:
		return r, nil
	}
	r.IsZIM = found.IsZIM()
	place := diskmap.Place{Path: filepath.Join(w.dir, "index")}
	makeIndex := func() error { return found.MakeIndex(ctx, place, func(float64) {}) }
	if found.Serial() { // each share would have to unpack all that comes before it
		r.Archive, err = w.conn.create(w.prefix+".copy", func(out io.Writer) error {
			found.Repack(out)
			return makeIndex()
		})
	} else {
		r.Archive, err = w.Input.File, makeIndex()
	}
	if err == nil {
		r.Index, err = w.conn.create(w.prefix+".index", copyOf(place.Path))
	}
	return r, err
}

func (w *worker) extract(ctx context.Context) (r result, err error) {
	manifest, err := unpack(w.shipped, w.dir)
	if err != nil {
		return r, err
	}
	pages := extractor.Pages{Selection: manifest.Selection, Wiki: manifest.Wiki, Style: manifest.Style}
	if w.Kind != shareTask {
		pages.Source, err = w.openDocuments(ctx, &pages.Selection)
		if err != nil {
			return result{Refusal: err.Error()}, nil
		}
		return w.write(ctx, pages, manifest)
	}
	redirects, err := diskmap.Map(filepath.Join(w.shipped, redirectsName), redirectsMagic)
	if err != nil {
		return r, err
	}
	defer func() { _ = redirects.Close() }()
	if pages.Source, err = w.openShare(ctx, redirects); err != nil {
		return r, err
	}
	return w.write(ctx, pages, manifest)
}

// openDocuments opens those of a text task or a batch task.
func (w *worker) openDocuments(ctx context.Context, chosen *selection.Selection) (*source.Source, error) {
	if w.Kind == textTask {
		chosen.Limit = w.Limit
		return source.OpenText(ctx, w.Input.Name, w.conn.open(w.Input.File), *chosen)
	}
	var share source.BatchShare
	if err := w.readPlan(&share); err != nil {
		return nil, err
	}
	return source.OpenBatchShare(ctx, share, filepath.Join(w.shipped, datasetsName))
}

func (w *worker) readPlan(share any) error {
	return gob.NewDecoder(io.NewSectionReader(w.conn.open(w.Plan), w.At, w.Plan.Size-w.At)).Decode(share)
}

func (w *worker) openShare(ctx context.Context, redirects *diskmap.Mapped) (_ *source.Source, err error) {
	var share source.Share
	if err := w.readPlan(&share); err != nil {
		return nil, err
	}
	var from *archive.Archive
	if w.Input.File.URI != "" {
		if from, err = w.conn.openArchive(w.Input); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", share.Name, err)
		}
	}
	return source.OpenShare(ctx, share, from, redirects)
}

func (w *worker) write(ctx context.Context, pages extractor.Pages, manifest manifest) (r result, err error) {
	e, err := manifest.open(ctx, w.shipped, w.dir, pages)
	if err != nil {
		return r, err
	}
	defer e.Close()
	var counts []byte
	r.Log, err = w.conn.create(w.prefix+".log", func(log io.Writer) (err error) {
		r.Output, err = w.conn.create(w.prefix+".part", func(part io.Writer) error {
			return resumable.Compress(manifest.Ending, part, func(out io.Writer) (err error) {
				counts, err = e.WriteShare(ctx, out, log, manifest.Format)
				return err
			})
		})
		return err
	})
	if err == nil {
		r.Counts, err = w.conn.create(w.prefix+".counts", writing(counts))
	}
	return r, err
}
