package settings

import (
	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/value"
)

// The internal types that this package's exported names use.
type (
	// IRI is the address of a resource or a term.
	IRI = rdf.IRI
	// Chapter is a Wikipedia's code, such as "en".
	Chapter = wiki.Chapter
	// ConsentRequest is one thing that a file needs the user to allow.
	ConsentRequest = consent.Request
	// Field is a named, typed value that steps fill.
	Field = field.Field
	// Style is how numbers and dates are written.
	Style = value.Style
	// UnpivotRule names the columns that are points of one dimension.
	UnpivotRule = reshape.Rule
	// Table is a table of a document.
	Table = doc.Table
)
