package dataset

import (
	"context"
	"errors"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/totals"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// Reading says how documents become pages.
type Reading struct {
	Chapter wiki.Chapter
	Said    value.Style
	Parse   func(html []byte, known doc.Identity) (*doc.Document, error)
}

// Page reads the batch. A document that cannot be parsed fails alone.
func (b *Batch) Page(ctx context.Context, reading Reading) (*doc.Document, error) {
	documents, err := b.load(ctx)
	if err != nil {
		return nil, err
	}
	p := b.emptyPage(reading)
	if p.Added.Documents = documents; b.Kind == record.Row {
		return p, b.readRows(ctx, p, reading)
	}
	for i := range documents {
		part, err := reading.part(&documents[i])
		if p.Added.Parts = append(p.Added.Parts, doc.Part{Document: part, Err: err}); part != nil {
			p.Tables, p.Lists = append(p.Tables, part.Tables...), append(p.Lists, part.Lists...)
		}
	}
	return p, nil
}

func (b *Batch) emptyPage(reading Reading) *doc.Document {
	return &doc.Document{Origin: doc.Rows, Title: b.Dataset, File: b.Name, Chapter: reading.Chapter, Language: reading.Chapter.Language(), Added: &doc.Added{IsFirst: b.isFirst}}
}

func (b *Batch) readRows(ctx context.Context, p *doc.Document, reading Reading) error {
	table, err := b.tableOf(ctx, p.Added.Documents, reading)
	if table == nil {
		return err
	}
	if p.Tables = []*doc.Table{table}; len(b.sheet.batches) > 1 {
		table.OfSheet.Whole = func() []value.Tally {
			b.sheet.counted.Do(func() { b.sheet.count(context.WithoutCancel(ctx), reading, len(table.Columns)) })
			return b.sheet.tallies
		}
	}
	return nil
}

// tableOf is nil for no rows. Its section is the dataset, so that rules do not depend on the names of files and sheets.
func (b *Batch) tableOf(ctx context.Context, rows []record.Record, reading Reading) (*doc.Table, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	foot, err := b.sheet.foot(context.WithoutCancel(ctx))
	if err != nil {
		return nil, err
	}
	table, err := plainTable(rows)
	if err != nil {
		return nil, err
	}
	table.Section.Path = []string{rows[0].Dataset}
	table.Form = doc.SheetForm
	table.OfSheet = doc.Sheet{Decimal: rows[0].Table.Decimal, Said: reading.Said}
	table.OfSheet.GoesOn = b != b.sheet.batches[0]
	kinds := make([]doc.Kind, len(rows))
	for i := range rows {
		kinds[i] = foot[rows[i].ID]
	}
	totals.SetAside(table, kinds)
	return table, nil
}

func plainTable(rows []record.Record) (*doc.Table, error) {
	cells := make([][]string, len(rows))
	for i := range rows {
		cells[i] = rows[i].Cells
	}
	return doc.PlainTable(rows[0].Table.Headers, cells)
}

// foot gives the kinds of the totals and notes at the sheet's end, by ID. After an edit they may lie in any batch.
func (s *sheet) foot(ctx context.Context) (map[string]doc.Kind, error) {
	s.footFound.Do(func() { s.footKinds, s.footErr = findFoot(ctx, s.batches[0]) })
	return s.footKinds, s.footErr
}

func findFoot(ctx context.Context, b *Batch) (map[string]doc.Kind, error) {
	lib, err := store.Open(ctx, b.store)
	if err != nil {
		return nil, err
	}
	rows, err := lib.LastRows(ctx, b.Table, totals.FootRows)
	if err = errors.Join(err, lib.Close()); err != nil || len(rows) == 0 {
		return nil, err
	}
	table, err := plainTable(rows)
	if err != nil {
		return nil, err
	}
	kinds := map[string]doc.Kind{}
	for i, kind := range totals.Foot(table) {
		if kind != "" {
			kinds[rows[i].ID] = kind
		}
	}
	return kinds, nil
}

// count passes over a batch that cannot be read, which fails by itself.
func (s *sheet) count(ctx context.Context, reading Reading, columns int) {
	s.tallies = make([]value.Tally, columns)
	var reader column.Reader
	for _, b := range s.batches {
		rows, _ := b.load(ctx)
		if table, _ := b.tableOf(ctx, rows, reading); table != nil {
			reader.Tally(s.tallies, b.emptyPage(reading), table)
		}
	}
}

func (r Reading) part(d *record.Record) (*doc.Document, error) {
	known := doc.Identity{Chapter: r.Chapter, File: d.Dataset + "/" + d.ID}
	html, text := d.Body, ""
	if d.Kind == record.JSON {
		html, text = contentOf(d.Body)
	}
	if len(html) > 0 {
		if wikihtml.ReadHead(html).Chapter() != "" { // a saved article
			known.File = ""
		}
		parsed, err := r.Parse(html, known)
		if !errors.Is(err, wikihtml.ErrNotHTML) {
			return parsed, err
		}
		text = string(html)
	}
	if text == "" {
		return nil, nil
	}
	return wikihtml.OfText([]byte(text), known)
}
