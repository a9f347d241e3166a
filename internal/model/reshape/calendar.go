package reshape

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// clearCalendarCorner unnames the first column of "June 2012, 12th Tue, 13th Wed". The month is that of the days at
// its right, so it becomes a part of the title, and says nothing of the sports below it.
func clearCalendarCorner(table *doc.Table) *doc.Table {
	if len(table.Columns) <= fewestPoints {
		return table
	}
	for _, column := range table.Columns[1 : 1+fewestPoints] {
		if column.Header == "" || !hasDigit(column.Header[:1]) {
			return table
		}
	}
	corner := table.Columns[0]
	namesMonth := slices.ContainsFunc(header.Words(corner.Header), func(word string) bool {
		_, isMonth := monthOf(word)
		return isMonth
	})
	isDay := namesMonth && hasDigit(corner.Header[:1]) && !hasFourDigits(corner.Header) // one more of the days
	overFigures := hasDigit(table.Rows[0].Cells[0].Text) && hasDigit(table.Rows[len(table.Rows)-1].Cells[0].Text)
	if !namesMonth || isDay || overFigures {
		return table
	}
	cleared := *table
	cleared.Title = corner.Header
	if table.Title != "" {
		cleared.Title = header.JoinLevels([]string{table.Title, corner.Header})
	}
	cleared.Columns = slices.Clone(table.Columns)
	cleared.Columns[0] = doc.Column{FormerKey: corner.Key}
	doc.AssignKeys(cleared.Columns)
	return &cleared
}
