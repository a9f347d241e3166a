package say

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

// values are the typed cells of a recipe's column in one table.
type values struct {
	*recipe.Field
	columns []*column.Column // one, or of a measure one for each point; nil where the table has none
	isFixed bool             // its one cell holds for every record
	linked  map[*column.Value]string
	renamed renamedPoints

	lastThing thing
}

// isBound tells whether the table has the column.
func (v *values) isBound() bool { return v.columns != nil }

// isOfPoint tells whether the values differ between the points of a row.
func (v *values) isOfPoint() bool { return v.Root().IsMeasure || v.Root().IsDimension }

var noCell column.Cell

// at gives a record's cell, which is never nil, and the column that it stands in, if any.
func (v *values) at(row, point int) (*column.Column, *column.Cell) {
	root := v.Root()
	switch {
	case !v.isBound() || point == NoPoint && v.isOfPoint() || root.IsMeasure && v.columns[point] == nil:
		return nil, &noCell
	case root.IsMeasure:
		return v.columns[point], &v.columns[point].Cells[row]
	case root.IsDimension:
		row = v.renamed.place(row, point)
	case v.isFixed:
		row = 0
	}
	return v.columns[0], &v.columns[0].Cells[row]
}

// titles yields those of all the column's links.
func (v *values) titles(yield func(string) bool) {
	for _, typed := range v.columns {
		for row := 0; typed != nil && row < len(typed.Cells); row++ {
			for i := range typed.Cells[row].Values {
				if title := typed.Cells[row].Values[i].Title; title != "" && !yield(title) {
					return
				}
			}
		}
	}
}

// has tells whether one of a record's values is among some.
func (v *values) has(among *recipe.Values, row, point int, page *Page) bool {
	_, cell := v.at(row, point)
	for i := range cell.Values {
		value := &cell.Values[i]
		if among.Has(value.Core, value.Title, page) || value.Whole != value.Core && among.HasText(value.Whole) {
			return true
		}
	}
	if len(cell.Values) == 0 && among.HasBlank() {
		return true
	}
	// A later line, or a remark across the row, is no value, but may well say "uncredited" or "cancelled".
	isWholeCell := cell.Source != nil && (len(cell.Extras) > 0 || cell.Across != "")
	return isWholeCell && among.HasText(cell.Source.Text)
}

// readFields gives each field its values. Those that need no cleaning share the table's typed columns.
func (t *Table) readFields(typed []column.Column) {
	t.values = make([]values, len(t.Fields))
	for i, field := range t.Fields {
		t.values[i].Field = field
	}
	for _, field := range t.Fields {
		for _, source := range t.Sources[field.Index] {
			switch {
			case source.Fixed != nil:
				t.clean(field, *source.Column, [][]*doc.Cell{{source.Fixed}}, &source)
			case field.IsCleaned():
				t.clean(field, typed[source.Index].Column, sourceCells(&typed[source.Index]), &source)
			default:
				t.setColumn(field, &source, &typed[source.Index])
			}
		}
	}
	if len(t.Points) > 0 {
		t.readDimensions()
	}
}

func columnNamed(name string) doc.Column { return doc.Column{Header: name, Key: name} }

// sourceCells are those that were typed, in which a ditto mark has given way to the cell above.
func sourceCells(typed *column.Column) [][]*doc.Cell {
	cells, flat := make([][]*doc.Cell, len(typed.Cells)), make([]*doc.Cell, len(typed.Cells))
	for row := range typed.Cells {
		if flat[row] = typed.Cells[row].Source; flat[row] != nil {
			cells[row] = flat[row : row+1]
		}
	}
	return cells
}

func (t *Table) setColumn(field *recipe.Field, source *recipe.Source, typed *column.Column) {
	v := &t.values[field.Index]
	if v.columns == nil {
		v.columns = make([]*column.Column, max(len(t.Points), 1))
	}
	v.columns[source.Point], v.isFixed = typed, source.Fixed != nil
}

// clean types what a field makes of some cells, and then does the same for the groups of its pattern.
func (t *Table) clean(field *recipe.Field, heading doc.Column, cells [][]*doc.Cell, source *recipe.Source) {
	own := make([][]*doc.Cell, len(cells))
	groups := make([][][]*doc.Cell, len(field.Groups))
	for g := range groups {
		groups[g] = make([][]*doc.Cell, len(cells))
	}
	for row := range cells {
		for _, cell := range cells[row] {
			pieces := field.Clean(cell)
			own[row] = joined(own[row], field.PickLinks(pieces.Own, t.Page))
			for g, found := range pieces.Groups {
				groups[g][row] = joined(groups[g][row], found)
			}
		}
	}
	if len(field.Labels) > 0 || source.Fixed != nil { // its header says nothing of what it holds
		heading = columnNamed(field.Name)
	}
	t.setColumn(field, source, t.typePieces(heading, cells, own))
	for g, group := range field.Groups {
		t.clean(group, columnNamed(group.Name), groups[g], source)
	}
}

// joined copies nothing if the first part is empty, as it mostly is.
func joined[T any](first, second []T) []T {
	if len(first) == 0 {
		return slices.Clip(second)
	}
	return append(first, second...)
}

// typePieces types each piece as a cell of its own, and then gathers those of each row.
func (t *Table) typePieces(heading doc.Column, whole, pieces [][]*doc.Cell) *column.Column {
	table := &doc.Table{Section: t.table.Section, Title: t.table.Title, Columns: []doc.Column{heading}}
	if t.table.IsSheet() {
		table.Form, table.OfSheet = doc.SheetForm, doc.Sheet{Decimal: t.table.OfSheet.Decimal, Style: t.table.OfSheet.Style}
	}
	table.Rows = make([]doc.Row, 0, len(pieces))
	for _, ofRow := range pieces {
		for i := range ofRow {
			table.Rows = append(table.Rows, doc.Row{Cells: ofRow[i : i+1]})
		}
	}
	typed := &column.Read(t.document, table)[0]
	rest, cells := typed.Cells, make([]column.Cell, len(pieces))
	for row := range pieces {
		cell := &cells[row]
		if len(whole[row]) > 0 {
			cell.Source = whole[row][0]
		}
		if cell.Source != nil && cell.Source.Across {
			cell.Across = cell.Source.Spoken().Text
		}
		for _, piece := range rest[:len(pieces[row])] {
			cell.Values = joined(cell.Values, piece.Values)
			cell.Extras = joined(cell.Extras, piece.Extras)
			cell.Struck += piece.Struck
		}
		rest = rest[len(pieces[row]):]
	}
	typed.Cells = cells
	return typed
}
