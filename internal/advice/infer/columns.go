package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// mostSampled is the number of rows that a table is judged by. They are spread over all of it.
const mostSampled = 24

// sampled is a column, as some of its rows show it.
type sampled struct {
	*column.Column
	index  int
	field  *recipe.Field   // of the table's recipe, if that takes it
	values []*column.Value // the first of each sampled cell; nil where it has none
	named  uint32          // has a bit for each of those that is a name

	filled, words, times, distinct int
	titles                         []string // the different ones that its values are
	guesses                        []*things.Guess

	wasAsked, hasCountries bool // see isOfCountries

	class    rdf.IRI // "" if it is unknown
	strength ontology.Strength
	reason   string
	name     string // in the recipe, once a claim has needed it
}

// readColumns is false if no column has links to things.
func (r *reading) readColumns() bool {
	if !r.hasTitles() {
		return false
	}
	hasLinks := false
	rows := min(len(r.Rows), mostSampled)
	all, values := make([]sampled, len(r.Columns)), make([]*column.Value, len(r.Columns)*rows)
	r.columns = make([]*sampled, 0, len(all))
	for i := range all {
		c := &all[i]
		c.Column, c.index, c.values = &r.Typed[i], i, values[i*rows:][:rows]
		r.sample(c)
		if c.filled > 0 && !strings.ContainsAny(c.Key, "{<") { // a recipe would read these as a pattern
			r.columns = append(r.columns, c)
			hasLinks = hasLinks || c.isLinked()
		}
	}
	if hasLinks {
		r.findMain()
	}
	return hasLinks
}

// hasTitles spares the many tables of figures all further work.
func (r *reading) hasTitles() bool {
	rows := min(len(r.Rows), mostSampled)
	for index := range r.Typed {
		for i := range rows {
			if values := r.Typed[index].Cells[i*len(r.Rows)/rows].Values; len(values) > 0 && titleOf(&values[0]) != "" {
				return true
			}
		}
	}
	return false
}

func (r *reading) sample(c *sampled) {
	if r.Match != nil {
		c.field = r.Match.FieldAt(c.index)
	}
	for i := range c.values {
		cell := &c.Cells[i*len(r.Rows)/len(c.values)]
		if len(cell.Values) == 0 {
			continue
		}
		v := &cell.Values[0]
		c.filled++
		switch {
		case v.Type == column.Year || v.Type == column.Date || v.Type == column.Day || startsWithYear(v.Core):
			c.times++
		case (v.Type == column.Resource || v.Type == column.Text) && !v.IsAddress && header.HasName(v.Core):
			c.addName(v)
			c.named |= 1 << i
		}
		c.values[i] = v
	}
}

func (c *sampled) addName(v *column.Value) {
	c.words++
	c.distinct += count.If(!slices.ContainsFunc(c.values, func(other *column.Value) bool { return other != nil && other.Core == v.Core }))
	if title := titleOf(v); title != "" && !slices.Contains(c.titles, title) {
		c.titles = append(slices.Grow(c.titles, len(c.values)-len(c.titles)), title)
	}
}

// titleOf is "" unless a value, which may be nil, is the thing that it links to.
func titleOf(v *column.Value) string {
	if v == nil || v.Type != column.Resource || v.Oblique {
		return ""
	}
	return v.Title
}

// startsWithYear is true of "1998–99", and of "2004 Olympics", which say when and not what.
func startsWithYear(text string) bool {
	return len(text) >= len("1998") && (text[0] == '1' || text[0] == '2') && strings.Trim(text[:len("1998")], "0123456789") == ""
}

func (c *sampled) isOfWords() bool { return 2*c.words > c.filled }

// isLinked is lenient, since pages link only the first mention of a name, and only names that have articles.
func (c *sampled) isLinked() bool {
	return c.isOfWords() && len(c.titles) > 0 && 6*len(c.titles) >= c.distinct
}

func (c *sampled) isOfTimes() bool { return 2*c.times > c.filled }

// isOfCountries asks that of three values in four. Most columns fail after a few.
func (r *reading) isOfCountries(c *sampled) bool {
	if !c.wasAsked {
		others := c.filled - c.words
		for i := 0; i < len(c.values) && 4*others <= c.filled; i++ {
			others += count.If(c.named&(1<<i) != 0 && r.judge.Country(c.values[i].Core, c.values[i].Title) == "")
		}
		c.wasAsked, c.hasCountries = true, 4*others <= c.filled
	}
	return c.hasCountries
}

// findMain takes the first column whose names mostly differ, unless those are countries, makers or the like, and the rows have
// names of their own. Where all names repeat, as an award's winners do, the rows are occasions of the first linked column.
func (r *reading) findMain() {
	first := recipe.MainColumn(r.Table.Table)
	r.main = r.columnWhere(func(c *sampled) bool { return c.index == first && !r.IsList() || c.Key == header.Item })
	if r.main != nil && r.main.isOfTimes() { // "March 4" looks like a name
		r.main = r.columnWhere(func(c *sampled) bool { return c.isOfWords() && 4*c.distinct >= 3*c.filled })
	}
	if r.main != nil && (r.isOfCountries(r.main) || r.rules().leads.HasText(r.main.Header)) {
		isName := func(c *sampled) bool { return c.isLinked() && r.rules().names.HasText(c.Header) && !r.isOfCountries(c) }
		r.main = cmp.Or(r.columnWhere(isName), r.main)
	}
	if r.main == nil && !r.IsList() {
		r.main = r.columnWhere(func(c *sampled) bool { return c.isOfWords() && !r.isOfCountries(c) })
		r.repeats = true
	}
	if date := r.columnWhere((*sampled).isOfTimes); date != nil && r.main != nil && date.index < r.main.index {
		r.date = date
	}
}

// columnWhere gives the first column that passes a test, or nil.
func (r *reading) columnWhere(passes func(*sampled) bool) *sampled {
	at := slices.IndexFunc(r.columns, passes)
	if at < 0 {
		return nil
	}
	return r.columns[at]
}

// varies tells whether one thing of a column often has different values in another, as a player has a country in each
// tournament. Such values are not the thing's.
func (c *sampled) varies(other *sampled) bool {
	repeats, changes := 0, 0
	for i, v := range c.values {
		if titleOf(v) == "" || other.values[i] == nil {
			continue
		}
		first := slices.IndexFunc(c.values, func(earlier *column.Value) bool { return titleOf(earlier) == v.Title })
		if first < i && other.values[first] != nil {
			repeats++
			changes += count.If(other.values[first].Core != other.values[i].Core)
		}
	}
	return changes > 0 && 3*changes >= repeats
}
