package library

import (
	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/index"
)

func appendFields(fields []index.Field, values []document.Value) []index.Field {
	for _, v := range values {
		fields = append(fields, index.Field{Name: v.Field, Text: v.Text})
	}
	return fields
}

// putDocuments fills a batch, and indexes it.
func (t tx) putDocuments(batch int64, documents []document.Document, roster []member) error {
	var builder index.Builder
	var fields []index.Field
	for slot, doc := range documents {
		fields = appendContent(fields[:0], doc)
		builder.Add(slot, fields)
	}
	return t.putContents(batch, len(documents), encodeRoster(roster), encodeDocuments(documents), builder.Segment())
}

// putRecords fills a batch, and indexes it.
func (t tx) putRecords(batch int64, records []record) error {
	var builder index.Builder
	for slot, r := range records {
		builder.Add(slot, append(appendFields(r.content(), r.values), index.Field{Text: r.title}))
	}
	return t.putContents(batch, len(records), nil, encodeRecords(records), builder.Segment())
}

func (t tx) putContents(batch int64, size int, roster, data []byte, segment index.Segment) error {
	if err := t.exec("UPDATE batches SET size = ? WHERE id = ?", size, batch); err != nil {
		return err
	}
	if err := t.exec("REPLACE INTO contents VALUES (?, ?, ?)", batch, roster, data); err != nil {
		return err
	}
	return t.putSegment(batch, 0, segment)
}

// putSegment stores the index of a result or, for 0, of the batch's own content.
func (t tx) putSegment(batch, result int64, segment index.Segment) error {
	if len(segment.Blocks)+len(segment.Columns) == 0 {
		return nil
	}
	id, err := t.number("INSERT INTO segments (batch, result) VALUES (?, nullif(?, 0)) RETURNING id", batch, result)
	if err == nil {
		err = t.exec("INSERT INTO vocabulary (rowid, words) VALUES (?, ?)", id, string(segment.Vocabulary))
	}
	for i := 0; i < len(segment.Blocks) && err == nil; i++ {
		block := segment.Blocks[i]
		err = t.exec("INSERT INTO blocks VALUES (?, ?, ?, ?)", id, block.First, block.Last, block.Data)
	}
	for i := 0; i < len(segment.Columns) && err == nil; i++ {
		c := segment.Columns[i]
		err = t.exec("INSERT INTO columns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, index.Key(c.Name), c.Name, c.Filled, c.Distinct, c.Numbers, c.Dates, c.Amounts, c.Values)
	}
	return err
}
