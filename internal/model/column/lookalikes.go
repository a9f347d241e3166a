package column

import (
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/value"
)

// holdsOvers finds cricket's 19.3, which is 19 overs and 3 balls, and baseball's innings.
func (c *Column) holdsOvers() bool {
	if !c.isNamed(oversWords) || !c.hasFraction() {
		return false
	}
	for i := range c.values {
		v := &c.values[i].Parsed
		_, balls, _ := strings.Cut(v.Lexical, ".")
		if v.Kind == value.Number && (len(balls) > 1 || balls > "7") { // an over has had up to eight
			return false
		}
	}
	return true
}

// isGoalsAndBehinds finds a score of Australian football, such as 12.10 (82).
func (v *Value) isGoalsAndBehinds() bool {
	const pointsPerGoal = 6
	if v.Note == "" || v.Parsed.Kind != value.Number {
		return false
	}
	first, second, found := strings.Cut(v.Core, ".")
	goals, _ := strconv.Atoi(first)
	behinds, err := strconv.Atoi(second)
	return found && err == nil && v.Note == strconv.Itoa(pointsPerGoal*goals+behinds)
}

// isInOtherCalendar finds 1 May 1700 (O.S.), and a year such as 1393 on a Persian page.
func (v *Value) isInOtherCalendar(holds *content, locale *value.Locale) bool {
	if !holds.times && v.Parsed.Kind != value.Date {
		return false
	}
	if v.Note != "" && lang.OtherEras.Any().Has(strings.TrimSuffix(v.Note, ".")) {
		return true
	}
	return v.Parsed.Bare && locale.IsOtherYear(v.Parsed.Lexical)
}

// countsUp tells whether each number is one more than the last, as serial numbers are. So are many years.
func (c *Column) countsUp() bool {
	const fewest = 5
	last := 0
	for i := range c.values {
		number, err := strconv.Atoi(c.values[i].Parsed.Lexical)
		if err != nil || i > 0 && number != last+1 {
			return false
		}
		last = number
	}
	return len(c.values) >= fewest
}

// isPlainStray tells whether a number among words needs no column to vouch for it. 101,102 may be a list of two.
func (c *Column) isPlainStray(v *Value, t *value.Tally) bool {
	switch {
	case c.isAbout(nameWords|codeWords|idWords|timeWords) || t.Kinds[value.Code] > 0 || t.Versions > 0:
		return false
	case v.Parsed.Unit != nil:
		return !c.Naming && !c.isAbout(classWords)
	case mayBeYear(v.Parsed):
		return c.isAbout(countWords | serialWords)
	case v.Parsed.Clue == value.EitherMark:
		return t.Lists == 0
	}
	return v.Parsed.Clue == value.NoClue || v.Parsed.Clue == c.style.Mark
}

// isRank tells a place from what looks like one: #12 may be a car, 3° an angle and 3a a label.
func (c *Column) isRank(v *Value, holds *content) bool {
	switch {
	case c.isAbout(rankWords):
		return true
	case holds.times || c.isAbout(nameWords|codeWords) || v.Core[0] == '#':
		return false
	case v.Parsed.Tied:
		return true
	}
	ending := strings.TrimLeft(v.Core, "0123456789.")
	return lang.OrdinalEndings.Any().Has(ending)
}
