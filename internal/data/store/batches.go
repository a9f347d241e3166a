package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/record"
)

// A batch ends at so many entries, or once they have so many bytes.
const (
	batchEntries = 1000
	rowBytes     = 2 << 20
	batchCells   = 200_000   // each takes about 1 kB while it is extracted
	bodyBytes    = 256 << 10 // less, since steps take longer over a page than over a row
)

// The kinds of batch beside those of documents. Stores hold these numbers.
const (
	pageKind      record.Kind = 101
	childKind     record.Kind = 102
	extractedKind record.Kind = 103
	sheetsKind    record.Kind = 104 // findings of extracted.Sheets
)

// Batch is consecutive documents of one kind and one file, or else a Wikipedia page.
type Batch struct {
	Dataset string
	Kind    record.Kind
	File    string
	Len     int
	Table   int64 // the same for all batches of one sheet of one file; 0 unless they are rows

	DatasetNumber int64 // an older dataset has a lower one

	id         int64
	title, url string
}

// Page is the batch that holds the results of a Wikipedia page. Its one document's ID is the title.
func Page(title, url string) Batch { return Batch{Kind: pageKind, Len: 1, title: title, url: url} }

// Batches lists a dataset's documents in the order of adding, up to its limit. If most is above 0, it is a further limit.
func (s *Store) Batches(ctx context.Context, dataset string, most int) ([]Batch, error) {
	return fetch(ctx, s, func(t tx) ([]Batch, error) {
		id, err := t.dataset(dataset)
		if err != nil {
			return nil, err
		}
		left, errLimit := t.number("SELECT coalesce(most, 1 << 62) FROM datasets WHERE id = ?", id)
		batches, err := t.batches("b.dataset = ?", id)
		if most > 0 {
			left = min(left, int64(most))
		}
		for i := range batches {
			batches[i].Len = int(min(int64(batches[i].Len), left))
			left -= int64(batches[i].Len)
		}
		return slices.DeleteFunc(batches, func(b Batch) bool { return b.Len == 0 }), cmp.Or(errLimit, err)
	})
}

// batches lists the batches of documents that meet a condition.
func (t tx) batches(condition string, args ...any) ([]Batch, error) {
	var b Batch
	return collect(t, &b, []any{&b.id, &b.DatasetNumber, &b.Dataset, &b.Kind, &b.File, &b.Len, &b.Table}, `
		SELECT b.id, d.id, d.name, kind, path, size, coalesce(sheet, 0)
		FROM batches b JOIN files f ON f.id = b.file JOIN datasets d ON d.id = b.dataset WHERE `+condition+" ORDER BY b.id", args...)
}

// Load reads a batch's documents. There are fewer than it says if some have been removed since it was listed.
func (s *Store) Load(ctx context.Context, batch Batch) ([]record.Record, error) {
	documents, err := fetch(ctx, s, func(t tx) ([]record.Record, error) { return t.documents(batch) })
	return documents[:min(len(documents), batch.Len)], err
}

func (t tx) documents(batch Batch) ([]record.Record, error) {
	var roster, data, headers []byte
	var table record.Table
	err := t.row(`SELECT roster, data, coalesce(name, ''), coalesce(mark, 0), headers
		FROM contents LEFT JOIN sheets ON id = ? WHERE batch = ?`, batch.Table, batch.id).
		Scan(&roster, &data, &table.Sheet, &table.Decimal, &headers)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	shared := record.Record{Dataset: batch.Dataset, Kind: batch.Kind, File: batch.File}
	if batch.Kind == record.Row {
		shared.Table = &table
		if shared.Table.Headers, err = decodeTexts(headers); err != nil {
			return nil, err
		}
	}
	return decodeDocuments(shared, roster, data)
}

// eachMember visits the documents of a dataset, or of all for 0, without reading their content.
func (t tx) eachMember(dataset int64, visit func(batch int64, slot int, m member)) error {
	var batch int64
	var roster []byte
	return t.each([]any{&batch, &roster}, func() error {
		members, err := decodeRoster(roster)
		for slot, m := range members {
			visit(batch, slot, m)
		}
		return err
	}, "SELECT id, roster FROM batches JOIN contents ON batch = id WHERE file AND ? IN (0, dataset) ORDER BY id", dataset)
}

// Document finds a document by its ID or the start of it, with or without "dataset/" before it, whatever the limits.
// The batch is for its results.
func (s *Store) Document(ctx context.Context, reference string) (doc record.Record, batch Batch, err error) {
	err = s.read(ctx, func(t tx) error {
		at, err := t.locate(reference)
		if err == nil {
			doc, batch, err = t.document(at)
		}
		return err
	})
	return doc, batch, err
}

// place is where an entry lies.
type place struct {
	batch int64
	slot  int
}

func (t tx) batchDocuments(id int64) ([]record.Record, Batch, error) {
	batches, err := t.batches("b.id = ?", id)
	if err != nil || len(batches) == 0 {
		return nil, Batch{}, cmp.Or(err, ErrNotFound)
	}
	documents, err := t.documents(batches[0])
	return documents, batches[0], err
}

func (t tx) document(at place) (record.Record, Batch, error) {
	documents, batch, err := t.batchDocuments(at.batch)
	if err != nil || at.slot >= len(documents) {
		return record.Record{}, Batch{}, cmp.Or(err, ErrNotFound)
	}
	return documents[at.slot], batch, nil
}

func (t tx) locate(reference string) (place, error) {
	var found []place
	if name, id, ok := strings.Cut(reference, "/"); ok { // an ID may have a slash of its own
		dataset, err := t.dataset(name)
		if err == nil {
			found, err = t.matching(dataset, id)
		}
		if err != nil && !errors.Is(err, ErrNotFound) {
			return place{}, err
		}
	}
	if len(found) == 0 {
		var err error
		if found, err = t.matching(0, reference); err != nil {
			return place{}, err
		}
	}
	switch len(found) {
	case 0:
		return place{}, fmt.Errorf("the document %q is %w; `wikitab search` shows IDs", reference, ErrNotFound)
	case 1:
		return found[0], nil
	}
	var names []string
	for _, at := range found[:min(len(found), 3)] {
		doc, _, err := t.document(at)
		if err != nil {
			return place{}, err
		}
		names = append(names, doc.Dataset+"/"+doc.ID)
	}
	return place{}, fmt.Errorf("%q could be %s, such as %s", reference, message.Count(len(found), "document"), strings.Join(names, ", "))
}

// matching gives the documents with an ID or, if there are none, those whose IDs start with it.
func (t tx) matching(dataset int64, id string) ([]place, error) {
	var whole, started []place
	err := t.eachMember(dataset, func(batch int64, slot int, m member) {
		if m.id == id {
			whole = append(whole, place{batch, slot})
		} else if id != "" && strings.HasPrefix(m.id, id) {
			started = append(started, place{batch, slot})
		}
	})
	if len(whole) > 0 {
		return whole, err
	}
	return started, err
}
