package reshape

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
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
	isTime := lang.TimeHeaders.Any().HasLower(corner) ||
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
