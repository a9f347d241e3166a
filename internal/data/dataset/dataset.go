// Package dataset reads the records of a store as documents, so that one pipeline takes them and pages alike.
package dataset

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// All stands for all datasets of a store.
const All = store.All

// Batch is documents that are read at once.
type Batch struct {
	store.Batch
	Name  string // no other has it
	Limit int    // of its dataset, if that leaves documents out; else 0

	store   string
	isFirst bool   // of its dataset's batches of its kind
	sheet   *sheet // nil unless it is rows
}

// sheet is the batches of one table, and what its columns look like as a whole.
type sheet struct {
	batches []*Batch
	counted sync.Once
	tallies []value.Tally

	footFound sync.Once
	footKinds map[string]doc.Kind
	footErr   error
}

// List gives the batches of some datasets, with at most limit documents of each unless that is 0.
// The notices say which of the store's documents are left out, and why.
func List(ctx context.Context, storePath string, names []string, limit int) (batches []*Batch, notices []string, err error) {
	lib, err := store.Open(ctx, storePath)
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, lib.Close()) }()
	datasets, err := lib.Datasets(ctx)
	if err != nil {
		return nil, nil, err
	}
	chosen := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == All })
	var others []string
	limits := map[string]int{}
	for _, d := range datasets {
		if slices.Contains(names, All) && !slices.Contains(chosen, d.Name) {
			chosen = append(chosen, d.Name)
		}
		if !slices.Contains(chosen, d.Name) {
			others = append(others, d.Name)
		} else if d.Processed() < d.Documents {
			limits[d.Name] = d.Processed()
			const limited = "The dataset %s is limited to %s of its %s; `wikitab datasets limit %[1]s none` lifts that."
			notices = append(notices, fmt.Sprintf(limited,
				d.Name, message.Number(d.Processed()), message.Count(d.Documents, "document")))
		}
	}
	if len(others) > 0 {
		notices = append(notices, "The store's other datasets are not read: "+message.Shorten(strings.Join(others, ", "), 200))
	}
	sheets := map[int64]*sheet{}
	for _, name := range chosen {
		stored, err := lib.Batches(ctx, name, limit)
		if err != nil {
			return nil, nil, err
		}
		before, seen := 0, map[record.Kind]bool{}
		for _, s := range stored {
			b := &Batch{Batch: s, Name: name, Limit: limits[name], store: storePath, isFirst: !seen[s.Kind]}
			seen[s.Kind] = true
			if len(stored) > 1 {
				b.Name += fmt.Sprintf(" (%d to %d)", before+1, before+s.Len)
			}
			if s.Kind == record.Row {
				if sheets[s.Table] == nil {
					sheets[s.Table] = &sheet{}
				}
				b.sheet = sheets[s.Table]
				b.sheet.batches = append(b.sheet.batches, b)
			}
			batches = append(batches, b)
			before += s.Len
		}
	}
	return batches, notices, nil
}

// Find gives the batch that has a document, and the document's whole ID.
func Find(ctx context.Context, storePath, reference string) (*Batch, string, error) {
	lib, err := store.Open(ctx, storePath)
	if err != nil {
		return nil, "", err
	}
	found, stored, err := lib.Document(ctx, reference)
	if err = errors.Join(err, lib.Close()); err != nil {
		return nil, "", err
	}
	// Its table's other batches decide the types, as they do in a run.
	batches, _, err := List(ctx, storePath, []string{found.Dataset}, 0)
	if at := slices.IndexFunc(batches, func(b *Batch) bool { return b.Batch == stored }); at >= 0 {
		return batches[at], found.ID, err
	}
	alone := &Batch{Batch: stored, Name: found.Dataset, store: storePath} // past the dataset's limit
	alone.sheet = &sheet{batches: []*Batch{alone}}
	return alone, found.ID, err
}

// Store is the path of the store that has the batch.
func (b *Batch) Store() string { return b.store }

// load holds the store open no longer than it must, so a list needs no closing.
func (b *Batch) load(ctx context.Context) ([]record.Record, error) {
	lib, err := store.Open(ctx, b.store)
	if err != nil {
		return nil, err
	}
	documents, err := lib.Load(ctx, b.Batch)
	return documents, errors.Join(err, lib.Close())
}
