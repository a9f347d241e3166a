package wikihtml

import (
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// isSum finds a total by its figures, whatever the language of its label: the row is unlike the others or the last,
// and each of its figures is the sum of the data above it.
func (p *part) isSum(row *gridRow, sh shape, usual emphasis, isLast bool) bool {
	const leastFigures = 2      // that add up, where only emphasis speaks for a total
	const leastPlainFigures = 4 // and where only its place does
	emphasised := sh.strong == sh.filled && !usual.strong
	labelled := sh.first.cols > 1 && p.isAcross(sh.first)
	isPlain := !emphasised && !labelled
	if isPlain && (!isLast || sh.linked > 0) || sh.figures == 0 || !p.endsInData() || sh.first.isOneLink() && !labelled {
		return false
	}
	leastTerms := 3
	switch {
	case labelled:
		leastTerms = 2
	case p.namesLike(sh.first) && len(row.own) > 2 && !value.IsFigure(row.own[1].Text): // "Country | Japan"
		leastTerms = 1
	}
	sums, others := 0, 0
	for i := range row.own {
		s := &row.own[i]
		figure := digitsOf(s)
		switch {
		case figure == 0:
		case figure == p.sumAbove(s.col, leastTerms):
			sums++
		default:
			others++
		}
	}
	if labelled && others == 0 {
		return sums > 0
	}
	if isPlain {
		return sums >= leastPlainFigures && sums > 2*others
	}
	isTurnout := row.turnoutLabel(sh) != nil
	return sums >= leastFigures && sums > others && !isTurnout
}

// sumAbove adds up a column since the last divider or total. It is 0 if too few rows have a figure.
func (p *part) sumAbove(col, leastTerms int) int {
	const farthest = 300 // keeps time linear where many rows stand out
	sum, terms := 0, 0
	for i := len(p.rows) - 1; i >= max(len(p.rows)-farthest, 0); i-- {
		row := &p.rows[i]
		if row.kind == doc.Divider || row.kind == doc.Total {
			break
		}
		figure := digitsOf(row.slots[col])
		if row.kind == "" && figure > 0 {
			sum += figure
			terms++
		}
	}
	if terms < leastTerms {
		return 0
	}
	return sum
}

// digitsOf reads a figure without its separators, which sums alike in any language. Any other cell gives 0.
func digitsOf(s *slot) int {
	const longest = 15
	if !s.filled() || len(s.Text) > longest || !value.IsFigure(s.Text) {
		return 0
	}
	number := 0
	for _, c := range s.Text {
		if c >= '0' && c <= '9' {
			number = 10*number + int(c-'0')
		}
	}
	return number
}

// hasWideLabel finds the second label of a subtotal such as "Country | Japan", which spans the naming columns.
func (r *gridRow) hasWideLabel() bool {
	return len(r.own) > 2 && r.own[1].cols > 1 && r.own[1].filled() && !value.IsFigure(r.own[1].Text)
}
