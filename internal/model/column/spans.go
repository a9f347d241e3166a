package column

import (
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/value"
)

// holdsSpans tells 1901–1931 from a range of serial numbers or amounts.
func (c *Column) holdsSpans(holds *content) bool {
	t := &holds.tally
	isOfTime := c.isAbout(timeWords)
	switch {
	case t.Kinds[value.Span]+t.Kinds[value.Season] == 0, holds.names:
		return false
	case !isOfTime && (!holds.times || c.isAbout(countWords|serialWords|idWords|codeWords|lengthWords)):
		return false
	}
	latest, areRound := lastRecentYear, true
	if isOfTime {
		latest = lastYear
	}
	for i := range c.values {
		v := &c.values[i]
		if v.Parsed.Kind != value.Span && v.Parsed.Kind != value.Season {
			continue
		}
		start, end := v.Parsed.Ends()
		areYears := len(start) == len(lastYear) && len(end) <= len(lastYear)
		if areYears && max(start, end) > latest {
			return false
		}
		areRound = areRound && areYears && strings.HasSuffix(start, "0") && strings.HasSuffix(end, "0")
	}
	return isOfTime || !areRound
}

// isSpan leaves out 2011-12 beside 2003-07, as both may be months.
func (v *Value) isSpan(holds *content) bool {
	if v.Parsed.Kind != value.Season {
		return v.Parsed.Kind == value.Span
	}
	if strings.Contains(v.Core, "/") && !holds.tally.Mostly(value.Season) { // 2020/2021 may be either year
		return false
	}
	_, second, _ := strings.Cut(v.Core, "-")
	mayBeMonth := len(second) == 2 && second <= "12"
	return !mayBeMonth || holds.tally.Kinds[value.Period] == 0
}

// findMonths reads 2011-12 as December where each such value can be a month, and one, like 2009-03, can be no span.
func (c *Column) findMonths() {
	const longestSpan = 30 // years, over a century's end
	if !c.isAbout(timeWords) {
		return
	}
	isProven := false
	for i := range c.values {
		year, month, ok := c.values[i].cutYearAndMonth()
		if ok && (month < 1 || month > 12) {
			return
		}
		isProven = isProven || ok && month <= year%100 && month+100-year%100 > longestSpan
	}
	for i := 0; isProven && i < len(c.values); i++ {
		v := &c.values[i]
		if _, _, ok := v.cutYearAndMonth(); ok {
			v.Parsed = value.Value{Kind: value.Month, Lexical: v.Core}
		}
	}
}

// cutYearAndMonth reads the two numbers of a time that is written as 2009-03.
func (v *Value) cutYearAndMonth() (year, month int, ok bool) {
	isTime := v.Parsed.Kind == value.Period || v.Parsed.Kind == value.Season || v.Parsed.Kind == value.Span
	if !isTime || len(v.Core) != len("2009-03") || v.Core[len("2009")] != '-' {
		return 0, 0, false
	}
	first, second, _ := strings.Cut(v.Core, "-")
	year, err := strconv.Atoi(first)
	month, _ = strconv.Atoi(second)
	return year, month, err == nil
}
