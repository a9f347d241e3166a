package say

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

// IsOwn tells whether the recipe is the user's, and not built in or inferred.
func (t *Table) IsOwn() bool { return t.own.Has(t.Match) }

// Means tells whether a field's name says what its column holds. A built-in recipe also has fields that only
// tell its tables from others, such as a count that is of votes in one table and of seats in the next.
func (t *Table) Means(field *recipe.Field) bool {
	if field.IsImplied {
		return false
	}
	if t.IsOwn() || field.IsMeasure || field.IsDimension || slices.Contains(t.Key, field.Name) {
		return true
	}
	isTested := func(condition recipe.Condition) bool { return condition.Term == field.Name }
	return slices.ContainsFunc(t.Match.Say, func(l recipe.Line) bool {
		isTerm := l.Subject == field.Name || l.Object == field.Name || l.Newest == field.Name
		return isTerm || slices.ContainsFunc(l.When, isTested) || slices.ContainsFunc(l.Unless, isTested)
	})
}

// Binds tells whether the table has a field's column.
func (t *Table) Binds(field *recipe.Field) bool { return t.values[field.Index].isBound() }

// CellOf gives a field's cleaned cell in a record, and the column that it stands in. That is nil if there is no such cell.
func (t *Table) CellOf(field *recipe.Field, row, point int) (*column.Column, *column.Cell) {
	return t.values[field.Index].at(row, point)
}

// Linked gives the titles that the index has found for a field's plain values.
func (t *Table) Linked(field *recipe.Field) map[*column.Value]string {
	return t.values[field.Index].linked
}

// PropertiesOf lists those of the lines that have a field as their object in this table.
func (t *Table) PropertiesOf(field *recipe.Field) (properties []rdf.IRI) {
	for _, l := range t.lines {
		if l.object.values != nil && l.object.values.Field == field && !slices.Contains(properties, l.property) {
			properties = append(properties, l.property)
		}
	}
	return properties
}
