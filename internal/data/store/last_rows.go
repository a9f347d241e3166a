package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/record"
)

// LastRows gives up to so many rows from the end of a Batch's Table, in the order of their lines.
// It gives no more than a batch could hold.
func (l *Store) LastRows(ctx context.Context, table int64, most int) ([]record.Record, error) {
	return fetch(ctx, l, func(t tx) ([]record.Record, error) {
		last, err := t.lastPlaces(table, most)
		if err != nil {
			return nil, err
		}
		var rows, documents []record.Record
		var loaded Batch
		for size, cells := 0, 0; len(last) > 0 && size < rowBytes && cells < batchCells; last = last[1:] {
			if loaded.id != last[0].batch {
				if documents, loaded, err = t.batchDocuments(last[0].batch); err != nil {
					return nil, err
				}
			}
			row := documents[last[0].slot]
			row.ID = strings.Clone(row.ID) // so that it does not hold the batch's roster in memory
			rows = append(rows, row)
			size += Size(row)
			cells += len(row.Cells)
		}
		slices.Reverse(rows)
		return rows, nil
	})
}

// lastPlaces starts with the last line.
func (t tx) lastPlaces(table int64, most int) ([]held, error) {
	var last []held
	var batch int64
	var roster []byte
	err := t.each([]any{&batch, &roster}, func() error {
		members, err := decodeRoster(roster)
		for slot, m := range slices.Backward(members) {
			if len(last) < most || m.line > int(last[most-1].line) {
				last = append(last, held{batch: batch, slot: int16(slot), line: int32(m.line)})
			}
		}
		slices.SortStableFunc(last, func(a, b held) int { return cmp.Compare(b.line, a.line) })
		last = last[:min(len(last), most)]
		return err
	}, "SELECT id, roster FROM batches JOIN contents ON batch = id WHERE sheet = ? ORDER BY id DESC", table)
	return last, err
}
