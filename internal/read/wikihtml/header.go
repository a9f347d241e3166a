package wikihtml

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/value"
)

// titleRows counts the rows at the top that name the whole table.
func (g *grid) titleRows() int {
	n := 0
	for ; n < len(g.rows)-1 && g.width > 1; n++ {
		row := g.rows[n]
		sh := row.shape()
		if sh.filled != 1 || sh.inherited > 0 || sh.first.rows > 1 && sh.first.cols < g.width {
			break
		}
		alone := len(row.own) == 1 && (sh.first.cols > 1 || sh.first.strong())
		if !alone && (sh.first.col > 0 || !g.isBanner(sh) || !g.opensHeader(g.rows[n+1:])) {
			break
		}
	}
	return n
}

// headerRows counts the rows at the start of rows that name the columns.
func (g *grid) headerRows(rows []*gridRow) int {
	if !g.opensHeader(rows) {
		return 0
	}
	const deepest = 8
	n := 1
	for n < len(rows) && n < deepest && g.continuesHeader(rows[n-1], rows[n:]) {
		n++
	}
	return n
}

func (g *grid) opensHeader(rows []*gridRow) bool {
	if len(rows) == 0 {
		return false
	}
	sh := rows[0].shape()
	var below shape
	if len(rows) > 1 {
		below = rows[1].shape()
	}
	switch {
	case sh.headers == sh.filled:
		return sh.filled > 1 || sh.dataCells == 0 || sh.first.col > 0
	case g.width == 1:
		return len(rows) > 2 && sh.strong == 1 && sh.linked == 0 && below.strong == 0
	case sh.headers > 1 && 2*sh.headers >= sh.filled && sh.headers > below.headers && sh.first.header:
		return !rows[0].isPairs()
	case sh.filled < 2 || below.filled == 0:
		return false
	case rows[0].countsPeriods(), rows[0].leadsToTotal(sh, rows[1]):
		return true
	case sh.strong == sh.filled:
		keyAndBoldValue := sh.headers == 1 && below.headers == 1 && g.width == 2
		shadedAlone := len(rows) > 2 && sh.shaded == sh.filled && sh.linked == 0 && below.shaded < below.filled
		return !keyAndBoldValue && (2*sh.figures < sh.filled || shadedAlone) || isYearHeader(sh, rows)
	case sh.headers > 1 && 2*sh.headers > sh.filled && sh.headers > below.headers:
		return true
	}
	return isCrossHeader(sh, rows[0]) || looksNamed(sh, rows) || isYearHeader(sh, rows) || isPlainHeader(sh, rows)
}

// isCrossHeader tells whether a row of ordinary cells heads a grid: "Home \ Away", or a label and then years in order.
func isCrossHeader(sh shape, row *gridRow) bool {
	if sh.filled < 4 {
		return false
	}
	years, last := 0, 0
	for _, s := range row.own[1:] {
		if year, err := strconv.Atoi(s.Text); err == nil && len(s.Text) == 4 && (last == 0 || year == last+1) {
			years++
			last = year
		}
	}
	return strings.ContainsAny(row.own[0].Text, `\╲`) || years >= 3 && years >= sh.filled-2
}

// countsPeriods finds the header of a line score: a label, 1, 2, 3, 4 and so on, and a word such as Final.
func (r *gridRow) countsPeriods() bool {
	const fewest = 4
	first := slices.IndexFunc(r.own, func(s slot) bool { return s.Text == "1" })
	if first < 1 || len(r.own[0].Links) > 0 {
		return false
	}
	end := first
	for end < len(r.own) && r.own[end].Text == strconv.Itoa(end-first+1) {
		end++
	}
	isFigure := func(s slot) bool { return s.filled() && value.IsFigure(s.Text) }
	hasOtherFigures := slices.ContainsFunc(r.own[:first], isFigure) || slices.ContainsFunc(r.own[end:], isFigure)
	return end-first >= fewest && end < len(r.own) && r.own[end].filled() && !hasOtherFigures
}

