package reshape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// uncountHeaders reads a fighter's record, headed "8 matches", "7 wins" and "1 loss".
// The counts are the sums of the rows below, so they are set aside as a total, and the words name the columns.
func uncountHeaders(table *doc.Table) *doc.Table {
	var counts []int
	var columns []doc.Column
	for _, column := range table.Columns {
		digits, noun, _ := strings.Cut(column.Header, " ")
		if !hasLetter(noun) {
			return table
		}
		number, err := strconv.Atoi(digits)
		if err != nil {
			return table
		}
		counts = append(counts, number)
		columns = append(columns, doc.Column{Header: noun, FormerKey: column.Key})
	}
	startsWithFigure := func(row doc.Row) bool { return !hasLetter(row.Cells[0].Text) }
	if counts[1] != sumOf(table, 1) || counts[0] < counts[1] || slices.ContainsFunc(table.Rows, startsWithFigure) {
		return table
	}
	total := doc.OtherRow{Kind: doc.Total}
	for _, column := range table.Columns {
		total.Cells = append(total.Cells, column.Header)
	}
	columns[0].Header = "" // it counts the whole table, and does not name the labels below it
	doc.AssignKeys(columns)
	uncounted := *table
	uncounted.Columns, uncounted.Other = columns, append(slices.Clone(table.Other), total)
	return &uncounted
}

// sumOf adds up a column's whole numbers, without those that span other columns.
func sumOf(table *doc.Table, col int) (sum int) {
	for _, row := range table.Rows {
		if cell := row.Cells[col]; !cell.Across {
			number, _ := strconv.Atoi(cell.Text)
			sum += number
		}
	}
	return sum
}
