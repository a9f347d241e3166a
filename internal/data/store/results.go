package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/record"
)

// Outcome is a step's result for a document, with a stamp that tells the step whether it still holds.
type Outcome struct {
	Stamp  string
	Result record.Result
}

// Outcomes are those of one batch: by step, and then by the document's ID.
type Outcomes map[string]map[string]Outcome

// Change is what one step has newly made of some of a batch's documents. The others keep their outcomes.
type Change struct {
	Batch Batch
	Step  string
	Put   map[string]Outcome // by ID
	Drop  []string           // the IDs of documents that now fail
}

// Outcomes reads what all steps have made of a batch.
func (s *Store) Outcomes(ctx context.Context, batch Batch) (Outcomes, error) {
	return fetch(ctx, s, func(t tx) (_ Outcomes, err error) {
		if batch.Kind == pageKind {
			if batch.id, err = t.number("SELECT id FROM batches WHERE title = ?", batch.title); err != nil {
				return nil, err
			}
		}
		return t.outcomes(batch.id)
	})
}

func (t tx) outcomes(batch int64) (Outcomes, error) {
	outcomes := Outcomes{}
	var step string
	var blob []byte
	return outcomes, t.each([]any{&step, &blob}, func() (err error) {
		outcomes[step], err = decodeOutcomes(blob)
		return err
	}, "SELECT step, data FROM results WHERE batch = ?", batch)
}

// Put stores changes in one transaction, and indexes their values and children in place of the older ones.
// A change rewrites all that its step has of its batch, so give each batch and step once.
// Documents that have been removed meanwhile are passed over.
func (s *Store) Put(ctx context.Context, changes ...Change) error {
	changes = slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return len(c.Put)+len(c.Drop) == 0 })
	if len(changes) == 0 {
		return nil
	}
	return s.write(ctx, func(t tx) error {
		for _, change := range changes {
			if err := t.put(change); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t tx) put(c Change) (err error) {
	if c.Batch.Kind == pageKind {
		if c.Batch.id, err = t.putPage(c.Batch); err != nil {
			return err
		}
	}
	var blob []byte
	err = t.row("DELETE FROM results WHERE batch = ? AND step = ? RETURNING data", c.Batch.id, c.Step).Scan(&blob)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	outcomes, err := decodeOutcomes(blob)
	if err != nil {
		return err
	}
	maps.Copy(outcomes, c.Put)
	for _, id := range c.Drop {
		delete(outcomes, id)
	}
	return t.putOutcomes(c.Batch, c.Step, outcomes)
}

func (t tx) putPage(page Batch) (int64, error) {
	id, err := t.number(`INSERT INTO batches (kind, size, title) VALUES (?, 1, ?)
		ON CONFLICT DO UPDATE SET size = 1 RETURNING id`, pageKind, page.title)
	if err != nil {
		return 0, err
	}
	return id, t.putContents(id, 1, pageLoad, encodeRoster([]member{{id: page.title}}), encodeFields(make([][]search.Field, 1)),
		encodeDerived([]derivedEntry{{id: page.title, title: page.title, url: page.url}}))
}

// putOutcomes stores those outcomes whose documents the batch has.
func (t tx) putOutcomes(batch Batch, step string, outcomes map[string]Outcome) error {
	var roster []byte
	err := t.row("SELECT roster FROM contents WHERE batch = ?", batch.id).Scan(&roster)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	members, err := decodeRoster(roster)
	if err != nil {
		return err
	}
	var kept []outcomeOf
	var children []derivedEntry
	for _, m := range members {
		outcome, ok := outcomes[m.id]
		if !ok {
			continue
		}
		kept = append(kept, outcomeOf{m.id, outcome})
		for _, child := range outcome.Result.Children {
			children = append(children, derivedEntry{id: child.ID, parent: m.id, url: batch.url, body: child.Body, values: child.Values})
		}
	}
	if len(kept) == 0 {
		return nil
	}
	result, err := t.number("INSERT INTO results (batch, step, data) VALUES (?, ?, ?) RETURNING id", batch.id, step, encodeOutcomes(kept))
	if err != nil {
		return err
	}
	for some := range slices.Chunk(children, batchEntries) {
		id, err := t.number(`INSERT INTO batches (kind, dataset, result)
			SELECT ?, dataset, ? FROM batches WHERE id = ? RETURNING id`, childKind, result, batch.id)
		if err == nil {
			err = t.putDerived(id, some)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// pruneResults drops the results of the documents that a batch has lost.
func (t tx) pruneResults(batch Batch) error {
	steps, err := list[string](t, "SELECT step FROM results WHERE batch = ? ORDER BY step", batch.id)
	for i := 0; i < len(steps) && err == nil; i++ {
		err = t.put(Change{Batch: batch, Step: steps[i]})
	}
	return err
}

// KeepSteps drops the outcomes of all steps but these.
func (s *Store) KeepSteps(ctx context.Context, steps []string) error {
	names, err := json.Marshal(append([]string{}, steps...))
	if err != nil {
		return err
	}
	const others = " FROM results WHERE step NOT IN (SELECT value FROM json_each(?))"
	stale, err := fetch(ctx, s, func(t tx) (int64, error) { return t.number("SELECT 1"+others, string(names)) })
	if stale == 0 {
		return err
	}
	return s.write(ctx, func(t tx) error { return t.exec("DELETE"+others, string(names)) })
}