// looksNamed tells whether a row of ordinary cells is a header: short words, shaded or standing over figures.
func looksNamed(sh shape, rows []*gridRow) bool {
	const longestName, sample = 40, 20
	top := rows[0]
	isData := sh.figures > 0 || 2*sh.linked > sh.filled
	hasGaps := sh.filled < len(top.own)-1
	if isData || hasGaps || len(rows) < 3 || sh.headers > 0 && rows[1].shape().headers > 0 {
		return false
	}
	overFigures, shadedBelow := false, 0
	body := rows[1:min(len(rows), 1+sample)]
	for i := range top.own {
		name := &top.own[i]
		if len(name.Text) > longestName {
			return false
		}
		figures := 0
		for _, row := range body {
			s := row.slots[name.col]
			figures += count.If(s.filled() && value.IsFigure(s.Text))
			shadedBelow += count.If(s.filled() && s.shaded)
		}
		isWord := name.filled() && !strings.ContainsAny(name.Text, "0123456789")
		mostlyFigures := 5*figures >= 4*len(body)
		overFigures = overFigures || isWord && mostlyFigures && sh.linked == 0
	}
	return overFigures || sh.shaded == sh.filled && shadedBelow == 0
}

// continuesHeader tells whether the first of rows is a further level under the header row above it.
func (g *grid) continuesHeader(above *gridRow, rows []*gridRow) bool {
	row := rows[0]
	sh := row.shape()
	if g.isBanner(sh) || g.width == 1 {
		return false
	}
	subdivided, coarser, strayFigures := 0, 0, 0
	for i := range row.own {
		s := &row.own[i]
		parent := above.slots[s.col]
		switch {
		case !s.filled():
		case parent.filled() && parent.cols > s.cols:
			subdivided++
		case parent.filled() && parent != above.slots[s.col+s.cols-1] && sh.inherited == 0:
			coarser++
		case parent.filled() && value.IsFigure(s.Text):
			strayFigures++
		}
	}
	isOnlyHeaders := sh.dataCells == 0 && sh.filled > 1 && hasDataCells(rows[1:])
	switch {
	case coarser > 0: // a divider in several parts, unless it also parts a header: "Place | Name | Result"
		return isOnlyHeaders && subdivided > 1 && sh.figures == 0
	case sh.headers == sh.filled && sh.inherited > 0:
		return sh.filled > 1 || sh.dataCells == 0
	case row.numbersColumns(sh), row.givesUnits(sh):
		return true
	case sh.headers == 0 && sh.figures+sh.linked == 0 && namesFiguresBelow(sh, rows):
		return true
	case strayFigures > 0: // else it may be a total at the top
		return isOnlyHeaders && isTimeLabel(sh.first)
	case subdivided == sh.filled && isPlainSubheader(sh, rows):
		return true
	case sh.headers == sh.filled:
		return subdivided > 1 || sh.dataCells == 0 && (hasDataCells(rows[1:]) || !above.hasWordsIn(row))
	case sh.headers > 1 && sh.inherited > 0 && subdivided == sh.filled:
		return true
	case sh.figures > 0 && sh.strong < sh.filled || 2*sh.linked > sh.filled || subdivided < 2:
		return false
	}
	return sh.inherited > 0 && subdivided == sh.filled || sh.strong == sh.filled && sh.figures == 0
}

// numbersColumns tells whether the row is 1, 2, 3 and so on, beside a corner that reaches down from the header.
func (r *gridRow) numbersColumns(sh shape) bool {
	const fewest = 3
	corner := r.slots[0]
	if sh.filled < fewest || corner == nil || corner.row == r.index {
		return false
	}
	next := 1
	for i := range r.own {
		s := &r.own[i]
		if s.filled() && s.Text != strconv.Itoa(next) {
			return false
		}
		next += count.If(s.filled())
	}
	return true
}

