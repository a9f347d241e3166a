// Package record is what users add to a dataset, and what steps find in it.
package record

import (
	"encoding/json"

	"github.com/wikitab/wikitab/internal/model/field"
)

// Kind is the form of a document.
type Kind uint8

// The kinds. Stores hold these numbers.
const (
	Row  Kind = 1 // of a spreadsheet
	HTML Kind = 2
	JSON Kind = 3 // an object
)

// MarkupKey holds a JSON document's HTML, as in myDIG.
const MarkupKey = "raw_content"

// TextKey holds the whole of a document that is plain text.
const TextKey = "text"

// Table is what the rows of one sheet share.
type Table struct {
	Sheet   string   // its name in a workbook; else ""
	Headers []string // none is empty, and no two are alike
	Decimal DecimalMark
}

// DecimalMark is what a file's format says of the numbers in its cells.
type DecimalMark uint8

// The hints. Stores hold these numbers.
const (
	UnknownMark  DecimalMark = 0
	CertainPoint DecimalMark = 1 // a workbook's numbers are written with a point, and no thousands marks
	LikelyComma  DecimalMark = 2 // spreadsheets save with semicolons where the comma is the decimal mark
)

// Record is a row, a web page or a JSON object.
type Record struct {
	Dataset string
	ID      string // its own doc_id, or else a digest of its content. No other in its dataset has it.
	Kind    Kind
	File    string // that it came from
	Line    int    // in that file or sheet, from 1; 0 if it is the whole file

	// Unterminated says that its file ends with no line break after it, as one that is cut short does. It is not stored.
	Unterminated bool
	// InWorkbook says that its file is of a format that cannot be read if it is cut short. It is not stored.
	InWorkbook bool

	Table *Table   // of a row
	Cells []string // of a row, one for each header
	Body  []byte   // of the others, in UTF-8
}

// Result is what a step made of a document.
type Result struct {
	Selected bool            `json:"selected,omitempty"`
	Stored   json.RawMessage `json:"stored,omitempty"` // an object, which later steps and mappings read
	Values   []field.Value   `json:"values,omitempty"`
	Children []Child         `json:"children,omitempty"`
}

// Child is a document that a step made of a part of another.
type Child struct {
	ID     string          `json:"id"` // starts with its parent's
	Body   json.RawMessage `json:"body"`
	Values []field.Value   `json:"values,omitempty"`
}
