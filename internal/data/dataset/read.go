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

// Reading says how records become documents.
type Reading struct {
	Chapter  wiki.Chapter
	Style    value.Style
	RowProse bool // the rows that have sentences are also given one by one, as texts
	Parse    func(html []byte, known doc.Identity) (*doc.Document, error)
}

// Read gives a document for each record, or one for all rows. A record that cannot be parsed fails alone.
func (b *Batch) Read(ctx context.Context, reading Reading) (doc.Batch, error) {
	records, err := b.load(ctx)
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, errors.New("its documents were removed during the run")
	}
	if b.Kind == record.Row {
		rows, err := b.readRows(ctx, records, reading)
		if err != nil || !reading.RowProse {
			return doc.Batch{rows}, err
		}
		return append(doc.Batch{rows}, b.rowProse(records, reading)...), nil
	}
	documents := make(doc.Batch, len(records))
	for i := range records {
		d, err := reading.content(&records[i])
		if d == nil {
			d = reading.blank(doc.Object, records[i].Name())
		}
		d.Stored = b.stored(records[i:i+1], reading)
		d.Stored.Err = err
		documents[i] = d
	}
	return documents, nil
}

func (b *Batch) rowProse(rows []record.Record, reading Reading) (texts doc.Batch) {
	for i := range rows {
		prose := proseOfCells(rows[i].Cells)
		if prose == "" {
			continue
		}
		d, err := wikihtml.OfText([]byte(prose), doc.Identity{Chapter: reading.Chapter, File: rows[i].Name()})
		if err != nil {
			d = reading.blank(doc.Object, rows[i].Name())
		}
		d.Stored = b.stored(rows[i:i+1], reading)
		d.Stored.Err, d.Stored.IsRowProse = err, true
		texts = append(texts, d)
	}
	return texts
}

func (r Reading) blank(origin doc.Origin, name string) *doc.Document {
	return &doc.Document{Origin: origin, File: name, Chapter: r.Chapter, Language: r.Chapter.Language()}
}

func (b *Batch) stored(records []record.Record, reading Reading) doc.Stored {
	return doc.Stored{Dataset: b.Dataset, Batch: b.Name, Chapter: reading.Chapter, Records: records}
}

func (b *Batch) readRows(ctx context.Context, records []record.Record, reading Reading) (*doc.Document, error) {
	table, err := b.tableOf(ctx, records, reading)
	if err != nil {
		return nil, err
	}
	table.OfSheet.IsFirst = b.isFirst
	if len(b.sheet.batches) > 1 {
		table.OfSheet.Whole = func() []value.Tally {
			b.sheet.counted.Do(func() { b.sheet.count(context.WithoutCancel(ctx), reading, len(table.Columns)) })
			return b.sheet.tallies
		}
	}
	rows := reading.blank(doc.Rows, b.Name)
	rows.Title = b.Dataset
	rows.Tables = []*doc.Table{table}
	rows.Stored = b.stored(records, reading)
	return rows, nil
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
	table.OfSheet = doc.Sheet{Decimal: rows[0].Table.Decimal, Style: reading.Style}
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
	err = errors.Join(err, lib.Close())
	if err != nil || len(rows) == 0 {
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
			reader.Tally(s.tallies, reading.blank(doc.Rows, b.Name), table)
		}
	}
}

// content is nil for a record without HTML or text.
func (r Reading) content(d *record.Record) (*doc.Document, error) {
	known := doc.Identity{Chapter: r.Chapter, File: d.Name()}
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
