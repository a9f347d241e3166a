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
}

// New reads its data on first use.
func New(terms *ontology.Ontology, language string) *Inferrer {
	return &Inferrer{terms, language, sync.OnceValue(func() *ruleBook { return newRuleBook(language) })}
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
	const fewestRows, mostColumns = 2, 40
	if len(table.Rows) < fewestRows || len(table.Columns) > mostColumns || table.IsLegend || !table.Document.IsArticle() {
		return nil
	}
	r := &reading{Inferrer: in, Table: table, judge: judge, least: least}
	if r.isUnder(r.rules().unreal) || !r.readColumns() {
		return nil
	}
	r.classifyColumns()
	r.relateColumns()
	r.relateToPage()
	return r.finish()
}

// reading is the work on one table.
type reading struct {
	*Inferrer
	Table
	judge *things.Judge
	least ontology.Strength

	columns []*sampled
	main    *sampled // says what each row is about; may be nil
	isDated bool     // a date or a year comes before that column, so its rows may be occasions
	links   []link
	guard   recipe.Guard
}
