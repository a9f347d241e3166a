// Package runner is the one loop over documents: bounded, parallel, ordered and cancellable.
package runner

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/run/source"
)

// Pages is a selection with its list of documents.
type Pages struct {
	*source.Source
	Selection   selection.Selection       // with its chapter filled in
	Wiki        string                    // the address that stands in for Wikipedia's, or ""
	Endpoint    string                    // the address that stands in for DBpedia's, or ""
	ReadLists   bool                      // each page comes with its lists, which takes a second pass over it
	ReadAbout   bool                      // and, if it has a table or a list, with its lead, categories and infobox
	ReadProse   bool                      // and with its prose, which takes another
	OnlyProse   bool                      // no step reads tables, so those of a web page need not be sound
	AllText     bool                      // which, on a web page, takes in headings and tables
	ReadAnchors bool                      // and with all its links, which takes another
	Check       func(*doc.Document) error // fails a page that the work cannot take; may be nil
	KeepSource  bool                      // each page comes with its HTML
	Style       value.Style               // how the user says that spreadsheets are written
	Revisited   bool                      // some pages will be read again, as the wizard's previews do; see Result.Keep

	KeepsNoTables bool // no result of the work refers to a row, a cell or a link, so their memory can serve the next page
}

// With is the same selection with another list, such as a sample of it.
func (p Pages) With(list *source.Source) Pages {
	p.Source = list
	return p
}

// Result is what became of one document. Value is set only if it neither failed nor is a duplicate.
type Result[T any] struct {
	Name      string
	Title     string
	Value     T
	Err       error
	Duplicate bool

	chapter   wiki.Chapter
	mayRepeat bool // only reading it shows whether its article has come before
	document  source.Item
}

// Keep makes the page quick to read again through Only. It works only until emit returns.
func (r Result[T]) Keep() { r.document.Keep() }

// OK tells whether the result has a value.
func (r Result[T]) OK() bool { return r.Err == nil && !r.Duplicate }

type task[T any] struct {
	document    source.Item
	result      chan Result[T]
	input, work *claim // its shares of the two budgets
}

// Fallible is a value of work that may have failed its page.
type Fallible interface{ Failure() error }

// Run is RunBatches for work on one document at a time. It gets a dataset's batch as one; see doc.Batch.Joined.
func Run[T any](ctx context.Context, pages Pages, tally *Tally, work func(*doc.Document) T, emit func(Result[T]) error) error {
	return RunBatches(ctx, pages, tally, func(batch doc.Batch) T { return work(batch.Joined()) }, emit)
}

// RunBatches calls work on each batch, on several goroutines, and hands the results to emit in the list's order.
// It keeps tally up to date for emit. A bad document fails alone; an error from emit ends the run.
// It starts after the documents that the tally has counted, which are none unless it was restored.
func RunBatches[T any](ctx context.Context, pages Pages, tally *Tally, work func(doc.Batch) T, emit func(Result[T]) error) error {
	tally.Total, tally.started, tally.before = pages.Len(), time.Now(), tally.Done()
	from := tally.before
	tally.OfDocuments, tally.HasTexts = pages.Batches() != nil, pages.HasTexts()
	workers := pages.Concurrency()
	group, ctx := errgroup.WithContext(ctx)
	waiting, inOrder := make(chan task[T], 2*workers), make(chan task[T], 4*workers)
	forInput, forWork := newBudget(inputBudget), newBudget(workBudget)
	context.AfterFunc(ctx, forInput.stop)
	context.AfterFunc(ctx, forWork.stop)
	group.Go(func() error {
		defer close(waiting)
		defer close(inOrder)
		index := 0
		for document := range pages.Documents(ctx, from) {
			t := task[T]{
				document: document, result: make(chan Result[T], 1),
				input: &claim{budget: forInput, index: index}, work: &claim{budget: forWork, index: index},
			}
			index++
			t.input.keep(document.Bytes())
			for _, queue := range []chan task[T]{inOrder, waiting} {
				select {
				case queue <- t:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
		}
		return nil
	})
	for range workers {
		group.Go(func() error {
			for t := range waiting {
				t.result <- process(ctx, t, &pages, work)
			}
			return nil
		})
	}
	group.Go(func() error { return collect(ctx, inOrder, pages.Source, tally, emit) })
	return group.Wait()
}

var buffers = buffer.Pool{Largest: 8 << 20}

func process[T any](ctx context.Context, t task[T], pages *Pages, work func(doc.Batch) T) (result Result[T]) {
	document := t.document
	result.Name, result.document = document.Name, document
	if document.Superseded {
		result.Title, result.Duplicate = document.Title, true
		return result
	}
	defer func() {
		if cause := recover(); cause != nil {
			result.Err = fmt.Errorf("a fault in wikitab, please report it with this page: %v", cause)
		}
	}()
	kept := 0
	defer func() { t.work.keep(kept) }()
	data := buffers.Get()
	defer buffers.Put(data)
	arena := new(doc.Arena)
	if pages.KeepsNoTables {
		arena = doc.SpareArena()
		defer arena.Release()
	}
	parsed, err := pageReader{pages, arena}.read(ctx, document, data, t.work)
	if err != nil {
		result.Err = err
		return result
	}
	cost := workCost(parsed)
	t.work.use(len(*data) + cost)
	if ctx.Err() != nil { // the budget holds nothing back any more
		result.Err = ctx.Err()
		return result
	}
	if cost > workBudget {
		runtime.GC() // its large buffers should take the place of its markup's tree, not come on top
	}
	made := work(parsed)
	if fallible, ok := any(made).(Fallible); ok && fallible.Failure() != nil {
		result.Err = fallible.Failure()
		return result
	}
	kept = cost / workPerResult
	// Two copies of an article among files would mix their rows, which are named after it.
	result.mayRepeat = pages.Live() || document.File != "" && parsed[0].IsArticle() && !pages.OnlyProse
	result.Title, result.chapter, result.Value = parsed.Name(), parsed[0].Chapter, made
	return result
}

func collect[T any](ctx context.Context, inOrder <-chan task[T], pages *source.Source, tally *Tally, emit func(Result[T]) error) error {
	for t := range inOrder {
		var result Result[T]
		select {
		case result = <-t.result:
		case <-ctx.Done():
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case pages.Err() != nil: // the result may have missed a redirect
			return pages.Err()
		case result.Err != nil && source.Fatal(result.Err):
			return result.Err
		case result.Err != nil:
			tally.fail(Failure{Name: result.Name, Err: result.Err})
			tally.unlisted += t.document.Size() - 1
		case result.Duplicate || result.mayRepeat && tally.seenBefore(result.chapter, result.Title):
			result = Result[T]{Name: result.Name, Title: result.Title, Duplicate: true}
			tally.Duplicates++
		default:
			tally.Pages += t.document.Size()
		}
		if err := emit(result); err != nil {
			return err
		}
		t.document.Release()
		t.input.release()
		t.work.release()
	}
	return nil
}
