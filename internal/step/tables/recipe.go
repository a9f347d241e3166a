package tables

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/settings"
)

// This file joins what a recipe says to the rows that the rules write.

// unpivotsByRecipe tells whether the table's entries are a recipe's records.
func (t *tableWriter) unpivotsByRecipe() bool { return t.match != nil && len(t.match.Points) > 0 }

// openRecipe has the table's recipe clean its columns, if it has one. What it leaves out may be inferred.
func (t *tableWriter) openRecipe(columns []column.Column) {
	if t.speaker != nil {
		t.speaker.Infer(t.Table, columns, t.match)
	}
	if t.match != nil {
		t.recipe = t.speaker.Open(t.match, t.Table, columns, t.linkedTitles)
	}
}

// nameColumn gives a plan the recipe's name for its column, and its cleaned values.
func (t *tableWriter) nameColumn(p *plan) {
	if t.recipe == nil {
		return
	}
	p.field = t.match.FieldAt(p.index)
	if p.field == nil || p.field.IsExcerpt() {
		return
	}
	point := 0
	if p.field.IsMeasure {
		point = p.Point
	}
	p.Column.Column = t.recipe.Typed(p.field, point)
}

// ruleOfField keeps a recipe's column on the row, where it has no rule of its own.
func ruleOfField(field *recipe.Field) settings.Rule {
	if field.IsExcerpt() && !field.IsDimension { // its keys are for a part of the cell
		return settings.Rule{}
	}
	return ruleOfValues(field)
}

// withRecipe fills in what a user's recipe says of a column's values, where the rule is silent.
// A property that the user has chosen decides the type itself.
func (t *tableWriter) withRecipe(rule settings.Rule, p *plan) settings.Rule {
	if p.field == nil || !t.recipe.IsOwn() {
		return rule
	}
	ofField := ruleOfField(p.field)
	rule.Unit = cmp.Or(rule.Unit, ofField.Unit)
	if rule.Property == "" || rule.Origin == settings.Suggested {
		rule.Type = cmp.Or(rule.Type, ofField.Type)
	}
	return rule
}

func ruleOfValues(field *recipe.Field) settings.Rule {
	return settings.Rule{Type: field.Type, Unit: field.Unit, Link: field.Link}
}

// keeps tells whether the recipe's drop and keep let a record pass.
func (t *tableWriter) keeps(row, point int) bool {
	return t.recipe == nil || point != say.NoPoint && !t.unpivotsByRecipe() || t.recipe.Keeps(row, point)
}

// rowName is the node that the recipe's key gives a row, or else the usual one.
func (t *tableWriter) rowName(row int, usual rdf.IRI) rdf.IRI {
	const longestWord = 100
	if t.recipe == nil {
		return usual
	}
	words := t.recipe.KeyOf(row)
	if len(words) == 0 {
		return usual
	}
	name := node.Titled(t.document.IRI, t.match.Name)
	for _, word := range words {
		name = node.Titled(name, message.Shorten(word, longestWord))
	}
	if t.IsSheet() { // it comes in stretches, so repeats could not be counted
		return name
	}
	if t.keyed == nil {
		t.keyed = map[rdf.IRI]int{}
	}
	unique := name
	for t.keyed[unique] > 0 {
		t.keyed[name]++
		unique = node.Part(name, "("+strconv.Itoa(t.keyed[name])+")")
	}
	t.keyed[unique] = max(t.keyed[unique], 1)
	return unique
}

var nothingSaid say.Said

// say applies the recipe's lines to a record, before its cells are written.
func (t *tableWriter) say(about *rowSubject, row, point int) {
	about.said = &nothingSaid
	if t.recipe != nil && (point == say.NoPoint || t.unpivotsByRecipe()) {
		about.said = t.recipe.Say(row, point, say.Node{Term: about.Term, IsThing: about.isThing})
	}
}

// unsaidValues writes what a column has at an index, unless a line has put that on the row.
// If the line has left only a note, and the column has no rule, the note is named after the line's property.
func (t *tableWriter) unsaidValues(about *rowSubject, p *plan, at int) {
	property, share := about.said.PropertyOf(p.field)
	switch {
	case share == say.All && (p.isOnlyKept || property == p.Property):
	case share == say.AllButNote && p.isOnlyKept:
		name := node.Property(t.document.Chapter, property.LocalName()+"Note")
		note := p.Note(&p.Cells[at].Values[0], name)
		t.Add(about.Term, note.Property, note.Term)
	default:
		t.values(about, p, at)
	}
}

// isUsedByRecipe tells whether the recipe's lines speak of a column, so that it needs no rule.
func (t *tableWriter) isUsedByRecipe(p *plan) bool { return p.field != nil && t.recipe.Uses(p.field) }

// writeSaid adds what the lines say of a record to its triples, which start at an index.
func (t *tableWriter) writeSaid(about *rowSubject, start int) {
	for _, triple := range about.said.Own {
		if triple.Predicate == rdf.RDF+"type" { // a reader looks for it first
			t.Insert(start, triple)
		} else {
			t.AddOnce(triple, min(t.Len()-start, mostRecent))
		}
	}
	for _, triple := range about.said.Links {
		t.addLink(triple)
	}
}

// addLink adds a triple that leads to a row, unless a line of the recipe has just made the same.
func (t *tableWriter) addLink(triple rdf.Triple) {
	const recent = 8
	if t.recipe == nil || !slices.Contains(t.links[max(len(t.links)-recent, 0):], triple) {
		t.links = append(t.links, triple)
	}
}
