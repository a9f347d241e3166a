package tui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/settings"
)

// columnChoice is a column of a kind's tables that the user can pick: one that its recipe names, or one that it could.
type columnChoice struct {
	label  string
	column settings.RecipeColumn // without a name if the recipe lacks it
	cells  []*doc.Cell           // some, before the column's own cleaning
	values []*doc.Cell           // and after it
	sample explorer.Sample       // the first table that has it

	points     []string // of a series: what its braces stand for in that table
	isOfSeries bool     // it is one column of a series, which is a choice too
}

// wholeCell follows the header of a column of which the recipe takes only parts.
const wholeCell = " (whole cell)"

// columnChoices lists the recipe's columns that its samples have, and then their other headers.
func (k *kindsScreen) columnChoices(r settings.Recipe) []*columnChoice {
	var choices []*columnChoice
	choose := func(label string, column settings.RecipeColumn, sample explorer.Sample) *columnChoice {
		at := slices.IndexFunc(choices, func(c *columnChoice) bool {
			return strings.EqualFold(c.label, label) && c.column.Name == column.Name
		})
		if at < 0 {
			choices = append(choices, &columnChoice{label: label, column: column, sample: sample})
			at = len(choices) - 1
		}
		return choices[at]
	}
	book := &say.Book{Terms: k.terms}
	if len(r.Columns) > 0 {
		book.Own = []settings.Recipe{r}
	}
	for _, sample := range k.current().samples() {
		match := book.Page(sample.Document).Choose(sample.Table)
		for field, cells := range rawCells(match, sample.Table) {
			choice := choose(k.columnLabel(&r, field.Name), field.Column, sample)
			choice.cells = append(choice.cells, cells...)
			for _, source := range match.Sources[field.Index] {
				if field.IsMeasure && choice.sample == sample {
					choice.points = append(choice.points, match.Points[source.Point].Cells[0].Text)
				}
			}
			for _, cell := range cells {
				choice.values = append(choice.values, field.Clean(cell).Own...)
			}
		}
		patterns, spellings := k.spellings.Of(sample.Table)
		for i, column := range sample.Table.Columns {
			remark := ""
			if match != nil && match.FieldAt(i) != nil {
				if !match.FieldAt(i).IsExcerpt() {
					continue
				}
				remark = wholeCell
			}
			if spellings[i] != nil {
				series := choose(seriesLabel(spellings[i][0])+remark, settings.RecipeColumn{Headers: spellings[i]}, sample)
				series.take(sample.Table, i)
				if series.sample == sample {
					series.points = append(series.points, explorer.PointOf(column.Header, patterns[i]))
				}
			}
			single := choose(column.Key+remark, settings.RecipeColumn{Headers: []string{column.Key}}, sample)
			single.take(sample.Table, i)
			single.isOfSeries = spellings[i] != nil
		}
	}
	choices = slices.DeleteFunc(choices, func(c *columnChoice) bool { return len(texts(c.cells)) == 0 })
	slices.SortStableFunc(choices, func(a, b *columnChoice) int {
		return cmp.Or(count.If(a.column.Name == "")-count.If(b.column.Name == ""), count.If(a.isOfSeries)-count.If(b.isOfSeries))
	})
	return choices
}

// take adds the cells of a table's column to a choice that the recipe lacks.
func (c *columnChoice) take(table *doc.Table, column int) {
	for _, row := range table.Rows {
		c.cells = append(c.cells, row.Cells[column])
	}
	c.values = c.cells
}

// measureName is its header without braces: "Goals" for "{part} / Goals".
func (c *columnChoice) measureName() string {
	heading := strings.TrimPrefix(strings.TrimSuffix(c.label, wholeCell), valueUnder)
	return strings.Trim(braces.ReplaceAllString(heading, ""), "/ ")
}

const valueUnder = "value under "

// seriesLabel tells the cells under a header of braces alone from what the braces stand for.
func seriesLabel(heading string) string {
	if braces.FindString(heading) == heading {
		return valueUnder + heading
	}
	return heading
}

// seriesDetail shows the points of a series, and the other headers that it takes.
func (c *columnChoice) seriesDetail() string {
	const most = 4
	detail := strings.Join(c.points[:min(len(c.points), most)], ", ")
	if c.column.Name == "" && len(c.column.Headers) > 1 {
		detail += "; also under " + strings.Join(c.column.Headers[1:], ", ")
	}
	return detail
}

