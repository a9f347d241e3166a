package column

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file names the columns under a blank header by what they hold or stand beside. Their keys stay as they are.

// nameBlanks leaves a table without any header alone, since its columns need not hold one sort of thing.
func nameBlanks(columns []Column, code string) {
	if !slices.ContainsFunc(columns, func(c Column) bool { return c.Header != "" }) {
		return
	}
	for i := range columns {
		if columns[i].Header != "" || len(columns[i].values) == 0 {
			continue
		}
		name := nameOfBlank(columns, i, code)
		if name != "" && !isTaken(columns, name) {
			columns[i].name = name
		}
	}
}

func isTaken(columns []Column, name string) bool {
	own := header.OwnName(name)
	return slices.ContainsFunc(columns, func(c Column) bool { return header.OwnName(c.Name()) == own })
}

// nameOfBlank gives "" where nothing shows what the column is.
func nameOfBlank(columns []Column, at int, code string) string {
	c := &columns[at]
	leadsRow := !slices.ContainsFunc(columns[:at], func(left Column) bool { return left.holdsNames() })
	side := sideOfScore(columns, at)
	switch {
	case side > 0:
		return "competitor " + strconv.Itoa(side)
	case c.holdsCountries(code):
		return "country"
	case at == 0 && c.nearlyAll(func(v *Value) bool { return v.Type == Year }):
		return "year"
	case at == 0 && c.nearlyAll(func(v *Value) bool { return v.Parsed.Kind == value.Season }):
		return "season"
	case at == 0 && c.nearlyAll(func(v *Value) bool { return v.Type == Date || v.Type == Day }):
		return "date"
	case at == 0 && c.countsRows() && slices.ContainsFunc(columns[1:], func(other Column) bool { return other.falls() }):
		return "rank"
	case at == 0 && c.countsRows():
		return "number"
	case leadsRow && c.Naming:
		return "name"
	case isBlankResult(columns, at) && (isBlankResult(columns, at-2) || isBlankResult(columns, at+2)):
		return columns[at-1].Header + " " + c.resultWord()
	}
	return ""
}

// sideOfScore is 1 or 2 for the blank headers on both sides of a column of scores, and else 0.
func sideOfScore(columns []Column, at int) int {
	isSide := func(i int) bool {
		return i >= 0 && i < len(columns) && columns[i].Header == "" && columns[i].holdsNames()
	}
	switch {
	case isSide(at) && isSide(at+2) && columns[at+1].isNamed(contestWords):
		return 1
	case isSide(at) && isSide(at-2) && columns[at-1].isNamed(contestWords):
		return 2
	}
	return 0
}

// isBlankResult finds the blank header over figures at the right of names, as after Gold and after Silver.
func isBlankResult(columns []Column, at int) bool {
	if at < 1 || at >= len(columns) {
		return false
	}
	return columns[at].Header == "" && columns[at-1].Header != "" && columns[at-1].holdsNames() && columns[at].holdsFigures()
}

// countryTitles are the titles of a language's articles on countries.
var countryTitles = lazy.Memo(func(code string) map[string]bool {
	titles := map[string]bool{}
	for _, line := range lang.Things(code)["country"] {
		for _, title := range line.Words {
			titles[title] = true
		}
	}
	return titles
})

func (c *Column) holdsCountries(code string) bool {
	return c.holdsNames() && c.nearlyAll(func(v *Value) bool { return countryTitles(code)[cmp.Or(v.Title, v.Core)] })
}

// nearlyAll tells whether nine values in ten pass a test.
func (c *Column) nearlyAll(passes func(*Value) bool) bool {
	failed := 0
	for i := range c.values {
		failed += count.If(!passes(&c.values[i]))
		if 10*failed > len(c.values) {
			return false
		}
	}
	return true
}

// countsRows finds 1, 2, 3 and so on. Ties repeat a number, and the next then skips some.
func (c *Column) countsRows() bool {
	last, counted := 0, 0
	for row := range c.Cells {
		number, found := c.Cells[row].onlyNumber()
		if !found {
			continue
		}
		isInTurn := number == float64(last) || number == float64(last+1) || number == float64(row+1)
		if !isInTurn || number < 1 {
			return false
		}
		last = int(number)
		counted++
	}
	return last > 0 && 2*counted > len(c.values)
}

// falls tells whether the rows are sorted by this column's numbers, from the largest.
func (c *Column) falls() bool {
	const fewestSteps = 3 // fewer fall by chance
	last, steps := math.Inf(1), -1
	for row := range c.Cells {
		number, found := c.Cells[row].onlyNumber()
		switch {
		case !found:
		case number > last:
			return false
		case number < last:
			last = number
			steps++
		}
	}
	return steps >= fewestSteps
}

// onlyNumber is the amount of a cell that holds one number.
func (c Cell) onlyNumber() (number float64, found bool) {
	if len(c.Values) != 1 || c.Values[0].Type != Integer && c.Values[0].Type != Decimal {
		return 0, false
	}
	number, err := strconv.ParseFloat(c.Values[0].Parsed.Lexical, 64)
	return number, err == nil
}
