package wikihtml

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/reshape"
)

// isSharedPlace tells whether a cell over differently named columns is a value of each: a linked place that is
// both the area and the city. "Did not play" and the like are a value of none.
func (p *part) isSharedPlace(s *slot) bool {
	const mostColumns = 3
	if s.cols > mostColumns || !s.isOneLink() {
		return false
	}
	for _, column := range p.names[s.col : s.col+s.cols] {
		if !namesPlace(column) {
			return false
		}
	}
	return true
}

// isSharedTime finds a year across columns of years, such as Founded and Joined, and anything across days of the week.
func (p *part) isSharedTime(s *slot) bool {
	_, isYear := reshape.YearOf(s.Text)
	for _, column := range p.names[s.col : s.col+s.cols] {
		takesIt := isYear && namesTime(column) || namesWeekday(column)
		if !takesIt {
			return false
		}
	}
	return true
}

// namesWeekday passes over the short forms, which are as often other words.
func namesWeekday(column doc.Column) bool {
	return utf8.RuneCountInString(column.Header) > len("Mon") && lang.Weekdays.Any().Has(strings.ToLower(column.Header))
}

func namesTime(column doc.Column) bool {
	return slices.ContainsFunc(header.Words(column.Header), lang.TimeHeaders.Any().Has)
}

func namesPlace(column doc.Column) bool {
	return slices.ContainsFunc(header.Words(column.Header), func(word string) bool {
		return lang.PlaceHeaders.Any().Has(word) || lang.RegionHeaders.Any().Has(word)
	})
}

// spanningCell is what one of the columns gets of a cell that spans several.
func (p *part) spanningCell(s *slot) *doc.Cell {
	isAcross := p.isAcross(s)
	if isAcross && (p.isSharedPlace(s) || p.isSharedTime(s)) {
		own := *s.kept // the same *Cell would only continue the one at its left
		return &own
	}
	s.kept.Across = isAcross
	return s.kept
}
