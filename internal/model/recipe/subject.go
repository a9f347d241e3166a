package recipe

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// mainSample is the number of rows that tell the main column.
const mainSample = 60

// MainColumn finds the column that names what the rows are about: the first of names that mostly differ. It gives -1 for none.
func MainColumn(table *doc.Table) int {
	rows := table.Rows[:min(len(table.Rows), mainSample)]
	for i := range table.Columns {
		if namesRows(rows, i) {
			return i
		}
	}
	return -1
}

// namesRows tells whether three rows in four have a name of their own in a column.
func namesRows(rows []doc.Row, column int) bool {
	var room [mainSample]string
	names, records := room[:0], 0
	for _, row := range rows {
		if 4*(records-len(names)) > len(rows) {
			return false
		}
		cell := row.Cells[column]
		if cell.Across {
			continue
		}
		records++
		if isName(cell) && !slices.Contains(names, cell.Text) {
			names = append(names, cell.Text)
		}
	}
	return len(names) > 0 && 4*len(names) >= 3*records
}

// isName is false of numbers, ranks and codes, such as "12", "3rd" and "AL".
func isName(cell *doc.Cell) bool {
	if value.IsBlank(cell.Text) {
		return false
	}
	isNoCapital := func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) }
	return strings.IndexFunc(cell.Text, unicode.IsDigit) != 0 && strings.ContainsFunc(cell.Text, isNoCapital)
}
