package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
)

const (
	sampled    = 100 // rows with text decide the separator, the header and the columns
	mostTitles = 30
	mostLevels = 4 // rows of a header
)

// findHeader gives the index of the header's first row. All the rows have text. Padding must not matter much, as a
// workbook has none and the CSV file that is saved from it has.
func findHeader(sample []gridRow) int {
	var lengths, counts []int
	for _, r := range sample {
		lengths = append(lengths, len(r.fields))
		if r.filled() > 1 {
			counts = append(counts, r.filled())
		}
	}
	if isOneColumn := 3*len(counts) < len(sample); isOneColumn {
		return 0
	}
	length, _ := commonest(lengths)
	usual, _ := commonest(counts)
	isThin := func(r gridRow) bool { return 2*r.filled() <= usual }
	for i, r := range sample[:min(len(sample), mostTitles)] {
		below := sample[i+1:]
		next := slices.IndexFunc(below, func(b gridRow) bool { return !isThin(b) && b.filled() > r.filled() })
		switch {
		case next < 0 || next > mostTitles || goesOn(r, below):
			return i
		case isThin(r) && isTitle(r, below[next], below[next+1:]):
		case len(r.fields) < length && (below[next].afterGap || wordsOverFigures(below[next], below[next+1:]) > 0):
		default:
			return i
		}
	}
	return 0
}

// isTitle tells whether a thin row stands above a fuller one that is the header.
func isTitle(thin, header gridRow, rows []gridRow) bool {
	if wordsOverFigures(header, rows) > 0 {
		return true
	}
	if thin.filled() == 1 && header.afterGap {
		return true
	}
	return thin.first() <= header.first() && (header.afterGap || !hasAmount(header) || thin.filled() == 1 && header.filled() > 2)
}

// headerHeight is the number of rows of the header that starts the rows.
func headerHeight(records []gridRow) int {
	height := 1
	for height < mostLevels && goesOn(records[height-1], records[height:]) {
		height++
	}
	return height
}

// goesOn tells whether a row of the header has a lower level.
func goesOn(upper gridRow, below []gridRow) bool {
	if len(below) == 0 || below[0].afterGap {
		return false
	}
	lower, wide := below[0], 0
	if upper.filled() == 1 && upper.first() <= lower.first() && upper.line == topOf(upper) {
		return false // a title
	}
	for _, m := range upper.merges {
		if m.bottom >= lower.line {
			return true
		}
		if m.right > m.left {
			wide++
		}
	}
	stub := min(upper.first(), lower.first())
	namedOnce := upper.at(stub) == "" || lower.at(stub) == "" // the first column, which no group is over
	words := wordsOverFigures(lower, below[1:])
	if wide > 0 {
		covers := spread(upper, lower).used() >= lower.used()
		return !hasAmount(lower) && (namedOnce || covers && (words > 1 || wide == upper.filled()))
	}
	holes := 0
	for col := stub + 1; col < len(lower.fields); col++ {
		if upper.at(col) == "" && lower.fields[col] != "" {
			holes++
		}
	}
	return namedOnce && holes > 0 && words > 1 && upper.filled() > 1
}

// topOf is the line on which the row's highest merged cell starts.
func topOf(r gridRow) int {
	top := r.line
	for _, m := range r.merges {
		top = min(top, m.top)
	}
	return top
}

// spread writes each cell of a header's row over all the columns that it names: those merged with it or, where nothing
// is merged, the blank ones after it that the lower row fills.
func spread(upper, lower gridRow) gridRow {
	row := gridRow{fields: slices.Clone(upper.fields)}
	for _, m := range upper.merges {
		for col := m.left; col <= m.right; col++ {
			if row.at(col) == "" {
				row.set(col, m.text)
			}
		}
	}
	for col := 1; col < len(lower.fields) && len(upper.merges) == 0; col++ {
		if row.at(col) == "" && lower.fields[col] != "" && lower.fields[col-1] != "" {
			row.set(col, row.at(col-1))
		}
	}
	return row
}

// headerNames joins what the header's rows say of each column.
func headerNames(heading []gridRow) gridRow {
	var levels [][]string
	for i, r := range heading {
		var lower gridRow
		if i+1 < len(heading) {
			lower = heading[i+1]
		}
		for col, text := range spread(r, lower).fields {
			if col == len(levels) {
				levels = append(levels, nil)
			}
			if text != "" {
				levels[col] = append(levels[col], header.OneLine(text))
			}
		}
	}
	var names gridRow
	for col := range levels {
		names.set(col, header.JoinLevels(slices.Compact(levels[col])))
	}
	return names
}

// wordsOverFigures counts the columns of figures that a would-be header names with words.
func wordsOverFigures(header gridRow, rows []gridRow) int {
	if hasAmount(header) {
		return 0
	}
	count := 0
	for col, name := range header.fields {
		if strings.ContainsFunc(name, unicode.IsLetter) && holdsFigures(rows, col) {
			count++
		}
	}
	return count
}

func holdsFigures(rows []gridRow, col int) bool {
	figures, others := countFigures(rows, col)
	const figuresPerOther = 4
	return figures > figuresPerOther*others
}

func countFigures(rows []gridRow, col int) (figures, others int) {
	for _, row := range rows {
		if text := row.at(col); isFigure(text) {
			figures++
		} else if text != "" {
			others++
		}
	}
	return figures, others
}

var period = lazy.Regexp(`^((1[89]|20)\d\d([-–/]\d+)*|\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?)$`)

// hasAmount tells whether the row has a figure other than a year or a date, which headers have too.
func hasAmount(r gridRow) bool {
	return slices.ContainsFunc(r.fields, func(text string) bool { return isFigure(text) && !period().MatchString(text) })
}

func isFigure(text string) bool {
	return strings.ContainsFunc(text, unicode.IsDigit) && !strings.ContainsFunc(text, unicode.IsLetter)
}
