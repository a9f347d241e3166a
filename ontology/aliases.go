package ontology

import (
	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
)

// The internal types that this package's exported names use.
type (
	// IRI is the address of a resource or a term.
	IRI = rdf.IRI
	// Chapter is a Wikipedia's code, such as "en".
	Chapter = wiki.Chapter
	// Triple is one statement of RDF.
	Triple = rdf.Triple
	// Prefix is a short name for a namespace.
	Prefix = rdf.Prefix
	// TypedColumn is a column whose cells have been read as values.
	TypedColumn = column.Column
	// Value is one of them.
	Value = column.Value
	// Vocabulary is the properties as the ranker of suggestions sees them.
	Vocabulary = rank.Vocabulary
)
