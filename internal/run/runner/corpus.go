package runner

import (
	"context"
	"errors"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Corpus offers pages, with their prose and links, to code that knows nothing of sources, as the linker's Build.
type Corpus struct {
	Pages
	Progress func(Tally) // may be nil
	Tally    Tally
}

// Chapter is that of the selection.
func (c *Corpus) Chapter() wiki.Chapter { return c.Selection.Chapter }

// Inputs names the files and folders that the pages come from.
func (c *Corpus) Inputs() []string { return c.Selection.Paths() }

// Each calls read on several goroutines, and the functions that it returns one by one, in the pages' order.
func (c *Corpus) Each(ctx context.Context, read func(*doc.Document) (merge func())) error {
	pages := c.Pages
	pages.ReadProse, pages.ReadAnchors = true, true
	return Run(ctx, pages, &c.Tally, read, func(result Result[func()]) error {
		if result.OK() {
			result.Value()
		}
		if c.Progress != nil {
			c.Progress(c.Tally)
		}
		return nil
	})
}

// Unread counts the pages that exist and could not be read, and gives the first failure of any kind.
func (c *Corpus) Unread() (count int, first error) {
	if len(c.Tally.Failures) > 0 {
		first = errors.New(c.Tally.Failures[0].String())
	}
	return c.Tally.Failed() - c.Tally.Missing(), first
}
