package doc

import (
	"cmp"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Batch is the documents that one worker takes at a time: a page, a text, or some of a dataset.
type Batch []*Document

// Name is that of a dataset's batch, or else of its one document.
func (b Batch) Name() string { return cmp.Or(b[0].Stored.Batch, b[0].Name()) }

// Joined lists the tables of a dataset's documents as one document's, under the dataset's name.
func (b Batch) Joined() *Document {
	first := b[0]
	if !first.IsStored() || first.Origin == Rows {
		return first
	}
	joined := &Document{Origin: Object, Title: first.Stored.Dataset, Language: first.Stored.Chapter.Language()}
	for _, d := range b {
		joined.Tables = append(joined.Tables, d.Tables...)
		joined.Lists = append(joined.Lists, d.Lists...)
	}
	return joined
}

// Stored is where a document of a dataset comes from.
type Stored struct {
	Dataset string
	Batch   string          // the name of the batch that it is read with
	Chapter wiki.Chapter    // of the job that reads it
	Records []record.Record // one or, of Rows, one for each row, including totals and notes
	Err     error           // why its HTML or text could not be read
	// IsRowProse marks the sentences in one row's cells. They follow the Rows that have that row, and count as a part of them.
	IsRowProse bool
}

// IsStored tells whether the document is one of a dataset.
func (p *Document) IsStored() bool { return p.Stored.Dataset != "" }

// HasContent is false where there are no tables or prose to look for.
func (p *Document) HasContent() bool { return p.Origin != Object && p.Stored.Err == nil }

// Sheet is what is known of the spreadsheet that a table is a stretch of.
type Sheet struct {
	Decimal record.DecimalMark
	Rows    []int                // beside the table's: the index of each one's record
	IsFirst bool                 // no rows of its dataset have come before
	GoesOn  bool                 // rows of this sheet have come before
	Style   value.Style          // by the user
	Whole   func() []value.Tally // of its columns; nil if the table has all its rows
}
