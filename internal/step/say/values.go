package say

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
)

// values are the typed cells of a recipe's column in one table.
type values struct {
	*recipe.Field
	columns []*column.Column // one, or of a measure one for each point; nil where the table has none
	isFixed bool             // its one cell holds for every record
	linked  map[*column.Value]string
	// byPart divides a cell among the matches of its root's pattern, where there are several.
	byPart  map[*column.Cell][]column.Cell
	renamed renamedPoints

	lastThing thing
	doubts    doubts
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

// hasAny tells whether some record has a value.
func (v *values) hasAny() bool {
	isFilled := func(cell column.Cell) bool { return len(cell.Values) > 0 }
	hasFilled := func(typed *column.Column) bool { return typed != nil && slices.ContainsFunc(typed.Cells, isFilled) }
	return slices.ContainsFunc(v.columns, hasFilled)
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
				t.clean(field, *source.Column, []*doc.Cell{source.Fixed}, &source)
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
func sourceCells(typed *column.Column) []*doc.Cell {
	cells := make([]*doc.Cell, len(typed.Cells))
	for row := range typed.Cells {
		cells[row] = typed.Cells[row].Source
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

// pieces are what cleaning has made of a row's cell so far.
type pieces struct {
	cells []*doc.Cell
	// ends has, for each match of the root's pattern, the number of cells up to its end. It is nil unless there are several.
	ends []int
}

// clean types what a field makes of each row's cell, which may be nil, and does the same for the groups of its pattern.
func (t *Table) clean(field *recipe.Field, heading doc.Column, cells []*doc.Cell, source *recipe.Source) {
	rows := make([]pieces, len(cells))
	for row, cell := range cells {
		if cell != nil {
			rows[row].cells = cells[row : row+1]
		}
	}
	t.cleanPieces(field, heading, rows, source)
}

func (t *Table) cleanPieces(field *recipe.Field, heading doc.Column, rows []pieces, source *recipe.Source) {
	cleaned := make([][]pieces, 1+len(field.Groups)) // the field's own, and then each group's
	for i := range cleaned {
		cleaned[i] = make([]pieces, len(rows))
	}
	endPart := func(row int) {
		for _, ofField := range cleaned {
			ofField[row].ends = append(ofField[row].ends, len(ofField[row].cells))
		}
	}
	// An optional column's pattern picks out some cells, and so does one that comes after a `line`.
	expectsMatches := t.IsOwn() && field.Parent == nil && !field.Optional && len(field.Labels) == 0 && source.Fixed == nil
	var parts []recipe.Pieces
	take := func(row int, cells []*doc.Cell) {
		for _, cell := range cells {
			parts = field.Parts(parts[:0], cell)
			if expectsMatches && cell.Text != "" && isUnmatched(field, parts) {
				t.use(t.Name).AddUnsaid(report.Tally{What: field.Name, Why: report.NoMatch, Count: 1, Example: report.Example(cell.Text)})
			}
			for _, part := range parts {
				cleaned[0][row].cells = joined(cleaned[0][row].cells, field.PickLinks(part.Own, t.Page))
				for g, found := range part.Groups {
					cleaned[1+g][row].cells = joined(cleaned[1+g][row].cells, found)
				}
				if field.Parent == nil && len(field.Groups) > 0 && len(parts) > 1 {
					endPart(row)
				}
			}
		}
	}
	for row, given := range rows {
		start := 0
		for _, end := range given.ends { // a group keeps the parts of its root
			take(row, given.cells[start:end])
			endPart(row)
			start = end
		}
		take(row, given.cells[start:])
	}
	if len(field.Labels) > 0 || source.Fixed != nil { // its header says nothing of what it holds
		heading = columnNamed(field.Name)
	}
	t.setColumn(field, source, t.typePieces(&t.values[field.Index], heading, rows, cleaned[0]))
	for g, group := range field.Groups {
		t.cleanPieces(group, columnNamed(group.Name), cleaned[1+g], source)
	}
}

// isUnmatched tells whether a cell gave nothing, or nothing to the groups of its pattern.
func isUnmatched(field *recipe.Field, parts []recipe.Pieces) bool {
	return len(parts) == 0 || len(field.Groups) > 0 && len(parts) == 1 && parts[0].Groups == nil
}

// joined copies nothing if the first part is empty, as it mostly is.
func joined[T any](first, second []T) []T {
	if len(first) == 0 {
		return slices.Clip(second)
	}
	return append(first, second...)
}

// typist has the memory of one cleaned column.
type typist struct {
	column.Reader
	rows  []doc.Row
	cells []column.Cell
}

func (s *Speaker) nextTypist() *typist {
	if s.typistsAtWork == len(s.typists) {
		s.typists = append(s.typists, &typist{})
	}
	s.typistsAtWork++
	return s.typists[s.typistsAtWork-1]
}

// read types the rows as a column of their own, in a table that stands where this one does.
func (t *Table) read(by *typist, heading doc.Column) *column.Column {
	table := &doc.Table{Section: t.table.Section, Title: t.table.Title, Columns: []doc.Column{heading}, Rows: by.rows}
	if t.table.IsSheet() {
		table.Form, table.OfSheet = doc.SheetForm, doc.Sheet{Decimal: t.table.OfSheet.Decimal, Style: t.table.OfSheet.Style}
	}
	return &by.Read(t.document, table)[0]
}

// typePieces types each piece as a cell of its own, and then gathers those of each row.
func (t *Table) typePieces(v *values, heading doc.Column, whole, cleaned []pieces) *column.Column {
	by := t.nextTypist()
	by.rows, by.cells = slices.Grow(by.rows[:0], len(cleaned)), slices.Grow(by.cells[:0], len(cleaned))
	for _, ofRow := range cleaned {
		for i := range ofRow.cells {
			by.rows = append(by.rows, doc.Row{Cells: ofRow.cells[i : i+1]})
		}
	}
	var typed *column.Column
	if len(by.rows) == 0 && v.Root().IsExcerpt() && !v.IsDimension { // nothing asks about such a column, but for its values
		typed = &column.Column{}
	} else {
		typed = t.read(by, heading)
	}
	rest, cells := typed.Cells, by.cells[:len(cleaned)]
	for row, ofRow := range cleaned {
		cell := &cells[row]
		*cell = gathered(rest[:len(ofRow.cells)])
		if len(whole[row].cells) > 0 {
			cell.Source = whole[row].cells[0]
		}
		if cell.Source != nil && cell.Source.Across {
			cell.Across = cell.Source.Spoken().Text
		}
		v.divide(cell, rest, ofRow.ends)
		rest = rest[len(ofRow.cells):]
	}
	typed.Cells = cells
	return typed
}

func gathered(typed []column.Cell) (cell column.Cell) {
	for _, piece := range typed {
		cell.Values = joined(cell.Values, piece.Values)
		cell.Extras = joined(cell.Extras, piece.Extras)
		cell.Struck += piece.Struck
	}
	return cell
}

// divide notes the parts of a cell, given its typed pieces. They share its values, since those are known by their addresses.
func (v *values) divide(cell *column.Cell, typed []column.Cell, ends []int) {
	if len(ends) > 0 && v.byPart == nil {
		v.byPart = map[*column.Cell][]column.Cell{}
	}
	start, rest := 0, cell.Values
	for _, end := range ends {
		part := gathered(typed[start:end])
		part.Values, rest = rest[:len(part.Values)], rest[len(part.Values):]
		if end > start {
			part.Source = typed[start].Source
		}
		v.byPart[cell] = append(v.byPart[cell], part)
		start = end
	}
}
