package reshape

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file finds the columns of a cross-table whose headers are years, opponents, races or months.

// yearColumns finds what is measured in two years or more: 2010 and 2020, or Population (2010) and Population (2020).
func yearColumns(table *doc.Table) map[int]Part {
	var dated []int
	for col, column := range table.Columns {
		if hasFourDigits(column.Header) {
			dated = append(dated, col)
		}
	}
	if len(dated) < 2 {
		return nil
	}
	parts := map[int]Part{}
	firstYear, varies := map[string]string{}, map[string]bool{} // by measure
	allCenturies := true
	for _, col := range dated {
		heading := table.Columns[col].Header
		point, rest := splitYear(heading)
		if point == "" && !hasLetter(heading) { // 1500, 2000 and 2500 are no years
			return nil
		}
		if len(rest) > 0 && isMonth(strings.TrimSpace(rest[len(rest)-1])) { // May 1974 is no measure "May"
			continue
		}
		if strings.Trim(heading, "-–— ") != heading { // "–1967" is all the years up to that
			continue
		}
		// In "Windows 2000" the year is a part of a name.
		standsAlone := slices.Contains(header.Levels(heading), point)
		if point == "" || !standsAlone && !holdsFigures(table, col) {
			continue
		}
		part := Part{point, measure(rest)}
		parts[col] = part
		firstYear[part.Measure] = cmp.Or(firstYear[part.Measure], point)
		varies[part.Measure] = varies[part.Measure] || firstYear[part.Measure] != point
		allCenturies = allCenturies && strings.HasSuffix(point, "00")
	}
	if allCenturies { // as likely distances or engines
		return nil
	}
	// A year's other columns go with it, though no other year has them.
	isPoint := map[string]bool{}
	for _, part := range parts {
		isPoint[part.Point] = isPoint[part.Point] || varies[part.Measure]
	}
	for col, part := range parts {
		if !isPoint[part.Point] {
			delete(parts, col)
		}
	}
	return parts
}

// splitYear is byYear, with a fast path for the header that is only a year.
func splitYear(heading string) (point string, rest []string) {
	if isBareYear(heading) {
		return heading, nil
	}
	return byYear(heading)
}

func hasFourDigits(text string) bool {
	run := 0
	for i := 0; i < len(text) && run < 4; i++ {
		run++
		if text[i] < '0' || text[i] > '9' {
			run = 0
		}
	}
	return run == 4
}

func holdsFigures(table *doc.Table, col int) bool {
	figures := 0
	for _, row := range table.Rows {
		figures += count.If(value.IsFigure(row.Cells[col].Text))
	}
	return 2*figures > len(table.Rows)
}

// opponentColumns finds a square of results with a column for each row, and an empty diagonal.
func opponentColumns(table *doc.Table) map[int]Part {
	size := len(table.Rows)
	for start := 1; size >= fewestPoints && start+size <= len(table.Columns); start++ {
		if !hasEmptyDiagonal(table, start) {
			continue
		}
		_, _, isSplit := splitCorner(table.Columns[0].Header)
		if isSplit || isFilledSquare(table, start) {
			return addLastLevels(nil, table, start, start+size)
		}
		return nil // a second try would make the time cubic
	}
	return nil
}

func hasEmptyDiagonal(table *doc.Table, start int) bool {
	for i, row := range table.Rows {
		text := row.Cells[start+i].Text
		isCrossedOut := strings.Trim(text, "xX×*") == ""
		if !isCrossedOut && !value.IsBlank(text) || table.Columns[start+i].Header == "" {
			return false
		}
	}
	return true
}

func isFilledSquare(table *doc.Table, start int) bool {
	size, filled := len(table.Rows), 0
	for _, row := range table.Rows {
		for _, cell := range row.Cells[start : start+size] {
			filled += count.If(hasDigit(cell.Text))
		}
	}
	return filled == size*(size-1) || size > fewestPoints && 10*filled >= 9*size*(size-1)
}

// raceColumns finds abbreviations that link to events of a year, as MON does to 1950 Monaco Grand Prix.
func raceColumns(table *doc.Table) map[int]Part {
	first, last, races := 0, 0, 0
	for col, column := range table.Columns {
		if col == 0 || !hasFourDigits(linkOf(column.Lowest)) || !isAbbreviation(column.Lowest.Text) {
			continue
		}
		first, last = cmp.Or(first, col), col
		races += count.If(linkOf(column.Lowest) != linkOf(table.Columns[col-1].Lowest))
	}
	if races < fewestPoints {
		return nil
	}
	for _, column := range table.Columns[first:last] { // a race between them may have no article
		if column.Lowest == nil || !isAbbreviation(column.Lowest.Text) {
			return nil
		}
	}
	return addLastLevels(nil, table, first, last+1)
}

func isAbbreviation(text string) bool {
	const longest = 8
	line, _, _ := strings.Cut(text, "\n")
	return len(line) <= longest && line == strings.ToUpper(line)
}

func monthColumns(table *doc.Table) map[int]Part {
	const halfYear = 6
	if len(table.Columns) < halfYear {
		return nil
	}
	return runsOfColumns(table, isMonth)
}

func isMonth(text string) bool {
	_, found := monthOf(text)
	return found
}

// runsOfColumns finds neighbouring columns whose lowest headers are points. The first column names the row.
func runsOfColumns(table *doc.Table, isPoint func(string) bool) map[int]Part {
	var parts map[int]Part
	for start := 1; start+fewestPoints <= len(table.Columns); start++ {
		end, points, previous := start, 0, ""
		for ; end < len(table.Columns); end++ {
			last, _ := header.LastLevel(table.Columns[end].Header)
			if !isPoint(last) {
				break
			}
			points += count.If(last != previous)
			previous = last
		}
		if points >= fewestPoints {
			parts = addLastLevels(parts, table, start, end)
		}
		start = end
	}
	return parts
}

// addLastLevels takes the lowest header of some columns as their point, and the headers above it as their measure.
// Of two races or teams with one abbreviation, the second goes by its article.
func addLastLevels(parts map[int]Part, table *doc.Table, from, to int) map[int]Part {
	if parts == nil {
		parts = map[int]Part{}
	}
	articles := map[string]string{} // by point
	for col := from; col < to; col++ {
		levels := header.Levels(table.Columns[col].Header)
		point, article := levels[len(levels)-1], linkOf(table.Columns[col].Lowest)
		first, isRepeated := articles[point]
		if !isRepeated {
			articles[point] = article
		} else if article != first && article != "" {
			point = article
		}
		parts[col] = Part{point, measure(levels[:len(levels)-1])}
	}
	return parts
}
