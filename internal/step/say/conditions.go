package say

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

// This file judges a line's conditions in a record, whose cells may have several values each.

// condition is a test of a record.
type condition struct {
	values *values
	among  *recipe.Values

	// Its last answer, since lines share conditions, and records share the cells of a heading or a point.
	cell  *column.Cell
	isMet bool
}

// conditionsOf leaves out the tests of the whole table.
func (t *Table) conditionsOf(tests []recipe.Test) (conditions []*condition) {
	for i := range tests {
		test := &tests[i]
		if test.Field == nil {
			continue
		}
		c := &t.conditions[test.Index]
		if c.among == nil {
			c.values, c.among = &t.values[test.Field.Index], test.Values()
		}
		conditions = append(slices.Grow(conditions, len(tests)-i), c)
	}
	return conditions
}

// planConditions gives a line its conditions, and the pattern by whose matches it is said.
func (t *Table) planConditions(l *line, tests *recipe.Tests) {
	l.when, l.unless = t.conditionsOf(tests.When), t.conditionsOf(tests.Unless)
	for _, v := range t.filters { // one value keeps a record, but does not vouch for the others of its cell
		if v.Keeps != nil && l.firstUsed(func(other *values) bool { return other.Root() == v.Root() }) != nil {
			l.when = append(l.when, &condition{values: v, among: v.Keeps})
		}
	}
	hasSibling := func(v *values) bool {
		isOfPattern := v.Parent != nil || len(v.Groups) > 0
		return isOfPattern && l.firstUsed(func(other *values) bool { return other != v && other.Root() == v.Root() }) != nil
	}
	if v := l.firstUsed(hasSibling); v != nil {
		l.paired = &t.values[v.Root().Index]
	}
}

// firstUsed finds one of the columns that a line reads, or gives nil.
func (l *line) firstUsed(isWanted func(*values) bool) *values {
	for _, v := range [...]*values{l.subject.values, l.object.values, l.newest} {
		if v != nil && isWanted(v) {
			return v
		}
	}
	for _, conditions := range [...][]*condition{l.when, l.unless} {
		for _, c := range conditions {
			if isWanted(c.values) {
				return c.values
			}
		}
	}
	return nil
}

func (c *condition) fits(v *column.Value, page *Page) bool {
	return c.among.Has(v.Core, v.Title, page) || v.Whole != v.Core && c.among.HasText(v.Whole)
}

// holds tells whether one of a record's values fits.
func (c *condition) holds(r record) bool {
	if _, cell := r.cellOf(c.values); cell != c.cell {
		c.cell, c.isMet = cell, c.isMetBy(cell, r.table.Page)
	}
	return c.isMet
}

func (c *condition) isMetBy(cell *column.Cell, page *Page) bool {
	for i := range cell.Values {
		if c.fits(&cell.Values[i], page) {
			return true
		}
	}
	if len(cell.Values) == 0 && c.among.HasBlank() {
		return true
	}
	// A later line, or a remark across the row, is no value, but may well say "uncredited" or "cancelled".
	isWholeCell := cell.Source != nil && (len(cell.Extras) > 0 || cell.Across != "")
	return isWholeCell && c.among.HasText(cell.Source.Text)
}

// holdsInPart tells, of a condition that holds, whether the record has several values and some do not fit.
func (c *condition) holdsInPart(r record) bool {
	_, cell := r.cellOf(c.values)
	return len(cell.Values) > 1 && slices.ContainsFunc(cell.Values, func(v column.Value) bool { return !c.fits(&v, r.table.Page) })
}

func (l *line) passes(r record) bool {
	holds := func(c *condition) bool { return c.holds(r) }
	fails := func(c *condition) bool { return !c.holds(r) }
	return !slices.ContainsFunc(l.when, fails) && !slices.ContainsFunc(l.unless, holds)
}

// admits asks one of a term's several values to meet the conditions on its own column. It cannot rely on the others,
// as the car below a driver cannot.
func (l *line) admits(m *term, v *column.Value, page *Page) bool {
	return !slices.ContainsFunc(l.when, func(c *condition) bool { return c.values == m.values && !c.fits(v, page) })
}

// unclear finds a cell in which only some values meet a condition, while another column has several too. It may give nil.
// Of "Al, Bo" and "coach, chairman", only the order hints at who the coach is.
func (l *line) unclear(r record) *column.Cell {
	for _, c := range l.when {
		if !c.holdsInPart(r) {
			continue
		}
		hasSeveral := func(m *term) bool { return m.values != c.values && m.count(r) > 1 }
		isAlsoInPart := func(other *condition) bool { return other.values != c.values && other.holdsInPart(r) }
		if hasSeveral(&l.subject) || hasSeveral(&l.object) || slices.ContainsFunc(l.when, isAlsoInPart) {
			_, cell := r.cellOf(c.values)
			return cell
		}
	}
	return nil
}
