package reshape

import "github.com/wikitab/wikitab/internal/model/doc"

// Normalize gives a table one record in each row and one property in each column, where its layout shows otherwise.
// Like every function here, it never changes the table that it is given.
func Normalize(table *doc.Table) *doc.Table {
	if len(table.Rows) == 0 || len(table.Columns) < 2 || table.IsLegend || table.Untransposed != nil {
		return table
	}
	for _, rearrange := range []func(*doc.Table) *doc.Table{joinPairedRows, uncountHeaders, Stack, stackItems, Transpose} {
		rearranged := rearrange(table)
		if rearranged != table {
			return rearranged
		}
	}
	return QualifyRepeated(clearCalendarCorner(table))
}

// Join puts the lines of a wrapped series side by side. If they have labels, only the first line keeps its own.
// The lines must have as many rows as each other.
func Join(lines []*doc.Table, labelled bool) *doc.Table {
	joined := *lines[0]
	joined.Reshaped = doc.Unwrapped
	joined.Columns, joined.Other = nil, nil
	joined.Rows = make([]doc.Row, len(lines[0].Rows))
	for i, line := range lines {
		from := 0
		if labelled && i > 0 {
			from = 1
		}
		joined.Columns = append(joined.Columns, line.Columns[from:]...)
		joined.Other = append(joined.Other, line.Other...)
		for r, row := range line.Rows {
			joined.Rows[r].Cells = append(joined.Rows[r].Cells, row.Cells[from:]...)
		}
	}
	doc.AssignKeys(joined.Columns)
	return &joined
}
