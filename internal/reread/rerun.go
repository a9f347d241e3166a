package reread

import (
	"context"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// rerunPage is what the table step makes of a page now.
type rerunPage struct {
	extracted.Page
	digest uint64 // 0 if it has no rows, or is a spreadsheet
}

// rerun hands over the pages that still give what the output has, and takes them out of its contents.
func (r Reader) rerun(ctx context.Context, job outputs.Job, found *contents, to destination) error {
	pages, err := r.openPages(ctx, job)
	if err != nil {
		return err
	}
	mapping, err := r.openMapping(job, pages.Selection.Chapter)
	if err != nil || len(mapping.Steps) == 0 {
		return err
	}
	defer mapping.Close()
	e := extractor.New(pages, mapping)
	work := func(batch doc.Batch) []rerunPage {
		switch {
		case batch[0].Origin != doc.Rows:
			return rerunBatch(ctx, e, batch, found)
		case job.HasSheetStatements:
			return rerunSheet(ctx, e, batch, found)
		}
		return nil
	}
	var tally runner.Tally
	return runner.RunBatches(ctx, e.Pages(), &tally, work, func(result runner.Result[[]rerunPage]) error {
		r.Rereading(tally)
		for _, page := range result.Value {
			if found.pages[page.IRI] != page.digest {
				continue
			}
			delete(found.pages, page.IRI)
			if err := to.put(page.Page); err != nil {
				return err
			}
		}
		return nil
	})
}

// rerunSheet gives the rows of a spreadsheet that still make statements of the output.
func rerunSheet(ctx context.Context, e *extractor.Extractor, batch doc.Batch, found *contents) (pages []rerunPage) {
	collector := &extracted.Collector{Has: found.has}
	e.Triples(ctx, batch, collector)
	for _, page := range collector.Pages() {
		if len(page.Findings) > 0 {
			pages = append(pages, rerunPage{Page: page})
		}
	}
	return pages
}

// rerunBatch runs on many goroutines at once.
func rerunBatch(ctx context.Context, e *extractor.Extractor, batch doc.Batch, found *contents) (pages []rerunPage) {
	first := batch[0]
	collector := &extracted.Collector{Has: found.has}
	made := digests{}
	grouper := provenance.NewGrouper(waitBytes, func(group provenance.Group) error {
		if isTable(group) {
			made.add(group)
		}
		return nil
	})
	for _, triple := range e.Triples(ctx, batch, collector) {
		_ = grouper.Add(rdf.Quad{Triple: triple}) // it fails only if its function does
	}
	_ = grouper.Close()
	if collector.IsFull() {
		return nil
	}
	if len(made) == 0 && first.IsArticle() && !first.IsStored() { // it may have lost the rows of an older output
		return []rerunPage{{Page: extracted.Page{IRI: string(node.Resource(first.Chapter, first.Title)), Part: extracted.Rows}}}
	}
	for _, page := range collector.Pages() {
		if digest, hasRows := made[page.IRI]; hasRows {
			pages = append(pages, rerunPage{page, digest})
		}
	}
	return pages
}
