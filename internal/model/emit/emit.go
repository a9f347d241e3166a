// Package emit is what steps tell an output: triples, and the cells, facts and links that they come from.
package emit

import (
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
)

// Emitter hears what the steps find in one batch. Each output format is one, and so is a preview.
type Emitter interface {
	Wants() Wants
	// Cell is called for each cell that has given triples.
	Cell(*node.Document, Cell)
	// Table is called for each table and list, after its triples are made.
	Table(*node.Document, *Table)
	// Statement is called for each triple of a recipe's lines.
	Statement(*node.Document, Statement)
	Facts(*node.Document, *Facts)
	Links(*node.Document, *Links)
	// Triples is called when a step is done with a document. The emitter must not keep the slice.
	Triples(d *node.Document, triples []rdf.Triple, ofOwnStep bool)
}

// Wants spares the steps what an emitter has no use for.
type Wants struct {
	Cells        bool
	Rows         bool // in a Table; with Statements, also those that a section's subject makes
	AllColumns   bool // those rows also have the columns that have no rule
	Statements   bool
	ProseTriples bool  // facts and links as triples, besides their records
	Limit        Limit // zero means the usual one
}

// Limit is how many triples a page may give. They are held in memory until its turn.
type Limit struct {
	Triples int
	Err     error
}

// Discard hears nothing. An emitter embeds it for the calls that it ignores.
type Discard struct{}

func (Discard) Wants() Wants                               { return Wants{ProseTriples: true} }
func (Discard) Cell(*node.Document, Cell)                  {}
func (Discard) Table(*node.Document, *Table)               {}
func (Discard) Statement(*node.Document, Statement)        {}
func (Discard) Facts(*node.Document, *Facts)               {}
func (Discard) Links(*node.Document, *Links)               {}
func (Discard) Triples(*node.Document, []rdf.Triple, bool) {}

// Graph is some triples of a named graph.
type Graph struct {
	Name    rdf.IRI
	Triples []rdf.Triple
}

// Statement is a triple that a line of a recipe has made of a row.
type Statement struct {
	rdf.Triple
	Table  *doc.Table
	Row    int
	Recipe string
	Line   int  // among the recipe's
	OfRow  bool // it has the row's node at one end, and so is no statement about a resource
}

// Cell is a table's cell with the triples that it has just given. The emitter must not keep the slice.
type Cell struct {
	Table       *doc.Table
	Row, Column int
	Key         string // the header, as rules know it
	Text        string
	Subject     rdf.Term // the row's node, the thing that the row is about, or the node of a point
	Triples     []rdf.Triple

	OfThing    bool   // the subject is a resource that the row links to
	NamesThing bool   // this is the cell of that link
	Point      string // of an unpivoted column, as "2010"; else ""
	IsPoint    bool   // it is that part of the header, and Row counts the table's points
	Misfit     bool   // a value does not fit the property, and goes under dbp:
	Inverse    bool   // its values are the subjects of the triples
}
