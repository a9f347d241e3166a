package runner

import (
	"context"

	"github.com/wikitab/wikitab/internal/dataset"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/source"
)

// read makes a page of a document, whose bytes it keeps in buffer.
func (p *Pages) read(ctx context.Context, document source.Document, buffer *[]byte) (*page.Page, error) {
	if document.Batch != nil {
		return document.Batch.Page(ctx, dataset.Reading{Chapter: p.Selection.Chapter, Said: p.Said, Parse: p.parse})
	}
	data, err := document.Read(ctx, *buffer)
	if err != nil {
		return nil, err
	}
	if *buffer = data; document.IsText {
		return page.OfText(data, document.Identity), nil
	}
	return p.parse(data, document.Identity)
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
