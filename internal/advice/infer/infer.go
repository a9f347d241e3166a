// Package infer proposes a recipe for a table that none takes. It finds the class of each linked column,
// and then the relations that join the columns to each other and to the page.
package infer

import (
	"sync"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// Inferrer proposes recipes in one language. Goroutines may share it.
type Inferrer struct {
	terms    *ontology.Ontology
	language string
	rules    func() *ruleBook
	evidence func() *evidence
}

// New reads its data on first use.
func New(terms *ontology.Ontology, language string) *Inferrer {
	return newInferrer(terms, language, learned)
}

// WithModel is for the trainer, which tries models other than the built-in one.
func WithModel(terms *ontology.Ontology, language string, model *Model) *Inferrer {
	return newInferrer(terms, language, func() *Model { return model })
}

func newInferrer(terms *ontology.Ontology, language string, model func() *Model) *Inferrer {
	in := &Inferrer{terms: terms, language: language}
	in.rules = sync.OnceValue(func() *ruleBook { return newRuleBook(language) })
	in.evidence = sync.OnceValue(func() *evidence { return newEvidence(model(), terms, language, in.rules().toldByKeys) })
	return in
}

// Table is a table of an article, with what is known around it.
type Table struct {
	*doc.Table
	Typed    []column.Column
	Match    *recipe.Match // of a recipe that takes the table, whose other columns are to be explained; may be nil
	Document *doc.Document
	Topic    func() things.Topic // of the document; it is asked for only if a relation needs it
}

// Proposal is what a table probably means.
type Proposal struct {
	Claims []Claim
	Pairs  []Pairing // for an endpoint to be asked about

	columns []recipe.Column // that the claims name
	taken   [][2]string     // the names of some of those, each with the name that the table's recipe has for it
	guard   recipe.Guard    // holds them to the page or heading that was evidence
	subject string          // the class of the rows' things; may be ""
}

// Claim is one line of a proposal.
type Claim struct {
	recipe.Line
	Strength ontology.Strength
	Reason   string // in plain words
}

// Propose gives nil if it has nothing to say that is at least so strong. Asking only for strong claims is faster.
func (in *Inferrer) Propose(table Table, judge *things.Judge, least ontology.Strength) *Proposal {
	r := in.read(table, judge, least)
	if r == nil {
		return nil
	}
	r.relateColumns()
	r.relateToPage()
	return r.finish()
}

// read samples and classifies a table's columns. It gives nil for a table of which nothing can be inferred.
func (in *Inferrer) read(table Table, judge *things.Judge, least ontology.Strength) *reading {
	const fewestRows, mostColumns = 2, 40
	if len(table.Rows) < fewestRows || len(table.Columns) > mostColumns || table.IsLegend || !table.Document.IsArticle() {
		return nil
	}
	r := &reading{Inferrer: in, Table: table, judge: judge, least: least}
	if r.isUnder(r.rules().unreal) || !r.readColumns() {
		return nil
	}
	r.classifyColumns()
	return r
}

// reading is the work on one table.
type reading struct {
	*Inferrer
	Table
	judge *things.Judge
	least ontology.Strength

	columns []*sampled
	main    *sampled // says what each row is about; may be nil
	repeats bool     // that column's names do, so its rows are occasions
	date    *sampled // of dates or years before that column, by which its rows may be occasions; may be nil
	links   []link
	guard   recipe.Guard
}
