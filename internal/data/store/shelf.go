package store

import (
	"cmp"
	"database/sql"
	"slices"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

// putDocuments fills a batch.
func (t tx) putDocuments(batch int64, documents []record.Record, roster []member) error {
	var contents [][]search.Field
	for _, doc := range documents {
		if doc.Kind != record.Row { // whose cells are its fields
			contents = append(contents, appendContent(nil, doc))
		}
	}
	fields, data := encodeFields(contents), encodeDocuments(documents)
	load := len(fields)
	if contents == nil {
		load = len(data)
	}
	return t.putContents(batch, len(documents), load, encodeRoster(roster), fields, data)
}

// putRecords fills a batch.
func (t tx) putRecords(batch int64, records []storedRecord) error {
	contents := make([][]search.Field, len(records))
	for i, r := range records {
		if len(r.body) > 0 {
			contents[i] = appendObject(nil, r.body)
		}
	}
	fields, data := encodeFields(contents), encodeRecords(records)
	return t.putContents(batch, len(records), len(fields)+len(data), nil, fields, data)
}

func (t tx) putContents(batch int64, size, load int, roster, fields, data []byte) error {
	if err := t.exec("UPDATE batches SET size = ? WHERE id = ?", size, batch); err != nil {
		return err
	}
	if err := t.exec("REPLACE INTO contents VALUES (?, ?, ?, ?)", batch, roster, fields, data); err != nil {
		return err
	}
	return t.join(batch, max(load, size*entryLoad))
}

// shelf is what a search shows of a batch, in memory. Its documents lack their bodies.
type shelf struct {
	id        int64
	kind      record.Kind
	documents []record.Record
	records   []storedRecord
	contents  [][]search.Field // by slot, except of rows
	results   []storedResult   // in the order of the steps' names
	step      string           // that made the children
	parents   int64            // their batch
}

type storedResult struct {
	step string
	data []byte
}

// shelves reads the batches b that meet a condition on a number.
func (t tx) shelves(condition string, number int64) (shelves []*shelf, _ error) {
	var next shelf
	var shared record.Record
	var sheet string
	var headers, roster, fields, data sql.RawBytes
	byID := map[int64]*shelf{}
	err := t.each([]any{&next.id, &next.kind, &next.step, &next.parents, &shared.Dataset, &shared.File, &sheet, &headers, &roster, &fields, &data}, func() error {
		s := next
		shelves, byID[s.id] = append(shelves, &s), &s
		var errContents, errHeaders, err error
		s.contents, errContents = decodeFields(fields)
		switch shared.Kind, shared.Table = s.kind, nil; s.kind {
		case record.Row:
			shared.Table = &record.Table{Sheet: sheet}
			shared.Table.Headers, errHeaders = decodeTexts(headers)
			s.documents, err = decodeDocuments(shared, roster, data)
		case record.HTML, record.JSON:
			s.documents, err = decodeMembers(shared, roster)
		default:
			s.records, err = decodeRecords(data)
		}
		if s.kind != record.Row && len(s.contents) != s.len() {
			return wire.ErrDamaged
		}
		return cmp.Or(errContents, errHeaders, err)
	}, `SELECT b.id, b.kind, coalesce(step, ''), coalesce(r.batch, 0), coalesce(d.name, ''), coalesce(path, ''), coalesce(h.name, ''), headers,
			roster, c.fields, iif(b.file AND sheet IS NULL, NULL, c.data)
		FROM batches b CROSS JOIN contents c ON c.batch = b.id LEFT JOIN results r ON r.id = result LEFT JOIN datasets d ON d.id = b.dataset
		LEFT JOIN files f ON f.id = b.file LEFT JOIN sheets h ON h.id = sheet WHERE `+condition+" ORDER BY b.id", number)
	if err != nil {
		return nil, err
	}
	var batch int64
	var result storedResult
	return shelves, t.each([]any{&batch, &result.step, &result.data}, func() error {
		if s := byID[batch]; s != nil {
			s.results = append(s.results, result)
		}
		return nil
	}, "SELECT b.id, step, data FROM batches b CROSS JOIN results ON batch = b.id WHERE "+condition+" ORDER BY b.id, step", number)
}

func (t tx) shelf(id int64) (*shelf, error) {
	shelves, err := t.shelves("b.id = ?", id)
	if len(shelves) == 0 {
		return nil, cmp.Or(err, errNoEntry)
	}
	return shelves[0], err
}

func (s *shelf) len() int { return len(s.documents) + len(s.records) }

func (s *shelf) idAt(slot int) string {
	if s.records != nil {
		return s.records[slot].id
	}
	return s.documents[slot].ID
}

func (s *shelf) appendContent(fields []search.Field, slot int) []search.Field {
	if s.kind == record.Row {
		return appendContent(fields, s.documents[slot])
	}
	return append(fields, s.contents[slot]...)
}

// values gives what the steps have found in the documents that are wanted, by ID.
func (s *shelf) values(wanted func(id string) bool) (map[string][]Value, error) {
	found := map[string][]Value{}
	for _, result := range s.results {
		err := eachOutcome(result.data, wanted, func(id string, o Outcome) { found[id] = appendValues(found[id], result.step, o.Result.Values) })
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func appendValues(all []Value, step string, values []field.Value) []Value {
	all = slices.Grow(all, len(values))
	for _, v := range values {
		all = append(all, Value{v, step})
	}
	return all
}