// givesUnits tells whether the row has nothing but short texts in brackets, such as "(m)" and "(kg)".
func (r *gridRow) givesUnits(sh shape) bool {
	isOther := func(s slot) bool { return s.filled() && (!isBracketed(s.Text) || value.IsFigure(s.Text)) }
	return sh.filled > 1 && !slices.ContainsFunc(r.own, isOther)
}

func isBracketed(text string) bool {
	const longest = 20
	return len(text) <= longest && strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")")
}

// isTimeLabel finds the "Date" that starts a row of dates under a row of weeks.
func isTimeLabel(s *slot) bool {
	return s.col == 0 && lang.TimeHeaders.Any().Has(strings.ToLower(strings.TrimSuffix(s.Text, ":")))
}

func hasDataCells(rows []*gridRow) bool {
	for _, row := range rows[:min(len(rows), 5)] {
		if row.shape().dataCells > 0 {
			return true
		}
	}
	return false
}

// hasWordsIn tells whether r has text over any cell of the other row.
func (r *gridRow) hasWordsIn(other *gridRow) bool {
	return slices.ContainsFunc(other.own, func(s slot) bool { return s.filled() && r.slots[s.col].filled() })
}

// repeats tells whether the row says again what the header says.
func (r *gridRow) repeats(header []*gridRow) bool {
	same := 0
	for i := range r.own {
		s := &r.own[i]
		if !s.filled() {
			continue
		}
		if !s.repeats(header) {
			return false
		}
		same++
	}
	return same > 1 || same == 1 && r.shape().headers == 1
}

func (s *slot) repeats(header []*gridRow) bool {
	return slices.ContainsFunc(header, func(row *gridRow) bool {
		above := row.slots[s.col]
		return above.filled() && sameWords(above.Text, s.Text)
	})
}

func sameWords(a, b string) bool {
	return a == b || len(a) == len(b) && header.OneLine(a) == header.OneLine(b)
}

// nameColumn joins what the header rows say of a column.
func nameColumn(header []*gridRow, col int) doc.Column {
	var column doc.Column
	var last *slot
	var withNotes string   // the header, if its linked footnote digits were kept
	var withoutUnit string // and if its unit in a plain cell were data
	for _, row := range header {
		s := row.slots[col]
		if !s.filled() || last != nil && s.Text == last.Text {
			continue
		}
		if !s.header && isBracketed(s.Text) {
			withoutUnit = column.Header
		}
		if last != nil {
			column.Header += " / "
			withNotes += " / "
		}
		text := headerText(s)
		column.Header += text
		withNotes += text + s.noteDigits
		last = s
	}
	column.FormerKey = withoutUnit
	if withNotes != column.Header {
		column.FormerKey = withNotes
	}
	if last != nil {
		column.Hints, column.Lowest = last.allHints(), last.kept
		if last.Mark > 0 && last.Text == column.Header+"#" {
			column.FormerKey = last.Text
		}
	}
	return column
}

// headerText leaves out the footnote marks that would change a name: "Rank#" is no number, and "1930¹" is a year.
func headerText(s *slot) string {
	text := header.OneLine(strings.TrimSuffix(s.Text, s.noteDigits))
	if s.Mark > 0 && len(text) > s.Mark && text[len(text)-s.Mark:] == "#" {
		return strings.TrimSpace(strings.TrimSuffix(text, "#"))
	}
	if text == "" || text[0] > '9' {
		return text
	}
	unmarked := strings.TrimRight(text, "⁰¹²³⁴⁵⁶⁷⁸⁹")
	if _, isYear := reshape.YearOf(unmarked); isYear {
		return unmarked
	}
	return text
}

func (s *slot) allHints() []string {
	hints := slices.Clone(s.hints)
	for _, link := range s.Links {
		hints = append(hints, link.Title)
	}
	return slices.DeleteFunc(hints, func(hint string) bool { return hint == "" })
}
