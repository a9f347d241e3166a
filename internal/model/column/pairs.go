package column

import (
	"slices"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// namePairs says what each of two columns is, where one header spans just them:
// the start and the end under "Term of office", the time beside a name under "Gold", and the score under "Winning team".
func namePairs(columns []Column) {
	var figures []*Column // beside names
	for i := 0; i+1 < len(columns); i++ {
		first, second := &columns[i], &columns[i+1]
		isWider := i > 0 && columns[i-1].Lowest == first.Lowest || i+2 < len(columns) && columns[i+2].Lowest == first.Lowest
		switch {
		case first.Lowest == nil || first.Lowest != second.Lowest || isWider:
		case areEnds(first, second):
			first.namePart("start")
			second.namePart("end")
		case first.holdsSigns() && second.holdsNames():
			first.namePart("mark")
			second.name = first.Key
		case first.countsRows() && second.holdsNames():
			first.namePart("number")
			second.name = first.Key
		case first.holdsNames() && second.mostlyHas(Duration):
			second.namePart("time")
		case first.holdsNames() && second.mostly(func(v *Value) bool { return v.Parsed.Percent }):
			second.namePart("percent")
		case first.holdsNames() && second.mostly(func(v *Value) bool { return v.Parsed.Kind == value.Season }):
			second.namePart("season")
		case first.holdsNames() && second.holdsFigures():
			figures = append(figures, second)
		case isConversion(first, second):
			second.namePart("in " + second.onlyUnit().Name)
		}
	}
	if len(figures) < 2 { // one alone may be a rank or a count
		return
	}
	for _, c := range figures {
		c.namePart(c.resultWord())
	}
}

func (c *Column) namePart(part string) { c.name = c.Header + " " + part }

// resultWord says what the figures beside a competitor's name are.
func (c *Column) resultWord() string {
	switch {
	case c.mostlyHas(Duration):
		return "time"
	case c.isAbout(teamWords) && c.mostlyHas(Integer):
		return "score"
	}
	return "result"
}

func (c *Column) holdsNames() bool {
	return c.mostly(func(v *Value) bool { return v.Type == Resource || v.Type == Text && startsWithLetter(v.Core) })
}

// holdsFigures also counts those that stay text, as the marks of different events do. Years are none.
func (c *Column) holdsFigures() bool {
	return c.mostly(func(v *Value) bool {
		isNumber := v.Type == Integer || v.Type == Decimal || v.Type == Duration
		return isNumber || v.Type == Text && (v.Parsed.Kind == value.Number || v.Parsed.Kind == value.Duration)
	})
}

// holdsSigns finds a column of colour boxes, some of which have a sign such as a bullet.
func (c *Column) holdsSigns() bool {
	return c.nearlyAll(func(v *Value) bool { return utf8.RuneCountInString(v.Core) == 1 && !header.HasName(v.Core) })
}

// isConversion finds one measure in two units, as kilograms and pounds.
func isConversion(first, second *Column) bool {
	from, to := first.onlyUnit(), second.onlyUnit()
	return from != nil && to != nil && from != to && from.Dimension == to.Dimension
}

// onlyUnit is the unit that nearly all values state, or nil.
func (c *Column) onlyUnit() *value.Unit {
	if len(c.values) == 0 {
		return nil
	}
	unit := c.values[0].Parsed.Unit
	if !c.nearlyAll(func(v *Value) bool { return v.Parsed.Unit == unit }) {
		return nil
	}
	return unit
}

// areEnds tells whether two columns hold times, and the second's are hardly ever earlier.
func areEnds(first, second *Column) bool {
	if !first.mostlyHas(Year, Date) || !second.mostlyHas(Year, Date) {
		return false
	}
	const rowsPerSlip = 10
	later, earlier := 0, 0
	for row := range first.Cells {
		start, end := first.Cells[row].onlyTime(), second.Cells[row].onlyTime()
		shared := min(len(start), len(end))
		switch {
		case start[:shared] < end[:shared]:
			later++
		case start[:shared] > end[:shared]:
			earlier++
		}
	}
	return later > rowsPerSlip*earlier
}

// onlyTime is the lexical form of a cell's one year, month or date, or "".
func (c Cell) onlyTime() string {
	if len(c.Values) != 1 || c.Values[0].Type != Year && c.Values[0].Type != Date {
		return ""
	}
	return c.Values[0].Parsed.Lexical
}

// mostlyHas tells whether at least half of the column's values are of the types.
func (c *Column) mostlyHas(types ...Type) bool {
	return c.mostly(func(v *Value) bool { return slices.Contains(types, v.Type) })
}

// mostly tells whether at least half of the column's values pass a test.
func (c *Column) mostly(passes func(*Value) bool) bool {
	found := 0
	for i := range c.values {
		found += count.If(passes(&c.values[i]))
	}
	return found > 0 && 2*found >= len(c.values)
}
