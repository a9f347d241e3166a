package say

import (
	"math"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/ontology"
)

// Speaker says what recipes make of the tables of one document. It holds the statements back until Finish,
// since a later row may contradict one.
type Speaker struct {
	*Page
	Document *step.Document
	Writer   *step.Writer
	Mapper   *fit.Mapper

	pending backlog

	typists       []*typist // for the cleaned columns of one table after another
	typistsAtWork int
}

// statement is a triple about a resource, and where it comes from.
type statement struct {
	subject rdf.IRI
	object  rdf.Term
	line    *line
	row     int
	time    string // by which the newest is told; "" if it has none
}

func (s *statement) triple() rdf.Triple {
	return rdf.Triple{Subject: s.subject.Term(), Predicate: s.line.property, Object: s.object}
}

// record is a row, or one of its points.
type record struct {
	table      *Table
	row, point int

	paired *values // if not nil, the record has only one match of this column's pattern
	part   int     // which match that is
}

// cellOf gives the record's cell, which is never nil, and the column that it stands in, if any.
func (r record) cellOf(v *values) (*column.Column, *column.Cell) {
	typed, cell := v.at(r.row, r.point)
	if r.paired != nil && r.paired.Field == v.Root() {
		return typed, &v.byPart[cell][r.part]
	}
	return typed, cell
}

// NoPoint is the point of a record that is a whole row.
const NoPoint = -1

// Choose is the page's, and notes the user's recipes that nearly match a table, or lose it to another of them.
func (s *Speaker) Choose(table *doc.Table) *recipe.Match {
	var losers []string
	match := s.own.Contest(table, s.Page, func(name string) { losers = append(losers, name) })
	for _, name := range losers {
		why := "to the recipe " + match.Name + ", as only one recipe can take a table"
		s.use(name).AddNear(report.Tally{What: "lost", Why: why, Count: 1, Example: s.describe(table)})
	}
	for _, near := range s.own.Approaches(table, s.Page) {
		if use := s.use(near.Recipe); use.Closest.IsBeyond(near.Distance) {
			use.Closest = report.Closest{Distance: near.Distance, Why: near.Reason, Example: s.describe(table)}
		}
	}
	if match != nil {
		return match
	}
	for _, miss := range s.own.Misses(table, s.Page) {
		s.use(miss.Recipe).AddNear(report.Tally{What: "nearly took", Why: miss.Reason, Count: 1, Example: s.describe(table)})
	}
	return s.chooseBuiltIn(table)
}

// Infer says what is strongly inferred of a table, unless one of the user's recipes takes it. The match may be nil.
func (s *Speaker) Infer(table *doc.Table, typed []column.Column, match *recipe.Match) {
	if match != nil && s.own.Has(match) {
		return
	}
	proposal := s.Propose(table, typed, match, ontology.Strong)
	if proposal == nil {
		return
	}
	proposed := proposal.Recipe()
	for i := range proposed.Columns { // it is for this very table, and one column that falls short should not silence the others
		proposed.Columns[i].Holds = nil
	}
	inferred := recipe.NewSet([]recipe.Recipe{proposed}, s.language).Choose(table, s.Page)
	if inferred == nil {
		return
	}
	t := s.open(inferred, s.meanings(inferred.Recipe), table, typed, nil)
	for row := range table.Rows {
		t.Say(row, NoPoint, Node{}) // no line of a proposal has the row's node
	}
}

// describe says where a table stands, and which headers it has.
func (s *Speaker) describe(table *doc.Table) string {
	var keys []string
	for _, column := range table.Columns {
		keys = append(keys, column.Key)
	}
	return report.Example(s.Document.ShortName()+" > "+table.Section.Key()) + ": " + report.Example(strings.Join(keys, " | "))
}

func (s *Speaker) use(name string) *report.RecipeUse { return s.Writer.Report.Recipes.Of(name) }

// Finish writes the document's statements.
func (s *Speaker) Finish() {
	measures := s.settleMeasures()
	s.Writer.ExpectStatements(s.pending.count)
	for said := range s.pending.all {
		if said.line.isSettled() {
			best := measures[said.measure()]
			if said.time != best.time {
				continue
			}
			if best.isContested {
				example := said.subject.LocalName() + ": " + said.object.Value
				said.line.table.unsaid(said.line, report.Contested, example)
				continue
			}
			if said.restates(best.statement) {
				continue
			}
		}
		if s.Writer.Say(said.triple()) {
			s.use(said.line.table.Name).Statements++
			s.tell(said, true)
		}
	}
	s.pending.release()
}

func (s *Speaker) tell(said *statement, isStatement bool) {
	if s.Writer.Wants.Statements {
		l := said.line
		s.Writer.Emitter.Statement(s.Document.Document, emit.Statement{
			Triple: said.triple(), Table: l.table.table, Row: said.row, Recipe: l.table.Name, Line: l.index, OfRow: !isStatement,
		})
	}
}

// measure is a number or a date of a thing, of which it has just one.
type measure struct {
	subject, property rdf.IRI
}

func (s *statement) measure() measure { return measure{s.subject, s.line.property} }

// settled is the newest value of a measure.
type settled struct {
	*statement
	isContested bool // another record of the same time gives another, so it is a value of the row and not of the thing
}

// restates tells whether a row gives one measure twice, as in feet and in metres, which differ only by their rounding.
func (s *statement) restates(other *statement) bool {
	const mostRounding = 0.01
	isOfSameRow := s.row == other.row && s.line.table.table == other.line.table.table
	hasUnit := s.line.known != nil && s.line.known.Unit != "" && s.line.known.Unit != ontology.Currency
	if s.object == other.object || !isOfSameRow || !hasUnit || s.time != other.time {
		return false
	}
	one, _ := strconv.ParseFloat(s.object.Value, 64)
	two, _ := strconv.ParseFloat(other.object.Value, 64)
	return math.Abs(one-two) < mostRounding*math.Abs(one)
}

func (s *Speaker) settleMeasures() map[measure]settled {
	var measures map[measure]settled
	for said := range s.pending.all {
		if !said.line.isSettled() {
			continue
		}
		if measures == nil {
			measures = map[measure]settled{}
		}
		best, isKnown := measures[said.measure()]
		switch {
		case !isKnown || said.time > best.time:
			measures[said.measure()] = settled{statement: said}
		case said.restates(best.statement):
			if len(said.object.Value) < len(best.object.Value) { // the other has the digits of a conversion
				measures[said.measure()] = settled{said, best.isContested}
			}
		case said.line.isMeasure && said.time == best.time && said.object != best.object:
			measures[said.measure()] = settled{best.statement, true}
		}
	}
	return measures
}
