package runner

import (
	"context"
	"fmt"

	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/run/source"
)

// read makes a page of a document, whose bytes it keeps in buffer.
func (p *Pages) read(ctx context.Context, document source.Item, buffer *[]byte, memory *claim) (*doc.Document, error) {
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
		return wikihtml.OfText(data, document.Identity)
	}
	return p.parse(data, document.Identity)
}

// batchParser parses the documents of a batch. They are worked on together, so they share one page's limits.
func (p *Pages) batchParser(memory *claim) func([]byte, doc.Identity) (*doc.Document, error) {
	var before doc.Size
	return func(data []byte, known doc.Identity) (*doc.Document, error) {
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

func (p *Pages) parse(data []byte, known doc.Identity) (*doc.Document, error) {
	parsed, err := wikihtml.ParseKnown(data, known)
	if err == nil && p.ReadLists {
		err = wikihtml.ReadLists(parsed, data)
	}
	if err == nil && p.ReadAnchors {
		wikihtml.ReadAnchors(parsed, data)
	}
	if err == nil && p.ReadProse && p.AllText {
		err = wikihtml.ReadAllText(parsed, data)
	} else if err == nil && p.ReadProse {
		err = wikihtml.ReadProse(parsed, data)
	}
	if err != nil {
		return nil, err
	}
	if p.KeepSource {
		parsed.Source = data
	}
	return parsed, nil
}
