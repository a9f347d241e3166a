package wikihtml

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/totals"
	"github.com/wikitab/wikitab/internal/model/value"
)

// headerSample is how many rows below a row show whether it is their header.
const headerSample = 20

// isYearHeader tells whether the first of rows is a label, or none, and then years in order over other values.
func isYearHeader(sh shape, rows []*gridRow) bool {
	top := rows[0]
	_, startsWithYear := reshape.YearOf(top.label())
	fewestYears := 3
	if sh.strong == sh.filled || top.label() == "" {
		fewestYears = 2
	}
	if sh.filled < fewestYears || len(rows) < 2 {
		return false
	}
	years := top.years(!startsWithYear)
	if len(years) < fewestYears || !isTimeline(years) {
		return false
	}
	// Under a row of data, such as a reign's start and end, there are more years.
	const earliest = 1700
	values, yearsBelow := 0, 0
	for _, row := range rows[1:min(len(rows), 1+headerSample)] {
		for _, s := range row.slots[1:] {
			if s.filled() && !value.IsBlank(s.Text) {
				_, isYear := reshape.YearOf(s.Text)
				values++
				yearsBelow += count.If(isYear)
			}
		}
	}
	isRecent := slices.Max(years) >= earliest
	return isRecent && 4*yearsBelow < values
}

// leadsToTotal finds a header whose middle may be any figures, such as days: Player, 03.30, 04.04, Total.
func (r *gridRow) leadsToTotal(sh shape, below *gridRow) bool {
	last := &r.own[len(r.own)-1]
	sum := below.slots[last.col]
	isOverSum := sum.filled() && value.IsFigure(sum.Text)
	return sh.figures > 0 && isOverSum && isHeaderWord(&r.own[0]) && totals.IsWord(strings.ToLower(last.Text))
}

// isPlainHeader tells whether the first of rows names the columns, though it has links, dates or an empty corner.
func isPlainHeader(sh shape, rows []*gridRow) bool {
	top := rows[0]
	if len(rows) < 3 || sh.figures > 0 || sh.headers > 0 && rows[1].shape().headers > 0 {
		return false
	}
	overFigures, known := top.evidenceOfHeader(rows[1:])
	if !top.hasDistinctNames(sh) { // as a line-up has DF, DF, DF
		return sh.linked == 0 && known > 1 && overFigures > 2 && 2*overFigures > sh.filled
	}
	isKnownWords := known > 1 && 2*known >= sh.filled && !isHeaderWord(rows[1].slots[0])
	if top.hasFewerCellsThanColumns() { // such a row is often a title or a label, so figures below prove nothing
		return isKnownWords && sh.filled > 2 && sh.linked == 0
	}
	hasEmptyCorner := top.label() == "" && rows[1].label() != "" && rows[2].label() != ""
	switch {
	case overFigures > 1:
		return hasEmptyCorner || known > 0 || overFigures > 2 && 2*overFigures > sh.filled
	case overFigures == 1:
		return known > 0 && sh.filled > 2
	}
	return isKnownWords || hasEmptyCorner && sh.filled > 1 && sh.linked == 0 && areLabelled(rows[1:])
}

// areLabelled tells whether every row starts with words, and has a cell for each column.
func areLabelled(rows []*gridRow) bool {
	return !slices.ContainsFunc(rows, func(row *gridRow) bool {
		return !strings.ContainsFunc(row.label(), unicode.IsLetter) || row.hasFewerCellsThanColumns()
	})
}

func (r *gridRow) hasFewerCellsThanColumns() bool { return len(r.own) < len(r.slots) }

// isPlainSubheader tells whether the first of rows, which parts wider headers, is words over figures with no label.
func isPlainSubheader(sh shape, rows []*gridRow) bool {
	if sh.filled < 2 || sh.linked > 0 || len(rows) < 3 || rows[0].label() != "" || rows[1].label() == "" {
		return false
	}
	overFigures, _ := rows[0].evidenceOfHeader(rows[1:])
	return 2*sh.figures <= sh.filled && overFigures > 1
}

// namesFiguresBelow tells whether the first of rows, in plain cells under a header, is header words and units over figures.
func namesFiguresBelow(sh shape, rows []*gridRow) bool {
	const fewestRows = 4
	if sh.filled < 2 || len(rows) < fewestRows {
		return false
	}
	overFigures, known := rows[0].evidenceOfHeader(rows[1:])
	for i := range rows[0].own {
		known += count.If(isBracketed(rows[0].own[i].Text))
	}
	return overFigures > 1 && 2*overFigures >= sh.filled && known > 1
}

// startsGluedTable tells whether the first of rows, in bold or shaded data cells, is the header of a further table.
func startsGluedTable(sh shape, rows []*gridRow, usual emphasis) bool {
	isBold := sh.strong == sh.filled && !usual.strong
	isShaded := sh.shaded == sh.filled
	if !isBold && !isShaded || sh.linked > 0 || sh.inherited > 0 || len(rows) < 2 || !rows[0].hasDistinctNames(sh) {
		return false
	}
	below := rows[1].shape()
	if rows[0].hasFewerCellsThanColumns() || below.strong == below.filled || !isBold && below.shaded > 0 {
		return false
	}
	overFigures, known := rows[0].evidenceOfHeader(rows[1:])
	return known > 0 && overFigures > 0 || known > 1 && 2*known > sh.filled
}

// hasDistinctNames tells whether the row is short words, all different, in every cell but perhaps the first.
func (r *gridRow) hasDistinctNames(sh shape) bool {
	const longestName, mostNames = 80, 40
	if sh.figures > 0 || sh.filled < 2 || sh.filled > mostNames {
		return false
	}
	for i := range r.own {
		s := &r.own[i]
		isRepeated := slices.ContainsFunc(r.own[:i], func(other slot) bool { return other.Text == s.Text })
		if isRepeated || len(s.Text) > longestName || i > 0 && !s.filled() {
			return false
		}
	}
	return true
}

// evidenceOfHeader counts the row's words that stand over figures, and those that are known as headers.
func (r *gridRow) evidenceOfHeader(below []*gridRow) (overFigures, known int) {
	below = below[:min(len(below), headerSample)]
	if len(below) > 2 && len(r.own) > 4 && len(below[len(below)-1].own) <= 2 { // a closing remark
		below = below[:len(below)-1]
	}
	for i := range r.own {
		name := &r.own[i]
		known += count.If(isHeaderWord(name))
		figures := 0
		for _, row := range below {
			s := row.slots[name.col]
			figures += count.If(s.filled() && value.IsFigure(s.Text) && !value.IsBlank(s.Text))
		}
		isAmount := strings.IndexFunc(name.Text, unicode.IsDigit) == 0 // "12 km" over 13 and 14
		overFigures += count.If(!value.IsBlank(name.Text) && !isAmount && 5*figures >= 4*len(below))
	}
	return overFigures, known
}

func isHeaderWord(s *slot) bool { return s.filled() && reshape.IsHeaderWord(s.Text) }
