package runner

import (
	"context"
	"fmt"

	"github.com/wikitab/wikitab/internal/dataset"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/source"
)

// read makes a page of a document, whose bytes it keeps in buffer.
func (p *Pages) read(ctx context.Context, document source.Document, buffer *[]byte, memory *claim) (*page.Page, error) {
	if document.Batch != nil {
		reading := dataset.Reading{Chapter: p.Selection.Chapter, Said: p.Said, Parse: p.batchParser(memory)}
		return document.Batch.Page(ctx, reading)
	}
	data, err := document.Read(ctx, *buffer)
	if err != nil {
		return nil, err
	}
	*buffer = data
	memory.use(parsingCost(data))
	if document.IsText {
		return page.OfText(data, document.Identity)
	}
	return p.parse(data, document.Identity)
}

// batchParser parses the documents of a batch. They are worked on together, so they share one page's limits.
func (p *Pages) batchParser(memory *claim) func([]byte, page.Identity) (*page.Page, error) {
	var before page.Size
	return func(data []byte, known page.Identity) (*page.Page, error) {
		memory.use(sizeCost(before) + parsingCost(data))
		parsed, err := p.parse(data, known)
		if err != nil {
			return nil, err
		}
		together := before.Plus(parsed.Size)
		if err := together.Check(); err != nil {
			return nil, fmt.Errorf("together with the documents that were added just before it, %w", err)
		}
		before = together
		return parsed, nil
	}
}

func (p *Pages) parse(data []byte, known page.Identity) (*page.Page, error) {
	parsed, err := page.ParseKnown(data, known)
	if err == nil && p.ReadLists {
		err = parsed.ReadLists(data)
	}
	if err == nil && p.ReadAnchors {
		parsed.ReadAnchors(data)
	}
	if err == nil && p.ReadProse && p.AllText {
		err = parsed.ReadAllText(data)
	} else if err == nil && p.ReadProse {
		err = parsed.ReadProse(data)
	}
	if err != nil {
		return nil, err
	}
	if p.KeepSource {
		parsed.Source = data
	}
	return parsed, nil
}
