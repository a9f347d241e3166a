package column

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file names the columns under a blank header by what they hold or stand beside. Their keys stay as they are.

// blankNamer names the unnamed columns of one table, in the words of a language.
type blankNamer struct {
	columns   []Column
	code      string
	isHeaded  bool // some column has a header
	ofRecords bool // its rows start with "World record" and the like
}

func nameBlanks(columns []Column, code string) {
	for i := range columns {
		if c := &columns[i]; c.Measure != "" && c.Holds != lang.NoName && c.name == "" {
			c.name = c.Holds.In(code)
			if c.holdsRaces() {
				c.DetailName = lang.ResultName.In(code)
			}
		}
	}
	if !slices.ContainsFunc(columns, func(c Column) bool { return c.isUnnamed() }) {
		return
	}
	n := blankNamer{columns: columns, code: code}
	n.isHeaded = slices.ContainsFunc(columns, func(c Column) bool { return c.Header != "" })
	n.ofRecords = columns[0].Header == "" && columns[0].mostly(namesRecord)
	names := make([]string, len(columns))
	uses := map[string]int{}
	for i := range columns {
		if columns[i].isUnnamed() {
			names[i] = n.name(i)
			uses[names[i]]++
		}
	}
	for i, name := range names {
		// Of several columns of years, none is the year.
		if name != "" && (uses[name] == 1 || i == 0) && !isTaken(columns, name) {
			columns[i].name = name
		}
	}
}

func (c *Column) isUnnamed() bool {
	return (c.Header == "" || c.Key == header.Column) && len(c.values) > 0
}

func isTaken(columns []Column, name string) bool {
	own := header.OwnName(name)
	return slices.ContainsFunc(columns, func(c Column) bool { return header.OwnName(c.Name()) == own })
}

// name gives "" where nothing shows what the column is.
func (n blankNamer) name(at int) string {
	columns, c := n.columns, &n.columns[at]
	if side := sideOfScore(columns, at); side > 0 {
		return lang.CompetitorName.In(n.code) + " " + strconv.Itoa(side)
	}
	if isBlankResult(columns, at) && (isBlankResult(columns, at-2) || isBlankResult(columns, at+2)) {
		return columns[at-1].Header + " " + c.resultWord()
	}
	for _, find := range []func(at int) lang.ColumnName{n.given, n.inRecords, n.byContent, n.byPlace} {
		if name := find(at); name != lang.NoName {
			return name.In(n.code)
		}
	}
	return ""
}

// given is the name that the table's layout has shown.
func (n blankNamer) given(at int) lang.ColumnName {
	if n.columns[at].isAbout(changeWords) {
		return lang.ChangeName
	}
	return n.columns[at].Holds
}

func namesRecord(v *Value) bool {
	const longest = 60
	return len(v.Core) <= longest && slices.ContainsFunc(header.Words(v.Core), lang.RecordLabels.Any().Has)
}

// inRecords reads "World record", a name, a time, a town and a date.
func (n blankNamer) inRecords(at int) lang.ColumnName {
	c := &n.columns[at]
	switch {
	case !n.ofRecords:
	case at == 0:
		return lang.RecordName
	case n.isHeaded:
	case c.holdsFigures():
		return lang.ResultName
	case c.holdsNames() && slices.ContainsFunc(n.columns[at+1:], func(right Column) bool { return right.holdsTowns() }):
		return lang.HolderName
	case c.holdsTowns() && c.mostly((*Value).Indirect): // each town links to the games that it held
		return lang.EventName
	case c.holdsTowns():
		return lang.LocationName
	}
	return lang.NoName
}

// holdsTowns tells whether at least half of the cells name a town with its country or state.
func (c *Column) holdsTowns() bool {
	towns := 0
	for _, cell := range c.Cells {
		if cell.Source != nil {
			_, region, _ := strings.Cut(cell.Source.Text, ", ")
			isPlace := func(link doc.Link) bool {
				return isTown(cell.Source, link) || link.Start > 0 && isKnownPlace(link.Title)
			}
			towns += count.If(isKnownPlace(region) || slices.ContainsFunc(cell.Source.Links, isPlace))
		}
	}
	return towns > 0 && 2*towns >= c.Filled()
}

// byContent names a column whose values are all of one sort.
func (n blankNamer) byContent(at int) lang.ColumnName {
	c := &n.columns[at]
	switch {
	case c.holdsCountries(n.code):
		if c.holdsFlags() && isTaken(n.columns, lang.CountryName.In(n.code)) {
			return lang.FlagName
		}
		return lang.CountryName
	case addsUp(n.columns, at):
		return lang.TotalName
	case c.nearlyAll(func(v *Value) bool { return v.Type == Year }):
		return lang.YearName
	case c.nearlyAll(func(v *Value) bool { return v.Parsed.Kind == value.Season }):
		return lang.SeasonName
	case c.nearlyAll(func(v *Value) bool { return v.Type == Date || v.Type == Day }):
		return lang.DateName
	case c.nearlyAll(func(v *Value) bool { return v.Type == Clock }):
		return lang.TimeName
	case c.nearlyAll(func(v *Value) bool { return lang.NationalTeams.Any().FoundIn(v.Title) }):
		return lang.TeamName
	case c.holdsPictures():
		return lang.ImageName
	}
	return lang.NoName
}

