package tui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/explorer"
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
			for _, cell := range cells {
				choice.values = append(choice.values, field.Clean(cell).Own...)
			}
		}
		for i, pattern := range recipe.Unpivoting(sample.Table.Columns) {
			remark := ""
			if match != nil && match.FieldAt(i) != nil {
				if !match.FieldAt(i).IsExcerpt() {
					continue
				}
				remark = wholeCell
			}
			for _, heading := range slices.Compact([]string{cmp.Or(pattern, sample.Table.Columns[i].Key), sample.Table.Columns[i].Key}) {
				choice := choose(heading+remark, settings.RecipeColumn{Headers: []string{heading}}, sample)
				for _, row := range sample.Table.Rows {
					choice.cells = append(choice.cells, row.Cells[i])
				}
				choice.values = choice.cells
			}
		}
	}
	choices = slices.DeleteFunc(choices, func(c *columnChoice) bool { return len(texts(c.cells)) == 0 })
	isNamed := func(c *columnChoice) int { return -min(len(c.column.Name), 1) }
	slices.SortStableFunc(choices, func(a, b *columnChoice) int { return isNamed(a) - isNamed(b) })
	return choices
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
	heading := c.column.Headers[0]
	isTaken := func(name string) bool { return slices.Contains(slices.Concat(r.ColumnNames(), recipe.Terms()), name) }
	words := header.Words(bracesAsDots.Replace(heading))
	name := header.Camel(strings.Join(words[max(len(words)-2, 0):], " "))
	if name == "" || !unicode.IsLetter([]rune(name)[0]) {
		name = "value" + name
	}
	// All braces of a recipe name the same thing.
	for _, braced := range []string{recipe.YearName, recipe.PartName} {
		if !strings.Contains(heading, "{"+braced+"}") {
			continue
		}
		dimension := r.Dimension()
		if dimension == "" {
			dimension = recipe.UnusedName(braced, isTaken)
		}
		if r.Dimension() == "" && braced == recipe.YearName {
			r.Columns = append(r.Columns, settings.RecipeColumn{Name: dimension, Pattern: `\d{4}`, Type: settings.TypeYear})
		}
		heading = strings.Replace(heading, "{"+braced+"}", "{"+dimension+"}", 1)
	}
	return settings.RecipeColumn{Name: recipe.UnusedName(name, isTaken), Headers: []string{heading}, Optional: isOptional}
}
