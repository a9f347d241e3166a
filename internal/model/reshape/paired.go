package reshape

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// joinPairedRows makes one row of each two, where the two header rows take turns: "Winning team" above "Winning drivers".
func joinPairedRows(table *doc.Table) *doc.Table {
	if !hasPairedRows(table) {
		return table
	}
	joined := *table
	joined.Reshaped = doc.Unwrapped
	joined.Columns, joined.Rows = nil, nil
	for _, column := range table.Columns {
		if !takesTurns(column) {
			joined.Columns = append(joined.Columns, column)
			continue
		}
		for _, level := range header.Levels(column.Header) {
			joined.Columns = append(joined.Columns, doc.Column{Header: level, FormerKey: column.Key})
		}
	}
	doc.AssignKeys(joined.Columns)
	for pair := range slices.Chunk(table.Rows, 2) {
		row := pair[0]
		row.Cells = nil
		for col, upper := range pair[0].Cells {
			row.Cells = append(row.Cells, upper)
			switch lower := pair[1].Cells[col]; {
			case !takesTurns(table.Columns[col]):
			case lower == upper: // a remark such as "Did not participate"
				row.Cells = append(row.Cells, doc.NoCell)
			default:
				row.Cells = append(row.Cells, lower)
			}
		}
		joined.Rows = append(joined.Rows, row)
	}
	return &joined
}

// hasPairedRows tells whether each two rows share all their cells, but for those under headers that take turns.
func hasPairedRows(table *doc.Table) bool {
	if len(table.Rows)%2 != 0 || table.Rows[0].Cells[0] != table.Rows[1].Cells[0] {
		return false
	}
	pairs := slices.Collect(slices.Chunk(table.Rows, 2))
	differs := false
	for col, column := range table.Columns {
		isSplit := func(pair []doc.Row) bool { return pair[0].Cells[col] != pair[1].Cells[col] }
		if !slices.ContainsFunc(pairs, isSplit) {
			continue
		}
		sharesUpper := col > 0 && upperLevels(column.Header) == upperLevels(table.Columns[col-1].Header)
		if !takesTurns(column) || sharesUpper {
			return false
		}
		differs = true
	}
	return differs
}

// takesTurns finds two header levels with a word in common. A lower level that narrows the upper one does not repeat it.
func takesTurns(column doc.Column) bool {
	levels := header.Levels(column.Header)
	return len(levels) == 2 && shareWord(levels[0], levels[1])
}
