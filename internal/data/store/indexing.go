package store

import (
	"context"
	"errors"
	"slices"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/record"
)

// A search pays for each segment, and a change for the size of one. So small batches share a segment until it has
// so much load, which is about its bytes as they are stored.
const (
	entryLoad   = 512 // at least
	segmentLoad = batchEntries * entryLoad
	pageLoad    = 4 << 10 // a guess, since a page's results come later
)

// join gives a batch a segment, unless it has one.
func (t tx) join(batch int64, load int) error {
	if has, err := t.number("SELECT coalesce(segment, 0) FROM batches WHERE id = ?", batch); has != 0 || err != nil {
		return err
	}
	segment, err := t.number(`UPDATE segments SET load = load + ?2, stale = 1 WHERE load + ?2 <= ?3 AND id =
		(SELECT max(s.id) FROM batches b JOIN segments s ON s.dataset IS b.dataset AND s.kind = b.kind WHERE b.id = ?1) RETURNING id`, batch, load, segmentLoad)
	if segment == 0 && err == nil {
		segment, err = t.number("INSERT INTO segments (dataset, kind, load) SELECT dataset, kind, ? FROM batches WHERE id = ? RETURNING id", load, batch)
	}
	if err != nil {
		return err
	}
	return t.exec("UPDATE batches SET segment = ? WHERE id = ?", segment, batch)
}

// Index indexes what additions with More have left, and erases the traces of the documents that they dropped.
func (l *Store) Index(ctx context.Context) error {
	if l.mustErase.Swap(false) {
		return l.erase(ctx, false)
	}
	return l.write(ctx, func(tx) error { return nil })
}

var errStale = errors.New("the index is behind")

// fetchIndexed is fetch for what reads the index.
func fetchIndexed[Result any](ctx context.Context, l *Store, do func(tx) (Result, error)) (Result, error) {
	result, err := fetch(ctx, l, func(t tx) (none Result, _ error) {
		if stale, err := t.number("SELECT id FROM segments WHERE stale"); err != nil {
			return none, err
		} else if stale != 0 {
			return none, errStale
		}
		return do(t)
	})
	if errors.Is(err, errStale) {
		err = l.writeUnindexed(ctx, func(t tx) (err error) {
			if err = t.index(); err == nil {
				result, err = do(t)
			}
			return err
		})
	}
	return result, err
}

// index makes anew the segments whose batches or results have changed.
func (t tx) index() error {
	stale, err := list[int64](t, "SELECT id FROM segments WHERE stale ORDER BY id")
	for i := 0; i < len(stale) && err == nil; i++ {
		err = t.indexSegment(stale[i])
	}
	return err
}

func (t tx) indexSegment(id int64) error {
	shelves, err := t.shelves("b.segment = ?", id)
	if err != nil {
		return err
	} else if len(shelves) == 0 {
		return t.exec("DELETE FROM segments WHERE id = ?", id)
	}
	var builder search.Builder
	var places []place
	var fields []search.Field
	keys := keyCache{}
	for _, s := range shelves {
		found, err := s.values(everyID)
		if err != nil {
			return err
		}
		for slot := range s.len() {
			values := found[s.idAt(slot)]
			if s.kind == pageKind && len(values) == 0 { // a page counts once a step has found values in it
				continue
			}
			fields = s.appendContent(fields[:0], slot)
			if s.records != nil {
				values = appendValues(values, s.step, s.records[slot].values)
				fields = append(fields, search.Field{Text: s.records[slot].title}, search.Field{Text: s.records[slot].section})
			}
			fields = keys.overlay(fields, values)
			builder.Add(len(places), fields)
			places = append(places, place{s.id, slot})
		}
		if s.kind == record.Row {
			builder.EndTable()
		}
	}
	return t.putSegment(id, places, builder.Segment())
}

// keyCache spares folding the same few names for each entry.
type keyCache map[string]string

func (k keyCache) of(name string) string {
	key, known := k[name]
	if !known {
		key = search.Key(name)
		k[name] = key
	}
	return key
}

// overlay adds steps' values to an entry's own fields. An own field of the same name is then only searched for words.
func (k keyCache) overlay(fields []search.Field, values []Value) []search.Field {
	own := len(fields)
	keys := make([]string, 0, 16)
	for i, v := range values {
		fields = append(fields, search.Field{Name: v.Field, Text: v.Text})
		if i == 0 || v.Field != values[i-1].Field {
			keys = append(keys, k.of(v.Field))
		}
	}
	for i := 0; i < own && len(keys) > 0; i++ {
		if slices.Contains(keys, k.of(fields[i].Name)) {
			fields[i].Name = ""
		}
	}
	return fields
}

func (t tx) putSegment(id int64, places []place, segment search.Segment) error {
	err := t.exec(`DELETE FROM blocks WHERE segment = ?1; DELETE FROM columns WHERE segment = ?1;
		REPLACE INTO vocabulary (rowid, words) VALUES (?1, ?2)`, id, string(segment.Vocabulary))
	if err == nil {
		err = t.exec("UPDATE segments SET stale = 0, size = ? WHERE id = ?", len(places), id)
	}
	if err == nil {
		err = t.exec("REPLACE INTO places VALUES (?, ?)", id, encodePlaces(places))
	}
	for i := 0; i < len(segment.Blocks) && err == nil; i++ {
		block := segment.Blocks[i]
		err = t.exec("INSERT INTO blocks VALUES (?, ?, ?, ?)", id, block.First, block.Last, block.Data)
	}
	for i := 0; i < len(segment.Columns) && err == nil; i++ {
		c := segment.Columns[i]
		err = t.exec("INSERT INTO columns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, search.Key(c.Name), c.Name, c.Filled, c.Distinct, c.Numbers, c.Dates, c.Amounts, c.Values)
	}
	return err
}

// places tells where the entries of hits lie.
func (t tx) places(hits []hit) ([]place, error) {
	bySegment := map[int64][]place{}
	places := make([]place, len(hits))
	for i, h := range hits {
		if bySegment[h.segment] == nil {
			var blob []byte
			err := t.row("SELECT data FROM places WHERE segment = ?", h.segment).Scan(&blob)
			if err == nil {
				bySegment[h.segment], err = decodePlaces(blob)
			}
			if err != nil {
				return nil, err
			}
		}
		if h.slot >= len(bySegment[h.segment]) {
			return nil, wire.ErrDamaged
		}
		places[i] = bySegment[h.segment][h.slot]
	}
	return places, nil
}