// withPart is the choice with another name for {part}.
func (c columnChoice) withPart(name string) *columnChoice {
	c.column.Headers = slices.Clone(c.column.Headers)
	for i, heading := range c.column.Headers {
		c.column.Headers[i] = renameBraces(heading, recipe.PartName, name)
	}
	return &c
}

func renameBraces(heading, from, to string) string {
	return strings.NewReplacer("{"+from+"}", "{"+to+"}", "{"+from+"=", "{"+to+"=").Replace(heading)
}

// rawCells yields each field that a table has, with the cells that it starts from. The match may be nil.
func rawCells(match *recipe.Match, table *doc.Table) func(yield func(*recipe.Field, []*doc.Cell) bool) {
	var cellsOf func(field *recipe.Field) (cells []*doc.Cell)
	cellsOf = func(field *recipe.Field) (cells []*doc.Cell) {
		if field.Parent != nil {
			for _, cell := range cellsOf(field.Parent) {
				if groups := field.Parent.Clean(cell).Groups; groups != nil {
					cells = append(cells, groups[slices.Index(field.Parent.Groups, field)]...)
				}
			}
		}
		for i := 0; i < len(match.Points) && field.IsDimension; i++ {
			cells = append(cells, match.Points[i].Cells[slices.Index(match.Dimensions, field)])
		}
		for _, source := range match.Sources[field.Index] {
			for _, row := range table.Rows {
				cells = append(cells, source.Cell(row))
			}
		}
		return cells
	}
	return func(yield func(*recipe.Field, []*doc.Cell) bool) {
		for i := 0; match != nil && i < len(match.Fields); i++ {
			field := match.Fields[i]
			if cells := cellsOf(field); len(cells) > 0 && !field.IsImplied && !yield(field, cells) {
				return
			}
		}
	}
}

// texts lists the different texts of some cells, in their order.
func texts(cells []*doc.Cell) (all []string) {
	seen := map[string]bool{"": true}
	for _, cell := range cells {
		if text := header.OneLine(cell.Text); !seen[text] {
			seen[text] = true
			all = append(all, text)
		}
	}
	return all
}

func (c *columnChoice) detail() string {
	const most = 6
	if c.column.Name == "" && len(c.column.Headers) > 1 {
		return c.seriesDetail()
	}
	all := texts(c.values)
	return strings.Join(all[:min(len(all), most)], ", ")
}

// addTo gives the column of the recipe, and adds it if need be. A recipe that is in use keeps its tables, so there it is optional.
func (c *columnChoice) addTo(r *settings.Recipe, isOptional bool) *settings.RecipeColumn {
	if known := r.Column(c.column.Name); known != nil {
		return known
	}
	column := c.column
	if column.Name == "" {
		column = c.newColumn(r, isOptional)
	}
	r.Columns = append(r.Columns, column)
	return &r.Columns[len(r.Columns)-1]
}

func (c *columnChoice) newColumn(r *settings.Recipe, isOptional bool) settings.RecipeColumn {
	headings := slices.Clone(c.column.Headers)
	// All braces of a recipe name the same thing.
	if found := braces.FindStringSubmatch(headings[0]); found != nil {
		braced := found[1]
		dimension := cmp.Or(r.Dimension(), unusedColumnName(r, braced))
		if r.Dimension() == "" && braced == recipe.YearName {
			r.Columns = append(r.Columns, settings.RecipeColumn{Name: dimension, Pattern: `\d{4}`, Type: settings.TypeYear})
		}
		for i := range headings {
			headings[i] = renameBraces(headings[i], braced, dimension)
		}
	}
	words := header.Words(braces.ReplaceAllString(headings[0], ""))
	name := header.Camel(strings.Join(words[max(len(words)-2, 0):], " "))
	return settings.RecipeColumn{Name: unusedColumnName(r, name), Headers: headings, Optional: isOptional}
}

// unusedColumnName also makes the name start with a letter.
func unusedColumnName(r *settings.Recipe, name string) string {
	if name == "" || !unicode.IsLetter([]rune(name)[0]) {
		name = "value" + name
	}
	taken := slices.Concat(r.ColumnNames(), recipe.Terms())
	return recipe.UnusedName(name, func(name string) bool { return slices.Contains(taken, name) })
}
