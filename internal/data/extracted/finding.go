// Package extracted is what a search knows of an extraction: its rows as the page shows them, and its facts with their
// sentences, each with the statements that it gave.
package extracted

import (
	"cmp"
	"errors"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/internal/model/rowname"
)

// ErrUnreadable is in the error for an output that is damaged, or cannot be opened.
var ErrUnreadable = errors.New("it cannot be read")

// Page is some of what an output has of one page. It hides what older outputs have of the same page and part.
type Page struct {
	IRI      string
	Part     Part
	Findings []Finding
}

// Part is what an extraction can have of a page without the rest.
type Part string

// The parts. Stores hold these words.
const (
	Rows  Part = "rows"
	Facts Part = "facts"
	// Sheets are the rows of spreadsheets that have given statements. They are no hits, since the store has them as documents.
	Sheets Part = "sheets"
)

// The kinds of finding, beside the names of recipes.
const (
	TableKind = "table"
	ListKind  = "list"
	ProseKind = "prose"
)

// Finding is a row, a row at one point of an unpivoted table, a list's item or a fact.
type Finding struct {
	Place
	ID         string // its node in the output or, of a spreadsheet's row, its document as DATASET/ID
	Name       string // of what it is about
	Qualifier  string // tells it from the table's other rows of that name; may be ""
	Thing      string // the resource of that name; may be ""
	Sentence   string // of a fact
	Cells      []Cell
	Statements []Statement
}

// Place is where a finding stands.
type Place struct {
	Page    string // its title, or the name of its file
	Section string // the headings above it
	Heading string // the one of them by which sections are filtered
	Caption string
	URL     string
	Kind    string
}

// Cell is a cell that is not empty.
type Cell struct {
	Header    string
	Text      string // as the page has it
	Property  string
	IsExcerpt bool // a recipe has taken it from another cell, so it is for filters and is not shown
	Values    []Value
}

// Value is one of a cell's values, or a further link of it.
type Value struct {
	Text  string // "" for a further link
	Link  string
	Plain string // a number or a date as XML Schema writes it; else ""
	Unit  string
}

// Statement is a triple about a resource. Its object is a resource or a literal.
type Statement struct {
	Subject  string `json:"subject"`
	Property string `json:"property"`
	Object   string `json:"object,omitempty"`
	Literal  string `json:"value,omitempty"`
	Unit     string `json:"unit,omitempty"`
}

// StatementOf converts a triple.
func StatementOf(t rdf.Triple) Statement {
	s := Statement{Subject: t.Subject.Value, Property: string(t.Predicate)}
	if t.Object.Kind != rdf.Literal {
		s.Object = t.Object.Value
		return s
	}
	s.Literal = t.Object.Value
	if unit, isMeasure := strings.CutPrefix(string(t.Object.Datatype), string(rdf.DT)); isMeasure {
		s.Unit = unit
	}
	return s
}

// Title is the finding's name with what tells it from its namesakes.
func (f *Finding) Title() string { return rowname.Name{Text: f.Name, Qualifier: f.Qualifier}.Title() }

// SetName says what a row is about.
func (f *Finding) SetName(name rowname.Name) {
	f.Name, f.Qualifier, f.Thing = name.Text, name.Qualifier, string(name.Thing)
}

// NameOf is the title that a resource stands for, the name of a class, or else the IRI.
func NameOf(iri string) string {
	if title, isArticle := provenance.Title(iri); isArticle {
		return title
	}
	return strings.TrimPrefix(iri, string(rdf.DBO))
}

// LocalName is a property's name without its namespace.
func LocalName(iri string) string { return cmp.Or(rdf.IRI(iri).LocalName(), iri) }

// Prefixed is the short form of a property of DBpedia, and any other's IRI.
func Prefixed(iri string) string {
	if isOwnProperty(iri) {
		return "dbp:" + LocalName(iri)
	}
	return strings.Replace(iri, string(rdf.DBO), "dbo:", 1)
}

// isOwnProperty tells a dbp: property, which only repeats the words of a header or a sentence.
func isOwnProperty(iri string) bool { return strings.Contains(iri, "dbpedia.org/property/") }
