package reshape

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Transpose turns a table whose headers run down its side, such as a climate box or a comparison of models.
func Transpose(table *doc.Table) *doc.Table {
	if !hasSideHeaders(table) {
		return table
	}
	return turn(table)
}

// TransposeLabelled turns a table that has no header, and whose first column is set as one.
// Each row must hold one sort of value: "World record", a name, a time and a date are a record as they stand.
func TransposeLabelled(table *doc.Table) *doc.Table {
	const fewestColumns = 4
	if len(table.Columns) < fewestColumns || len(table.Rows) < 2 || !mayHaveSideHeaders(table) {
		return table
	}
	labels := countLabels(table)
	_, fits := formsOfRows(table)
	if !fits || labels.repeated || 2*labels.linked > len(table.Rows) {
		return table
	}
	return turn(table)
}

func turn(table *doc.Table) *doc.Table {
	turned := *table
	turned.Reshaped = doc.Transposed
	turned.Untransposed = table
	turned.Columns = nil
	var properties []doc.Row
	properties, turned.Other = withTotals(table)
	isHeaded := table.Columns[1].Header != ""
	if isHeaded {
		turned.Columns = append(turned.Columns, doc.Column{Header: topName(table)})
	}
	for _, row := range properties {
		turned.Columns = append(turned.Columns, sideColumn(row))
	}
	doc.AssignKeys(turned.Columns)
	turned.Rows = make([]doc.Row, len(table.Columns)-1)
	for i, column := range table.Columns[1:] {
		cells := make([]*doc.Cell, 0, len(turned.Columns))
		if isHeaded {
			cells = append(cells, topCell(column))
		}
		for _, row := range properties {
			cells = append(cells, shared(row.Cells[i+1]))
		}
		turned.Rows[i].Cells = cells
	}
	return &turned
}

// withTotals gives a table's rows and totals, and then its other rows. "Total rainfall" is one more property.
func withTotals(table *doc.Table) (rows []doc.Row, other []doc.OtherRow) {
	rows = slices.Clone(table.Rows)
	for _, row := range table.Other {
		isProperty := row.Kind == doc.Total && len(row.Cells) == len(table.Columns) &&
			hasLetter(row.Cells[0]) && row.Cells[1] != row.Cells[0]
		if !isProperty {
			other = append(other, row)
			continue
		}
		cells := make([]*doc.Cell, len(row.Cells))
		for i, text := range row.Cells {
			cells[i] = &doc.Cell{Text: text}
		}
		rows = append(rows, doc.Row{Cells: cells})
	}
	return rows, other
}

// topCell is a header as a value. A month needs no upper header.
func topCell(column doc.Column) *doc.Cell {
	last, _ := header.LastLevel(column.Header)
	_, isMonth := monthOf(last)
	if isMonth {
		return column.Cell(last)
	}
	return column.Cell(column.Header)
}

// topName names the column that the headers become. The corner may name either them or the labels below it.
func topName(table *doc.Table) string {
	corner := table.Columns[0].Header
	_, top, isSplit := splitCorner(corner)
	switch {
	case isSplit:
		return top
	case lang.AxisHeaders.Any().HasLower(strings.TrimRight(corner, ":")):
		return corner
	}
	return cmp.Or(seriesOf(table.Columns[1:]), header.Column)
}

// sideColumn makes a column of a row's label. Its divider becomes an upper header.
func sideColumn(row doc.Row) doc.Column {
	label := row.Cells[0]
	column := doc.Column{Header: header.OneLine(label.Text), Lowest: label}
	if row.Group != nil {
		column.Header = header.JoinLevels([]string{header.OneLine(row.Group.Text), column.Header})
	}
	for _, link := range label.Links {
		if link.Title != "" {
			column.Hints = append(column.Hints, link.Title)
		}
	}
	return column
}

// shared makes a cell across several things a value of each.
func shared(cell *doc.Cell) *doc.Cell {
	if !cell.Across {
		return cell
	}
	own := *cell
	own.Across = false
	return &own
}
