package store

import (
	"cmp"
	"database/sql"
	"slices"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

// putDocuments fills a batch.
func (t tx) putDocuments(batch int64, documents []record.Record, roster []member) error {
	var contents [][]search.Field
	for _, doc := range documents {
		if doc.Kind != record.Row { // whose cells are its fields
			contents = append(contents, contentFields(doc))
		}
	}
	fields, data := encodeFields(contents), encodeDocuments(documents)
	load := len(fields)
	if contents == nil {
		load = len(data)
	}
	return t.putContents(batch, len(documents), load, encodeRoster(roster), fields, data)
}

// putDerived fills a batch.
func (t tx) putDerived(batch int64, records []derivedEntry) error {
	contents := make([][]search.Field, len(records))
	for i, r := range records {
		if len(r.body) > 0 {
			contents[i] = appendObject(nil, r.body)
		}
	}
	fields, data := encodeFields(contents), encodeDerived(records)
	return t.putContents(batch, len(records), len(fields)+len(data), nil, fields, data)
}

func (t tx) putContents(batch int64, size, load int, roster, fields, data []byte) error {
	if err := t.exec("UPDATE batches SET size = ? WHERE id = ?", size, batch); err != nil {
		return err
	}
	if err := t.exec("REPLACE INTO contents VALUES (?, ?, ?, ?)", batch, roster, fields, data); err != nil {
		return err
	}
	return t.assignSegment(batch, max(load, size*entryLoad))
}

// loadedBatch is what a search shows of a batch, in memory. Its documents lack their bodies.
type loadedBatch struct {
	id        int64
	kind      record.Kind
	documents []record.Record
	sheet     int64             // of rows
	amounts   [][]search.Amount // of rows that are being indexed, by column and slot
	derived   []derivedEntry
	findings  []extracted.Finding
	contents  [][]search.Field // by slot, except of rows and findings
	results   []storedResult   // in the order of the steps' names
	step      string           // that made the children
	parents   int64            // their batch
}

type storedResult struct {
	step string
	data []byte
}

// loadBatches reads the batches b that meet a condition on a number.
func (t tx) loadBatches(condition string, number int64) (batches []*loadedBatch, _ error) {
	var next loadedBatch
	var shared record.Record
	var table record.Table
	var headers, roster, fields, data sql.RawBytes
	into := []any{
		&next.id, &next.kind, &next.step, &next.parents, &shared.Dataset, &shared.File,
		&next.sheet, &table.Sheet, &table.Decimal, &headers, &roster, &fields, &data,
	}
	byID := map[int64]*loadedBatch{}
	err := t.each(into, func() error {
		b, first := next, shared
		batches = append(batches, &b)
		byID[b.id] = &b
		first.Kind = b.kind
		var errContents, errHeaders, err error
		b.contents, errContents = decodeFields(fields)
		switch b.kind {
		case record.Row:
			first.Table = new(table)
			first.Table.Headers, errHeaders = decodeTexts(headers)
			b.documents, err = decodeDocuments(first, roster, data)
		case record.HTML, record.JSON:
			b.documents, err = decodeMembers(first, roster)
		case extractedKind, sheetsKind:
			b.findings, err = unpackList(data, extracted.Read)
			return err
		default:
			b.derived, err = decodeDerived(data)
		}
		if b.kind != record.Row && len(b.contents) != b.len() {
			return wire.ErrDamaged
		}
		return cmp.Or(errContents, errHeaders, err)
	}, `SELECT b.id, b.kind, coalesce(step, ''), coalesce(r.batch, 0), coalesce(d.name, ''), coalesce(path, ''),
			coalesce(sheet, 0), coalesce(h.name, ''), coalesce(mark, 0), headers,
			roster, c.fields, iif(b.file AND sheet IS NULL, NULL, c.data)
		FROM batches b CROSS JOIN contents c ON c.batch = b.id
		LEFT JOIN results r ON r.id = result LEFT JOIN datasets d ON d.id = b.dataset
		LEFT JOIN files f ON f.id = b.file LEFT JOIN sheets h ON h.id = sheet WHERE `+condition+" ORDER BY b.id", number)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(batches, func(b *loadedBatch) bool { return b.findings == nil }) { // no step runs on findings
		return batches, nil
	}
	var batch int64
	var result storedResult
	return batches, t.each([]any{&batch, &result.step, &result.data}, func() error {
		if b := byID[batch]; b != nil {
			b.results = append(b.results, result)
		}
		return nil
	}, "SELECT b.id, step, data FROM batches b CROSS JOIN results ON batch = b.id WHERE "+condition+" ORDER BY b.id, step", number)
}

func (t tx) loadBatch(id int64) (*loadedBatch, error) {
	batches, err := t.loadBatches("b.id = ?", id)
	if len(batches) == 0 {
		return nil, cmp.Or(err, errNoEntry)
	}
	return batches[0], err
}

func (b *loadedBatch) len() int { return len(b.documents) + len(b.derived) + len(b.findings) }

func (b *loadedBatch) idAt(slot int) string {
	if b.findings != nil {
		return b.findings[slot].ID
	}
	if b.derived != nil {
		return b.derived[slot].id
	}
	return b.documents[slot].ID
}

func (b *loadedBatch) appendContent(fields []search.Field, slot int) []search.Field {
	if b.kind != record.Row {
		return append(fields, b.contents[slot]...)
	}
	row := &b.documents[slot]
	for i, cell := range row.Cells[:min(len(row.Cells), len(row.Table.Headers))] {
		if cell == "" {
			continue
		}
		f := search.Field{Name: row.Table.Headers[i], Text: cell, IsTyped: true}
		if b.amounts != nil {
			f.Amount = b.amounts[i][slot]
		}
		fields = append(fields, f)
	}
	return fields
}

// values gives what the steps have found in the documents that are wanted, by ID.
func (b *loadedBatch) values(wanted func(id string) bool) (map[string][]Value, error) {
	found := map[string][]Value{}
	for _, result := range b.results {
		err := eachOutcome(result.data, wanted, func(id string, o Outcome) {
			found[id] = appendValues(found[id], result.step, o.Result.Values)
		})
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func appendValues(all []Value, step string, values []field.Value) []Value {
	all = slices.Grow(all, len(values))
	for _, v := range values {
		all = append(all, Value{Value: v, Step: step})
	}
	return all
}
