package column

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// findLinkedNames finds the club "25 April": a linked day among linked names, or any linked figure under Club.
func (c *Column) findLinkedNames(locale *value.Locale) {
	if !c.hasLinks || c.isAbout(timeWords) {
		return
	}
	var names []string
	for i := range c.values {
		v := &c.values[i]
		mayBeName := v.Parsed.Kind == value.Day || v.Parsed.Kind != value.Text && c.isNamed(teamWords)
		if !mayBeName || v.Title == "" || slices.Contains(names, v.Core) {
			continue
		}
		if v.linksToLongerName(locale) && (c.isNamed(teamWords) || slices.ContainsFunc(c.values, isLinkedName)) {
			names = append(names, v.Core)
		}
	}
	for i := 0; names != nil && i < len(c.values); i++ {
		if v := &c.values[i]; slices.Contains(names, v.Core) { // editors link a name only once
			v.Parsed, v.named = value.Value{}, true
		}
	}
}

// linksToLongerName tells whether a title has every word of the link's text, and is no date or event of a year.
func (v *Value) linksToLongerName(locale *value.Locale) bool {
	words := header.Words(v.Title)
	isMissing := func(word string) bool { return !slices.Contains(words, word) }
	return !slices.ContainsFunc(header.Words(v.Core), isMissing) && !namesOccasion(v.Title) && !v.explainsFigure(locale)
}

func isLinkedName(v Value) bool { return v.Title != "" && v.Parsed.Kind == value.Text }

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

// holdsGoalsAndBehinds finds the scores of Australian football, such as 12.10 (82).
func (c *Column) holdsGoalsAndBehinds() bool {
	const pointsPerGoal = 6
	scores := 0
	for i := range c.values {
		v := &c.values[i]
		if v.Note == "" || v.Parsed.Kind != value.Number || v.Parsed.IsWhole() {
			continue
		}
		first, second, _ := strings.Cut(v.Core, ".")
		goals, _ := strconv.Atoi(first)
		behinds, _ := strconv.Atoi(second)
		scores += count.If(goals > 0 && v.Note == strconv.Itoa(pointsPerGoal*goals+behinds))
	}
	return 2*scores > len(c.values)
}

// isNoMeasure finds Euro 1996, and the 17 h of a timetable.
func (c *Column) isNoMeasure(v *Value) bool {
	unit, number := v.Parsed.Unit, v.Parsed.Lexical
	switch {
	case unit == nil:
		return false
	case unit.Dimension == value.Time:
		return c.isNamed(clockWords)
	}
	return isRecentYear(number) && strings.EqualFold(v.Core, unit.Name+" "+number)
}

// hasStrayYears tells whether the numbers of four digits in a column of words are years.
func (c *Column) hasStrayYears(holds *content) bool {
	if c.isAbout(countWords|serialWords|idWords|lengthWords) || c.Power > 0 || c.Unit != nil {
		return false
	}
	return c.isAbout(timeWords) || !holds.typed && areRecentYears(&holds.tally)
}

// isInOtherCalendar finds 1 May 1700 (O.S.), and a year such as 1393 on a Persian page.
func (v *Value) isInOtherCalendar(holds *content) bool {
	if !holds.times && v.Parsed.Kind != value.Date && (holds.typed || !mayBeYear(v.Parsed)) {
		return false
	}
	if v.Note != "" && lang.OtherEras.Any().Has(strings.TrimSuffix(v.Note, ".")) {
		return true
	}
	return v.Parsed.Bare && holds.locale.IsOtherYear(v.Parsed.Lexical)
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
func (c *Column) isPlainStray(v *Value, holds *content) bool {
	t := &holds.tally
	isSpaced := !v.Parsed.Scaled && strings.Contains(strings.Trim(v.Core, "+−% "), " ")
	switch {
	case c.isAbout(nameWords|codeWords|idWords|timeWords) || t.Kinds[value.Code] > 0 || t.Versions > 0:
		return false
	case v.Parsed.Unit != nil:
		return !c.Naming && !c.isAbout(classWords)
	case mayBeYear(v.Parsed):
		return c.isAbout(countWords | serialWords)
	case c.style.Mark == value.DecimalPoint && isSpaced: // 510 513 is a list
		return false
	case holds.answers && !v.Parsed.IsWhole(): // beside Yes and No, 5.1 is the version that first had a feature
		return false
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
	case holds.times || c.isAbout(nameWords|codeWords):
		return false
	case v.Core[0] == '#':
		return c.ofCharts && !c.isAbout(idWords|serialWords)
	case v.Parsed.Tied:
		return true
	}
	return holds.locale.HasOwnOrdinalEnding(v.Core)
}

// mentionsCharts tells whether a table's title, heading or headers speak of music charts.
func mentionsCharts(table *doc.Table) bool {
	context := append([]string{table.Title}, table.Section.Path...)
	for _, column := range table.Columns {
		context = append(context, column.Header)
	}
	return slices.ContainsFunc(header.Words(strings.Join(context, " ")), lang.ChartHeaders.Any().Has)
}

// holdsAnswers finds a column of Yes and No.
func (c *Column) holdsAnswers() bool {
	const longest = len("false")
	for i := range c.values {
		v := &c.values[i]
		if v.Parsed.Kind != value.Text || len(v.Core) > longest {
			continue
		}
		word := strings.ToLower(v.Core)
		if lang.True.Any().Has(word) || lang.False.Any().Has(word) {
			return true
		}
	}
	return false
}
