package doc

import (
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Added is some consecutive documents of a dataset. A page that stands for them has the tables and lists of them all.
type Added struct {
	Documents []record.Record
	IsFirst   bool   // of its dataset
	Parts     []Part // beside the documents; nil for rows, which are the page's one table
}

// Part is the HTML or text of a document, as a page. It has neither a page nor an error if the document has no text.
type Part struct {
	*Document
	Err error
}

// Sheet is what is known of the spreadsheet that a table is, or is a stretch of.
type Sheet struct {
	Decimal record.DecimalMark
	Rows    []int                // beside the table's: the index of each one's document
	GoesOn  bool                 // rows of it have come before
	Said    value.Style          // by the user
	Whole   func() []value.Tally // of its columns; nil if the table has all its rows
}

// Texts yields the pages whose prose is to be read: the page itself, or those of its documents.
func (p *Document) Texts(yield func(*Document) bool) {
	if p.Added == nil {
		yield(p)
		return
	}
	for _, part := range p.Added.Parts {
		if part.Document != nil && !yield(part.Document) {
			return
		}
	}
}
