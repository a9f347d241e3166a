package runner

import (
	"context"
	"errors"
	"fmt"

	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/run/source"
)

// pageReader parses what the pages' work needs of one item.
type pageReader struct {
	*Pages
	arena *doc.Arena
}

// read gives an item's documents, and keeps its bytes in buffer.
func (p pageReader) read(ctx context.Context, item source.Item, buffer *[]byte, memory *claim) (doc.Batch, error) {
	if item.Batch != nil {
		reading := dataset.Reading{Chapter: p.Selection.Chapter, Style: p.Style, Parse: p.batchParser(memory), RowProse: p.ReadProse}
		return item.Batch.Read(ctx, reading)
	}
	data, err := item.Read(ctx, *buffer)
	if err != nil {
		return nil, err
	}
	*buffer = data
	memory.use(parsingCost(data))
	parsed, err := p.parseItem(data, item)
	if err == nil && p.Check != nil {
		err = p.Check(parsed)
	}
	return doc.Batch{parsed}, err
}

func (p pageReader) parseItem(data []byte, item source.Item) (parsed *doc.Document, err error) {
	known := item.Identity
	if !item.IsText && known.File != "" && !p.OnlyProse && wikihtml.IsSavedArticle(data, known) {
		known.File = ""
	}
	if item.IsText {
		parsed, err = wikihtml.OfText(data, known)
	} else {
		parsed, err = p.parse(data, known)
	}
	if err != nil || p.OnlyProse || parsed.IsArticle() {
		return parsed, err
	}
	parsed.Digest = doc.DigestOf(known.Capture, data)
	if p.KeepSource {
		parsed.Source = data
	}
	return parsed, nil
}

// parseTables passes over the tables of a web page whose prose alone is wanted, if they would cost it.
func (p pageReader) parseTables(data []byte, known doc.Identity) (*doc.Document, error) {
	if p.OnlyProse && known.Capture.ID != "" {
		return wikihtml.Identify(data, known), nil
	}
	parsed, err := wikihtml.ParseKnown(data, known, p.arena)
	if err != nil && p.OnlyProse && known.File != "" && !errors.Is(err, wikihtml.ErrNotHTML) {
		return wikihtml.Identify(data, known), nil
	}
	return parsed, err
}

// batchParser parses the documents of a batch. They are worked on together, so they share one page's limits.
func (p pageReader) batchParser(memory *claim) func([]byte, doc.Identity) (*doc.Document, error) {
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

func (p pageReader) parse(data []byte, known doc.Identity) (*doc.Document, error) {
	parsed, err := p.parseTables(data, known)
	if err == nil && p.ReadLists {
		err = wikihtml.ReadLists(parsed, data)
	}
	if err == nil && p.ReadAbout && len(parsed.Tables)+len(parsed.Lists) > 0 {
		wikihtml.ReadAbout(parsed, data)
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
