package column

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
)

// markPairs says what each of two columns is, where one header spans just them:
// the start and the end under "Term of office", the time beside a name under "Gold", and the score under "Winning team".
func markPairs(columns []Column) {
	var scores []*Column
	for i := 0; i+1 < len(columns); i++ {
		first, second := &columns[i], &columns[i+1]
		isWider := i > 0 && columns[i-1].Lowest == first.Lowest || i+2 < len(columns) && columns[i+2].Lowest == first.Lowest
		switch {
		case first.Lowest == nil || first.Lowest != second.Lowest || isWider:
		case areEnds(first, second):
			first.part, second.part = "start", "end"
		case first.mostlyHas(Text, Resource) && second.mostlyHas(Duration):
			second.part = "time"
		case first.isAbout(teamWords) && first.mostlyHas(Text, Resource) && second.mostlyHas(Integer):
			scores = append(scores, second)
		}
	}
	if len(scores) == 2 { // one alone may be a rank or a count
		scores[0].part, scores[1].part = "score", "score"
	}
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
	found := 0
	for i := range c.values {
		found += count.If(slices.Contains(types, c.values[i].Type))
	}
	return found > 0 && 2*found >= len(c.values)
}
