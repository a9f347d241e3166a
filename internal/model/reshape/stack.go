package reshape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/totals"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Stack puts groups of columns that repeat side by side, as in Year, Winner, Year, Winner, under each other.
func Stack(table *doc.Table) *doc.Table {
	width := repeatWidth(table.Columns)
	if width == 0 || table.Has(doc.Notes) || spansGroups(table, width) {
		return table
	}
	rows := readDown(table, width)
	if !ascends(rows) {
		across := readAcross(table, width)
		switch {
		case ascends(across):
			rows = across
		case pairsOpponents(table, width):
			return table
		}
	}
	stacked := *table
	stacked.Reshaped = doc.Stacked
	stacked.Columns = slices.Clone(table.Columns[:width])
	stacked.Other = slices.Clone(table.Other)
	stacked.Rows = nil
	for _, row := range rows {
		if isTotalRow(row) {
			stacked.Other = append(stacked.Other, doc.OtherRow{Kind: doc.Total, Cells: texts(row.Cells)})
		} else {
			row.Mark = nil // it may be that of the group beside this one
			stacked.Rows = append(stacked.Rows, row)
		}
	}
	return &stacked
}

// stackItems makes one column of a table without a header that only sets a long list, or pictures with captions, side by side.
func stackItems(table *doc.Table) *doc.Table {
	const fewestLines = 3
	if slices.ContainsFunc(table.Columns, func(column doc.Column) bool { return column.Header != "" }) {
		return table
	}
	isOther := func(cell *doc.Cell) bool {
		isList := len(table.Rows) == 1 && cell.List && strings.Count(cell.Text, "\n")+1 >= fewestLines
		isCaptioned := cell.Pictures != "" && cell.Text != ""
		return cell != doc.NoCell && !isList && !isCaptioned
	}
	if slices.ContainsFunc(table.Rows, func(row doc.Row) bool { return slices.ContainsFunc(row.Cells, isOther) }) {
		return table
	}
	stacked := *table
	stacked.Reshaped = doc.Stacked
	stacked.Columns = slices.Clone(table.Columns[:1])
	stacked.Rows = readAcross(table, 1)
	return &stacked
}

// repeatWidth is the number of columns after which the headers start again, or 0.
func repeatWidth(columns []doc.Column) int {
	const widest = 12
	for width := 2; width <= min(len(columns)/2, widest); width++ {
		repeats := len(columns)%width == 0 && slices.EqualFunc(columns[width:], columns[:len(columns)-width], sameHeader)
		if !repeats {
			continue
		}
		differs := func(column doc.Column) bool { return column.Header != columns[0].Header }
		if slices.ContainsFunc(columns[:width], differs) {
			return width
		}
	}
	return 0
}

// sameHeader is false of two races with one abbreviation, which link to different articles.
func sameHeader(a, b doc.Column) bool {
	if a.Header != b.Header {
		return false
	}
	first, second := linkOf(a.Lowest), linkOf(b.Lowest)
	return first == second || first == "" || second == ""
}

// linkOf is the first article that a cell links to, or "".
func linkOf(cell *doc.Cell) string {
	if cell == nil || len(cell.Links) == 0 {
		return ""
	}
	return cell.Links[0].Title
}

func spansGroups(table *doc.Table, width int) bool {
	return slices.ContainsFunc(table.Rows, func(row doc.Row) bool {
		for col := width; col < len(row.Cells); col += width {
			if row.Cells[col] == row.Cells[col-1] && row.Cells[col].Text != "" {
				return true
			}
		}
		return false
	})
}

func readDown(table *doc.Table, width int) (rows []doc.Row) {
	for col := 0; col < len(table.Columns); col += width {
		for _, row := range table.Rows {
			rows = appendGroup(rows, row, col, width)
		}
	}
	return rows
}

func readAcross(table *doc.Table, width int) (rows []doc.Row) {
	for _, row := range table.Rows {
		for col := 0; col < len(table.Columns); col += width {
			rows = appendGroup(rows, row, col, width)
		}
	}
	return rows
}

// appendGroup adds some of a row's cells as a row, unless they are empty or all span from the row before.
func appendGroup(rows []doc.Row, row doc.Row, col, width int) []doc.Row {
	row.Cells = row.Cells[col : col+width : col+width]
	isEmpty := !slices.ContainsFunc(row.Cells, func(cell *doc.Cell) bool { return cell.Text != "" })
	if isEmpty || len(rows) > 0 && slices.Equal(rows[len(rows)-1].Cells, row.Cells) {
		return rows
	}
	return append(rows, row)
}

// ascends tells whether most rows start with a number, such as a rank or a year, and those are in order.
func ascends(rows []doc.Row) bool {
	numbered, last := 0, 0
	for _, row := range rows {
		text := row.Cells[0].Text
		digits := len(text) - len(charset.Digits.TrimLeft(text))
		number, err := strconv.Atoi(text[:digits])
		if err != nil {
			continue
		}
		if number < last {
			return false
		}
		last = number
		numbered++
	}
	return 2*numbered > len(rows)
}

// pairsOpponents finds Team, Score, Team, Score, where the two halves of a row belong together.
func pairsOpponents(table *doc.Table, width int) bool {
	if len(table.Columns) != 2*width {
		return false
	}
	return slices.ContainsFunc(table.Columns[:width], func(column doc.Column) bool {
		return hasWordOf(column.Header, lang.ContestHeaders)
	})
}

// isTotalRow finds the total that closes the last group, beside data of the others.
func isTotalRow(row doc.Row) bool {
	label := row.Cells[0]
	hasFigure := slices.ContainsFunc(row.Cells[1:], func(cell *doc.Cell) bool { return value.IsFigure(cell.Text) })
	return hasFigure && len(label.Links) == 0 && totals.IsWord(strings.ToLower(label.Text))
}

func texts(cells []*doc.Cell) []string {
	all := make([]string, len(cells))
	for i, cell := range cells {
		all[i] = cell.Text
	}
	return all
}
