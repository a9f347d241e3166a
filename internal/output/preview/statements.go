package preview

import (
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/ontology"
)

// Example is a triple of a recipe's line, with its source.
type Example struct {
	emit.Statement
	Page     string
	document rdf.IRI
	chapter  wiki.Chapter
}

// LineName is a recipe's line, by its place among the others.
type LineName struct {
	Recipe string
	Line   int
}

// LineUse is what one line has said.
type LineUse struct {
	Count    int
	Examples []Example // the first few, of different rows
}

const mostExamples = 3

// Statements gathers what each line of each recipe says. The zero value is ready.
type Statements struct {
	emit.Discard
	Lines map[LineName]LineUse
}

func (*Statements) Wants() emit.Wants { return emit.Wants{Statements: true} }

func (s *Statements) Statement(d *node.Document, said emit.Statement) {
	s.add(LineName{said.Recipe, said.Line}, LineUse{1, []Example{{said, d.ShortName(), d.IRI, d.Chapter}}})
}

// Add takes in what was gathered of further documents.
func (s *Statements) Add(more *Statements) {
	for name, use := range more.Lines {
		s.add(name, use)
	}
}

func (s *Statements) add(name LineName, more LineUse) {
	if s.Lines == nil {
		s.Lines = map[LineName]LineUse{}
	}
	use := s.Lines[name]
	use.Count += more.Count
	for _, example := range more.Examples {
		isOfSameRow := func(known Example) bool { return known.Table == example.Table && known.Row == example.Row }
		if len(use.Examples) < mostExamples && !slices.ContainsFunc(use.Examples, isOfSameRow) {
			use.Examples = append(use.Examples, example)
		}
	}
	s.Lines[name] = use
}

// Terms gives the example's subject, property and object in short forms. A row's node is "row".
func (e Example) Terms() [3]string {
	short := func(term rdf.Term) string {
		switch {
		case e.OfRow && node.IsMade(term) && rdf.IRI(term.Value) != e.document:
			return "row"
		case term.Kind == rdf.Resource:
			return ontology.Prefixed(rdf.IRI(term.Value), e.chapter)
		case term.Datatype == "":
			return strconv.Quote(message.Printable(term.Value))
		}
		return message.Printable(term.Value)
	}
	property := short(e.Predicate.Term())
	if e.Predicate == rdf.RDF+"type" {
		property = "a"
	}
	return [3]string{short(e.Subject), property, short(e.Object)}
}

// Cells gives the texts of the example's row.
func (e Example) Cells() []string { return RowTexts(e.Table.Rows[e.Row]) }

// RowTexts gives the start of each of a row's cells that has any text, on one line.
func RowTexts(row doc.Row) (texts []string) {
	const longest = 40
	for _, cell := range slices.Compact(slices.Clone(row.Cells)) {
		if cell.Text != "" {
			texts = append(texts, message.Printable(message.Shorten(header.OneLine(cell.Text), longest)))
		}
	}
	return texts
}
