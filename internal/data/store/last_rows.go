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
func (s *Store) LastRows(ctx context.Context, table int64, most int) ([]record.Record, error) {
	return fetch(ctx, s, func(t tx) ([]record.Record, error) {
		last, err := t.lastPlaces(table, most)
		if err != nil {
			return nil, err
		}
		var rows, documents []record.Record
		var loaded Batch
		size, cells := 0, 0
		for _, at := range last {
			if size >= rowBytes || cells >= batchCells {
				break
			}
			if loaded.id != at.batch {
				if documents, loaded, err = t.batchDocuments(at.batch); err != nil {
					return nil, err
				}
			}
			row := documents[at.slot]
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
func (t tx) lastPlaces(table int64, most int) ([]recordRef, error) {
	var last []recordRef
	var batch int64
	var roster []byte
	err := t.each([]any{&batch, &roster}, func() error {
		members, err := decodeRoster(roster)
		for slot, m := range slices.Backward(members) {
			if len(last) < most || m.line > int(last[most-1].line) {
				last = append(last, recordRef{batch: batch, slot: int16(slot), line: int32(m.line)})
			}
		}
		slices.SortStableFunc(last, func(a, b recordRef) int { return cmp.Compare(b.line, a.line) })
		last = last[:min(len(last), most)]
		return err
	}, "SELECT id, roster FROM batches JOIN contents ON batch = id WHERE sheet = ? ORDER BY id DESC", table)
	return last, err
}
