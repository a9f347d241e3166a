package reshape

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/totals"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file finds the cross-tables whose headers are bare numbers, and tells what those count.

// numberColumns finds headers that are bare numbers: rounds, holes, the heights of a bar.
func numberColumns(table *doc.Table) map[int]Part {
	parts := runsOfColumns(table, func(text string) bool {
		isDay := len(text) == len("03.30") && text[0] == '0' && text[2] == '.'
		return text != "" && !isDay && text[0] >= '0' && text[0] <= '9' && strings.Trim(text, "0123456789.,") == ""
	})
	for _, part := range parts {
		if !isBareYear(part.Point) {
			return parts
		}
	}
	return nil // they would be typed as years, which yearColumns has doubted
}

// roundColumns finds a driver's results: numbers over cells that each have a race's abbreviation, above the place in it.
func roundColumns(table *doc.Table) map[int]Part {
	parts := numberColumns(table)
	races, finishes, others := 0, 0, 0
	for col := range parts {
		for _, row := range table.Rows {
			cell := row.Cells[col]
			code, _, hasFinish := strings.Cut(cell.Text, "\n")
			switch {
			case value.IsBlank(code):
			case len(code) > 1 && hasLetter(code) && isAbbreviation(code):
				races++
				finishes += count.If(hasFinish && linkOf(cell) != "")
			default:
				others++
			}
		}
	}
	const racesPerOther = 10
	if finishes == 0 || races < max(fewestPoints, racesPerOther*others) {
		return nil
	}
	return parts
}

// rankColumns finds "Positions by round": the title speaks of ranks and rounds, and no cell is beyond the number of rows.
func rankColumns(table *doc.Table) map[int]Part {
	parts := numberColumns(table)
	if len(parts) == 0 {
		return nil
	}
	title := nearestTitle(table)
	if !hasWordOf(title, lang.RankHeaders) || !hasWordOf(title, lang.AxisHeaders) {
		return nil
	}
	for col := range parts {
		for _, row := range table.Rows {
			text := row.Cells[col].Text
			rank, _ := strconv.Atoi(strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }))
			if !value.IsBlank(text) && (rank < 1 || rank > len(table.Rows)) {
				return nil
			}
		}
	}
	return parts
}

// scorecardColumns finds the holes of a golf course by the row of their pars, above rows of strokes over or under par.
func scorecardColumns(table *doc.Table) map[int]Part {
	isOverOrUnder := func(cell *doc.Cell) bool { return strings.IndexAny(cell.Text, "+−–-E") == 0 }
	isOther := func(row doc.Row) bool { return !slices.ContainsFunc(row.Cells[1:], isOverOrUnder) }
	if !lang.ScorecardRows.Any().HasLower(table.Rows[0].Cells[0].Text) || slices.ContainsFunc(table.Rows[1:], isOther) {
		return nil
	}
	return numberColumns(table)
}

// heightColumns finds the heights of a bar, over the tries at each.
func heightColumns(table *doc.Table) map[int]Part {
	last, _ := header.LastLevel(table.Columns[len(table.Columns)/2].Header)
	if !strings.ContainsAny(last, ".,") || hasLetter(last) {
		return nil
	}
	parts, marks := numberColumns(table), strings.Join(lang.JumpMarks.Any().All, "")
	tries, others := 0, 0
	for col := range parts {
		for _, row := range table.Rows {
			text := strings.ToLower(row.Cells[col].Text)
			areTries := strings.Trim(text, marks) == ""
			tries += count.If(areTries && hasLetter(text))
			others += count.If(!areTries)
		}
	}
	if tries <= others {
		return nil
	}
	return parts
}

// periodColumns finds a game's line score: two teams under 1, 2, 3 and a total.
func periodColumns(table *doc.Table) map[int]Part {
	const teams = 2
	corner := table.Columns[0].Header
	if len(table.Rows) != teams {
		return nil
	}
	areTeams := corner == "" || hasWordOf(corner, lang.TeamHeaders)
	closes := func(column doc.Column) bool {
		word := strings.ToLower(column.Header)
		return areTeams && totals.IsWord(word) || lang.LineScoreEnds.Any().Has(word)
	}
	if table.Columns[1].Header != "1" || !slices.ContainsFunc(table.Columns, closes) {
		return nil
	}
	return numberColumns(table)
}
