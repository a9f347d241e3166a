package reshape

import (
	"cmp"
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

// fewestPoints is how many races, rounds or opponents make a dimension. Of years, two do.
const fewestPoints = 3

// UnpivotCross unpivots a cross-table with no rule: one whose headers are years, opponents, races, numbers or months.
// It leaves the columns for which stays is true.
func UnpivotCross(table *doc.Table, stays func(key string) bool) *doc.Table {
	if len(table.Columns) < 2 || len(table.Rows) == 0 {
		return table
	}
	for _, kind := range crossKinds {
		parts := kind.find(table)
		if len(parts) == 0 {
			continue
		}
		side, top, isSplit := splitCorner(table.Columns[0].Header)
		if !isSplit && namesNumbersBeside(table, parts) {
			top, isSplit = table.Columns[0].Header, true
		}
		unpivoted := unpivot(table, cmp.Or(top, kind.dimension), func(col int) (Part, bool) {
			part, found := parts[col]
			return part, found && !stays(table.Columns[col].Key)
		})
		if len(unpivoted.Points.Rows) == 0 {
			return table
		}
		kind.nameParts(unpivoted)
		width := count.If(isSplit)
		if !isSplit && kind.dimension == header.Year {
			width = yearCornerWidth(table)
		}
		for col := range width {
			corner := &unpivoted.Columns[col]
			corner.Header, corner.Key, corner.FormerKey = side, cmp.Or(side, "column"+strconv.Itoa(col+1)), corner.Key
		}
		return unpivoted
	}
	return table
}

// crossKind is a kind of cross-table: how its columns are found, and what its headers and its cells are.
type crossKind struct {
	find          func(*doc.Table) map[int]Part
	dimension     string
	points, cells lang.ColumnName
}

// crossKinds are tried in turn.
var crossKinds = []crossKind{
	{find: yearColumns, dimension: header.Year},
	{opponentColumns, header.Column, lang.OpponentName, lang.ResultName},
	{raceColumns, header.Column, lang.EventName, lang.ResultName},
	{heightColumns, header.Column, lang.HeightName, lang.ResultName},
	{periodColumns, header.Column, lang.PeriodName, lang.ScoreName},
	{find: roundColumns, dimension: header.Column, cells: lang.EventName},
	{find: rankColumns, dimension: header.Column, cells: lang.RankName},
	{find: scorecardColumns, dimension: header.Column, cells: lang.ScoreName},
	{find: numberColumns, dimension: header.Column},
	{find: monthColumns, dimension: header.Month},
}

// nameParts says what the points and the cells are, where the headers do not.
func (k crossKind) nameParts(unpivoted *doc.Table) {
	unpivoted.Points.Columns[0].Holds = k.points
	if k.dimension == header.Year && lang.ResultTitles.Any().FoundIn(nearestTitle(unpivoted)) {
		k.cells = lang.ResultName
	}
	for i := range unpivoted.Columns {
		if column := &unpivoted.Columns[i]; column.Measure == header.Value {
			column.Holds = k.cells
		}
	}
}

// nearestTitle is the table's title with its lowest heading, in lower case.
func nearestTitle(table *doc.Table) string {
	path := table.Section.Path
	return strings.ToLower(strings.Join(path[max(len(path)-1, 0):], "") + " " + table.Title)
}

// namesNumbersBeside finds a corner such as Hole or Round that names the 1, 2, 3 at its right, and not the words below it.
func namesNumbersBeside(table *doc.Table, parts map[int]Part) bool {
	corner := strings.ToLower(table.Columns[0].Header)
	isAxis := lang.AxisHeaders.Any().Has(corner) && !lang.NameHeaders.Any().Has(corner) && !lang.TimeHeaders.Any().Has(corner)
	hasNumber := func(row doc.Row) bool { return hasDigit(row.Cells[0].Text) }
	return isAxis && parts[1].Point == "1" && table.Columns[1].Header == "1" && !slices.ContainsFunc(table.Rows, hasNumber)
}

// yearCornerWidth counts the columns under a corner such as "Census year" that names the headers at its right,
// since no cell below it has a year. Under any other corner it is 0.
func yearCornerWidth(table *doc.Table) int {
	corner := table.Columns[0].Header
	width := slices.IndexFunc(table.Columns, func(column doc.Column) bool { return column.Header != corner })
	words := header.Words(corner)
	isTime := lang.TimeHeaders.Any().Has(strings.ToLower(corner)) ||
		len(words) == 2 && lang.TimeHeaders.Any().Has(words[1]) && lang.AxisHeaders.Any().Has(words[1])
	hasYear := func(row doc.Row) bool { return hasFourDigits(row.Cells[0].Text) || value.IsFigure(row.Cells[0].Text) }
	if !isTime || width < 0 || !isBareYear(table.Columns[width].Header) || slices.ContainsFunc(table.Rows, hasYear) {
		return 0
	}
	return width
}

// splitCorner reads "Home \ Away", which names the first column and then the headers.
func splitCorner(corner string) (side, top string, ok bool) {
	for _, slash := range []string{`\`, "╲", "＼"} {
		side, top, _ = strings.Cut(corner, slash)
		side, top = strings.TrimSpace(side), strings.TrimSpace(top)
		if hasLetter(side) && hasLetter(top) {
			return side, top, true
		}
	}
	return "", "", false
}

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
	if !lang.ScorecardRows.Any().Has(strings.ToLower(table.Rows[0].Cells[0].Text)) || slices.ContainsFunc(table.Rows[1:], isOther) {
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