func (c *Column) holdsPictures() bool {
	hasPicture := func(cell Cell) bool { return cell.Source != nil && cell.Source.Pictures != "" }
	return c.mostly(func(v *Value) bool { return v.IsAddress }) && slices.ContainsFunc(c.Cells, hasPicture)
}

// byPlace names the column that numbers or labels the rows, and the only other one of a table without a header.
func (n blankNamer) byPlace(at int) lang.ColumnName {
	columns, c := n.columns, &n.columns[at]
	leadsRow := !slices.ContainsFunc(columns[:at], func(left Column) bool { return left.holdsWords() })
	numbersRows := at == 0 && c.countsRows()
	switch {
	case numbersRows && c.Header == "" && slices.ContainsFunc(columns[1:], func(other Column) bool { return other.falls() }):
		return lang.RankName
	case numbersRows, at == 0 && c.climbs():
		return lang.NumberName
	case c.Header != "":
	case len(columns) == 1:
		return lang.ItemName
	case !n.isHeaded && len(c.Cells) == 1: // pictures with their captions, or a legend
	case leadsRow && n.labelsRows(c):
		return lang.OwnName
	case !n.isHeaded && len(columns) == 2 && at == 1 && n.labelsRows(&columns[0]):
		return lang.ValueName
	}
	return lang.NoName
}

// labelsRows tells whether a column's cells are names, most of which differ. With no header beside them, they must be short.
func (n blankNamer) labelsRows(c *Column) bool {
	const mostWords = 6
	isShort := func(v *Value) bool { return v.Type == Resource || strings.Count(v.Core, " ") < mostWords }
	areSingle := 2*len(c.values) <= 3*c.Filled()
	return c.holdsWords() && (c.Naming || c.mostlyDiffers()) && (n.isHeaded || areSingle && c.nearlyAll(isShort))
}

func (c *Column) holdsWords() bool {
	return c.mostly(func(v *Value) bool {
		return !v.IsAddress && v.Parsed.Kind == value.Text && strings.ContainsFunc(v.Core, unicode.IsLetter)
	})
}

func (c *Column) mostlyDiffers() bool {
	seen := make(map[string]bool, len(c.values))
	for i := range c.values {
		seen[c.values[i].Core] = true
	}
	return 3*len(seen) > 2*len(c.values)
}

// climbs finds a running number that starts late, skips some or has a slip: most rows have one more than the last.
func (c *Column) climbs() bool {
	last, steps := math.NaN(), 0
	for row := range c.Cells {
		if number, found := c.Cells[row].onlyNumber(); found {
			steps += count.If(number == last+1)
			last = number
		}
	}
	return steps > 0 && 2*steps >= len(c.values)
}

// showsMoves finds the blank header before a rank, over arrows with the places that each row has gained or lost.
func showsMoves(table *doc.Table, at int) bool {
	if at+1 >= len(table.Columns) || table.Columns[at].Header != "" || topicsOf(table.Columns[at+1].Header).named&rankWords == 0 {
		return false
	}
	return !slices.ContainsFunc(table.Rows, func(row doc.Row) bool {
		cell := row.Cells[at]
		return cell.Text != "" && (!cell.OneIcon || charset.Digits.Trim(cell.Text) != "")
	})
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
	isCountry := func(v *Value) bool { return countryTitles(code)[cmp.Or(v.Title, v.Core)] }
	return c.holdsNames() && (c.nearlyAll(isCountry) || c.mostly(isCountry) && c.holdsFlags()) // some of peoples or regions
}

func (c *Column) holdsFlags() bool {
	return !slices.ContainsFunc(c.Cells, func(cell Cell) bool { return cell.Filled() && !cell.Source.OneIcon })
}

// addsUp tells whether a column is the sum of those just before it in every row, as after Gold, Silver and Bronze.
func addsUp(columns []Column, at int) bool {
	const fewestRows, mostTerms = 3, 6
	if !columns[at].mostlyHas(Integer) || len(columns[at].values) < fewestRows {
		return false
	}
	rests := make([]float64, len(columns[at].Cells))
	for row := range rests {
		rests[row], _ = columns[at].Cells[row].onlyNumber()
	}
	for terms := 1; terms <= min(at, mostTerms); terms++ {
		for row := range rests {
			number, _ := columns[at-terms].Cells[row].onlyNumber()
			rests[row] -= number
		}
		if !slices.ContainsFunc(rests, func(rest float64) bool { return rest != 0 }) {
			return terms > 1
		}
	}
	return false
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
