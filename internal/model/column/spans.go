package column

import (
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

// isSpan leaves out 2011-12 beside 2009-03, as both may be months.
func (v *Value) isSpan(holds *content) bool {
	if v.Parsed.Kind != value.Season {
		return v.Parsed.Kind == value.Span
	}
	_, second, _ := strings.Cut(v.Core, "-")
	mayBeMonth := len(second) == 2 && second <= "12"
	return !mayBeMonth || holds.tally.Kinds[value.Period] == 0
}
