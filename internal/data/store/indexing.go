package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// A search pays for each segment, and a change for the size of one. So small batches share a segment until it has
// so much load, which is about its bytes as they are stored.
const (
	entryLoad   = 512 // at least
	segmentLoad = batchEntries * entryLoad
	pageLoad    = 4 << 10 // a guess, since a page's results come later
)

// assignSegment gives a batch a segment, unless it has one.
func (t tx) assignSegment(batch int64, load int) error {
	if has, err := t.number("SELECT coalesce(segment, 0) FROM batches WHERE id = ?", batch); has != 0 || err != nil {
		return err
	}
	segment, err := t.number(`UPDATE segments SET load = load + ?2, stale = 1 WHERE load + ?2 <= ?3 AND id =
		(SELECT max(s.id) FROM batches b JOIN segments s ON s.dataset IS b.dataset AND s.kind = b.kind WHERE b.id = ?1)
		RETURNING id`, batch, load, segmentLoad)
	if segment == 0 && err == nil {
		segment, err = t.number(`INSERT INTO segments (dataset, kind, load)
			SELECT dataset, kind, ? FROM batches WHERE id = ? RETURNING id`, load, batch)
	}
	if err != nil {
		return err
	}
	return t.exec("UPDATE batches SET segment = ? WHERE id = ?", segment, batch)
}

// Index indexes what additions with More have left, and erases the traces of the documents that they dropped.
func (s *Store) Index(ctx context.Context) error {
	if s.mustErase.Swap(false) {
		return s.erase(ctx, false)
	}
	return s.write(ctx, func(tx) error { return nil })
}

var errStale = errors.New("the index is behind")

// fetchIndexed is fetch for what reads the index.
func fetchIndexed[Result any](ctx context.Context, s *Store, do func(tx) (Result, error)) (Result, error) {
	result, err := fetch(ctx, s, func(t tx) (none Result, _ error) {
		if stale, err := t.number("SELECT id FROM segments WHERE stale"); err != nil {
			return none, err
		} else if stale != 0 {
			return none, errStale
		}
		return do(t)
	})
	if errors.Is(err, errStale) {
		err = s.writeUnindexed(ctx, func(t tx) (err error) {
			if err = t.index(); err == nil {
				result, err = do(t)
			}
			return err
		})
	}
	return result, err
}

// index makes anew the segments whose batches, results or locale have changed.
func (t tx) index() error {
	stale, err := list[int64](t, "SELECT id FROM segments WHERE stale ORDER BY id")
	if err != nil || len(stale) == 0 {
		return err
	}
	locale, err := t.locale()
	if err != nil {
		return err
	}
	sheets := &search.SheetReader{Locale: locale}
	for done, id := range stale {
		if t.indexing != nil {
			t.indexing(float64(done) / float64(len(stale)))
		}
		if err := t.indexSegment(id, sheets); err != nil {
			return err
		}
	}
	return nil
}

func (t tx) indexSegment(id int64, sheets *search.SheetReader) error {
	batches, err := t.loadBatches("b.segment = ? AND NOT hidden", id)
	if err != nil {
		return err
	}
	if used, err := t.number("SELECT id FROM batches WHERE segment = ?", id); err != nil || used == 0 {
		return cmp.Or(err, t.exec("DELETE FROM segments WHERE id = ?", id))
	}
	var builder search.Builder
	var places []place
	var fields []search.Field
	keys := search.Keys{}
	for _, b := range batches {
		found, err := b.values(everyID)
		if err == nil && b.kind == record.Row && b.len() > 0 {
			b.amounts, err = sheets.Amounts(b.sheet, b.documents, func() ([]value.Tally, error) {
				return t.evidence(b.sheet, len(b.documents[0].Table.Headers), sheets.Locale)
			})
		}
		if err != nil {
			return err
		}
		for slot := range b.len() {
			values := found[b.idAt(slot)]
			if b.kind == pageKind && len(values) == 0 { // a page counts once a step has found values in it
				continue
			}
			fields = b.appendIndexed(fields[:0], slot, values, keys)
			builder.Add(len(places), fields)
			places = append(places, place{b.id, slot})
		}
	}
	return t.putSegment(id, places, builder.Segment(sheets.Locale))
}

// appendIndexed adds all by which an entry is found, given the values that steps have found in it.
func (b *loadedBatch) appendIndexed(fields []search.Field, slot int, values []Value, keys search.Keys) []search.Field {
	if b.kind == sheetsKind {
		return b.findings[slot].AppendSheetFields(fields)
	}
	if b.findings != nil {
		return b.findings[slot].AppendFields(fields, keys)
	}
	fields = b.appendContent(fields, slot)
	if b.derived != nil {
		values = appendValues(values, b.step, b.derived[slot].values)
		fields = append(fields, search.Field{Text: b.derived[slot].title})
	}
	return overlay(fields, values, keys)
}

// overlay adds steps' values to an entry's own fields. An own field of the same name is then only searched for words.
func overlay(fields []search.Field, values []Value, known search.Keys) []search.Field {
	own := len(fields)
	keys := make([]string, 0, 16)
	for i, v := range values {
		amount := search.PlainAmount(v.Text) // a step has typed its numbers and dates, and writes them as XML Schema does
		fields = append(fields, search.Field{Name: v.Field, Text: v.Text, Amount: amount, IsTyped: amount.Scale != search.NoScale})
		if i == 0 || v.Field != values[i-1].Field {
			keys = append(keys, known.Of(v.Field))
		}
	}
	for i := 0; i < own && len(keys) > 0; i++ {
		if slices.Contains(keys, known.Of(fields[i].Name)) {
			fields[i].Name = ""
		}
	}
	return fields
}

func (t tx) putSegment(id int64, places []place, segment search.Segment) error {
	err := t.exec(`DELETE FROM blocks WHERE segment = ?1; DELETE FROM columns WHERE segment = ?1;
		UPDATE segments SET stale = 0, size = ?2 WHERE id = ?1; REPLACE INTO places VALUES (?1, ?3);
		REPLACE INTO summaries VALUES (?1, ?4)`,
		id, len(places), encodePlaces(places), segment.Summaries)
	if err != nil {
		return err
	}
	for _, block := range segment.Blocks {
		if err := t.exec("INSERT INTO blocks VALUES (?, ?, ?, ?)", id, block.First, block.Last, block.Data); err != nil {
			return err
		}
	}
	for _, c := range segment.Columns {
		if err := t.exec("INSERT INTO columns VALUES (?, ?, ?, ?)", id, c.Key, c.Amounts, c.Values); err != nil {
			return err
		}
	}
	return nil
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
