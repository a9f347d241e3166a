// Package reread gives a search the rows and facts of an output, so that no run has to keep them for it.
//
// RDF does not say how a page words its cells. So the output's pages are taken through the table step again, from where
// the run found them and without any request. The output stays the authority: a page counts only if it still gives the
// values that the output has. Any other has its rows read from the output itself.
package reread

import (
	"context"
	"fmt"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/output/saved"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Reader has what a job takes from the user, and not from its note.
type Reader struct {
	CacheDir   string
	Store      string // the file that holds the datasets
	Ontology   func() (*ontology.Ontology, error)
	Dictionary func(settings.Chapter) (*settings.Dictionary, error)
	Notify     func(string)

	Scanning  saved.Progress     // of the output
	Rereading func(runner.Tally) // of its pages
}

// Read is a store.OutputReader.
func (r Reader) Read(ctx context.Context, output outputs.Output, isOwn func(string) bool, put func(extracted.Page) error) error {
	var failed error // as opposed to what is wrong with the output or its pages
	to := destination{isOwn: isOwn, put: func(page extracted.Page) error {
		failed = put(page)
		return failed
	}}
	err := r.read(ctx, output, to, func() bool { return failed != nil || ctx.Err() != nil })
	if err != nil && failed == nil && ctx.Err() == nil {
		return fmt.Errorf("%w: %w", extracted.ErrUnreadable, err)
	}
	return err
}

// destination takes the pages of an output.
type destination struct {
	isOwn func(iri string) bool
	put   func(extracted.Page) error
}

func (r Reader) read(ctx context.Context, output outputs.Output, to destination, mustStop func() bool) error {
	found, err := scan(ctx, output.Path, r.Scanning, to)
	hasSheets := output.Job != nil && output.Job.HasSheetStatements
	if err != nil || len(found.pages) == 0 && !hasSheets {
		return err
	}
	why := "an earlier version of wikitab wrote it"
	if output.Job != nil {
		why = "they are gone, or they or their rules have changed"
		if err := r.rerun(ctx, *output.Job, found, to); mustStop() {
			return err
		} else if err != nil {
			why = err.Error()
		}
	}
	if len(found.pages) == 0 {
		return nil
	}
	r.Notify(fmt.Sprintf("%s of %s cannot be read again (%s). The search has the output's names and values of such rows, "+
		"and not the page's words; a new extraction brings those.", message.Count(len(found.pages), "page"), output.Path, why))
	return putSaved(ctx, output.Path, found, to)
}
