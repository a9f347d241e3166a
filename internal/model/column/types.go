package column

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Numbers of four digits are taken for years up to lastYear. Recent ones need no header to say so.
const (
	lastYear                        = "2100"
	firstRecentYear, lastRecentYear = "1850", "2040"
)

// content is what a column holds, judged by its header and by all its values together.
type content struct {
	tally   value.Tally
	names   bool // its header says so, whatever the values look like
	typed   bool // at least half of its values are numbers or times
	times   bool // and they are years or dates
	numbers bool // or else amounts
	spans   bool // its pairs of years or dates are stretches of time
	clocks  clocks
	answers bool // it has a Yes or a No among its few numbers
	ofSheet bool
	locale  *value.Locale

	number Type // Integer, or Decimal if any has a fraction
}

// assignTypes decides what the column holds, and then each value's type.
func (c *Column) assignTypes(t value.Tally, ofSheet bool, locale *value.Locale) {
	holds := c.contentOf(t, ofSheet, locale)
	inOtherEra := (holds.times || c.isAbout(timeWords)) && len(c.Header) > len("Year") && namesOtherEra(c.Header)
	areScores := t.Numbers > 0 && (c.holdsOvers() || c.holdsGoalsAndBehinds())
	areCodes := t.Fractions > 0 && !ofSheet && !holds.names && c.holdsLinkedCodes()
	for i := range c.values {
		v := &c.values[i]
		v.coded = areCodes && v.isDotted()
		if v.coded || inOtherEra || areScores || c.misleads(v) || c.isNoMeasure(v) || v.isInOtherCalendar(&holds) {
			v.Parsed = value.Value{}
		}
		v.Type = c.typeOf(v, &holds)
		v.HasParts = v.Type == Text && !ofSheet && (v.Parsed.Kind == value.Position || holds.spans && v.isSpan(&holds))
		if v.Type == Resource && v.Note == "" && !c.holdsRaces() && (v.hidesResult() || v.hidesFigure()) {
			v.Note = v.Core
		}
	}
	c.settleGaps()
}

func (c *Column) contentOf(t value.Tally, ofSheet bool, locale *value.Locale) content {
	holds := content{tally: t, names: c.isNamed(nameWords), number: Integer, ofSheet: ofSheet, locale: locale}
	holds.typed = !holds.names && t.Numbers+t.Times > 0 && 2*(t.Numbers+t.Times) >= t.All
	mayBePrices := ofSheet && t.Times == 0 && !c.isAbout(timeWords) // as a user's 1999 is
	holds.times = holds.typed && !mayBePrices && c.holdsTimes(t)
	hasCodes := t.Kinds[value.Code] > 0 && !c.isNamed(rankWords) || t.Versions > 0 || c.isAbout(codeWords)
	holds.numbers = holds.typed && !holds.times && !hasCodes
	holds.answers = !holds.typed && t.Fractions > 0 && c.holdsAnswers()
	holds.spans = c.holdsSpans(&holds)
	if t.Kinds[value.Duration] > 0 {
		holds.clocks = c.readClocks(locale)
	}
	holds.clocks.isTiming = holds.clocks.isTiming || c.followsTimes
	// A sheet's tally also counts the rows that are not at hand.
	if ofSheet && t.Fractions > 0 || t.Numbers > 0 && c.hasFraction() {
		holds.number = Decimal
	}
	return holds
}

func (c *Column) hasFraction() bool {
	for i := range c.values {
		if v := &c.values[i].Parsed; v.Kind == value.Number && !v.IsWhole() {
			return true
		}
	}
	return false
}

// misleads finds a number that may mean something else in this column: 10.2001 under "Date", or $12 "in millions".
func (c *Column) misleads(v *Value) bool {
	mayBeMonth := c.isNamed(timeWords) && !v.Parsed.IsWhole() && strings.Contains(v.Core, ".") && len(v.Core) >= len("1.2001")
	return mayBeMonth || c.Unscaled && v.Parsed.Unit != nil && !v.Parsed.Scaled
}

// typeOf is the one place that gives a table's value its type.
func (c *Column) typeOf(v *Value, holds *content) Type {
	kind := v.Parsed.Kind
	isEarlyYear := kind == value.Number && v.Parsed.Bare && len(v.Parsed.Lexical) == 3
	isClass := v.Parsed.Unit != nil && c.isAbout(classWords) // "−72 kg" is a name
	switch {
	case kind == value.Text && v.HidesList():
		return Text
	case v.isName() || holds.names && v.Title != "" || c.isNamingOrdinal(v):
		return Resource
	case holds.times && (kind == value.Year || mayBeYear(v.Parsed) || isEarlyYear):
		return Year
	case holds.times && (kind == value.Date || kind == value.Month):
		return Date
	case !holds.ofSheet && holds.clocks.isGap(v):
		return Gap
	case holds.numbers && kind == value.Number && !isClass:
		return holds.number
	case v.Title != "" && v.namesThing(holds.typed):
		return Resource
	case kind == value.Text || holds.names || holds.ofSheet: // a sheet's column has one type, in every batch
		return Text
	}
	return c.typeByItself(v, holds)
}

// typeByItself types a value that most of its column need not be like, unless the column casts doubt on it.
func (c *Column) typeByItself(v *Value, holds *content) Type {
	switch kind := v.Parsed.Kind; {
	case kind == value.Duration:
		return holds.clocks.typeOf(v)
	case kind == value.Clock:
		return Clock
	case kind == value.Elapsed:
		return Elapsed
	case kind == value.Day && (holds.times || c.isAbout(timeWords)):
		return Day
	case kind == value.Ordinal && c.isRank(v, holds), kind == value.Code && c.isNamed(rankWords):
		return Integer
	case c.isAbout(nameWords | codeWords):
		return Text
	case kind == value.Date || kind == value.Month:
		return Date
	case kind == value.Year, mayBeYear(v.Parsed) && c.hasStrayYears(holds):
		return Year
	case kind == value.Number && !holds.typed && c.isPlainStray(v, holds):
		return holds.number
	}
	return Text
}

func mayBeYear(v value.Value) bool {
	return v.Kind == value.Number && v.Bare && len(v.Lexical) == 4 && v.Lexical <= lastYear
}

// holdsTimes tells years from other numbers of four digits. In doubt they are numbers, which is never false.
func (c *Column) holdsTimes(t value.Tally) bool {
	switch {
	case t.Times > t.Numbers-t.Years:
		return true
	case t.Years == 0 || c.isAbout(countWords|serialWords):
		return false
	case c.isAbout(timeWords):
		return 2*t.Years >= t.Numbers
	case t.Years < t.Numbers || c.isAbout(lengthWords|idWords):
		return false
	}
	linked := false
	for i := range c.values {
		if v := &c.values[i]; v.Parsed.Kind == value.Number {
			linked = linked || strings.Contains(v.Title, v.Parsed.Lexical)
		}
	}
	areSerial := c.Header != "" && c.isBeside(timeWords) && c.countsUp()
	return linked || areRecentYears(&t) && !areSerial
}

// areRecentYears tells whether numbers need no header to be taken for years.
func areRecentYears(t *value.Tally) bool {
	const fewest = 3
	return t.Years == t.Numbers && t.Remote == 0 && t.Years >= fewest
}

func isRecentYear(text string) bool {
	return len(text) == len(lastYear) && text >= firstRecentYear && text <= lastRecentYear
}

// isName tells whether a linked number is the name of what it links to, as in 1917 (2019 film).
func (v *Value) isName() bool {
	if v.Parsed.Kind == value.Number && v.Title == v.Core && !v.Parsed.IsWhole() && v.Parsed.Clue == value.NoClue { // 8½
		return true
	}
	if v.Parsed.Kind == value.Text || len(v.Title) <= len(v.Core) {
		return false
	}
	rest, ok := strings.CutPrefix(v.Title, v.Core)
	return ok && strings.HasPrefix(rest, " (") && !lang.NumberTitles.Any().Has(rest[1:])
}

// namesThing tells whether a link stands for its target. A linked score, place or day is a value that has a page of details.
func (v *Value) namesThing(inTypedColumn bool) bool {
	switch v.Parsed.Kind {
	case value.Season:
		return true
	case value.Text:
		return strings.ContainsFunc(v.Core, unicode.IsLetter) || v.Core == v.Title || v.named
	case value.Number:
		return v.Parsed.Unit != nil || !inTypedColumn && v.Title != v.Core
	case value.Code:
		return !inTypedColumn
	default:
		return false
	}
}

// Indirect tells whether a link leads to a page about a part of what its text names, as "Sweden" to Sweden at the 2006 Olympics.
func (v *Value) Indirect() bool {
	shortest := len(v.Core) + len(" in 2006")
	if len(v.Title) < shortest {
		return false
	}
	name, _, _ := strings.Cut(v.Title, " (")
	if len(name) < shortest {
		return false
	}
	isOfOneYear := holdsOtherYear(name, v.Core) && !isFoundingYear(name)
	return isOfOneYear || lang.PartTitles.Any().FoundIn(name) || lang.PartTitleStarts.Any().PrefixOf(name) != ""
}

// HidesList tells whether a link leads to a list that its text does not ask for, as "Jimmy Carter" to the judges whom he appointed.
func (v *Value) HidesList() bool {
	start := lang.ListTitles.Any().PrefixOf(v.Title)
	if start == "" {
		return false
	}
	name := v.Title
	if strings.HasSuffix(start, ":") { // a namespace, which the text of a link leaves out
		name = name[len(start):]
	}
	word, _, _ := strings.Cut(strings.ToLower(start), " ")
	return v.Core != name && !slices.Contains(header.Words(v.Core), word)
}

// isFoundingYear finds the year in a club's name, as in Bologna F.C. 1909.
func isFoundingYear(name string) bool {
	words := strings.Fields(name)
	return len(words) <= 4 && len(words[len(words)-1]) == 4 && words[len(words)-1] < "1950"
}

// hidesResult tells whether a link's text says something that its target does not, as "QF" for 2004 Wimbledon Championships.
func (v *Value) hidesResult() bool {
	if v.Parsed.Kind == value.Season || v.Title == v.Core || !holdsOtherYear(v.Title, v.Core) {
		return false
	}
	title := strings.ToLower(v.Title)
	for _, word := range header.Words(v.Core) {
		if len(word) > 2 && strings.Contains(title, word) {
			return false
		}
	}
	return true
}

// holdsOtherYear tells whether a title has a year that the text lacks.
func holdsOtherYear(title, text string) bool {
	// One of every four bytes falls in any year.
	for at := len(lastYear) - 1; at < len(title); at += len(lastYear) {
		if !isDigit(title[at]) {
			continue
		}
		start := at
		for start > 0 && isDigit(title[start-1]) {
			start--
		}
		for at < len(title) && isDigit(title[at]) {
			at++
		}
		if at-start == len(lastYear) && !strings.Contains(text, title[start:at]) {
			return true
		}
	}
	return false
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// shareLinks gives unlinked text the link that the same text has elsewhere in the column: editors link a name only once.
func (c *Column) shareLinks() {
	linked, plain := 0, 0
	for i := range c.values {
		v := &c.values[i]
		linked += count.If(v.linked)
		plain += count.If(!v.linked && v.Type == Text)
	}
	if linked == 0 || plain == 0 {
		return
	}
	targets := make(map[string]string, linked) // "" where there is no single one
	for i := range c.values {
		if v := &c.values[i]; v.linked {
			title, seen := targets[v.Core]
			if seen && title != v.Title || v.Type != Resource || holdsOtherYear(v.Title, v.Core) || !v.spellsTitle() {
				targets[v.Core] = ""
			} else {
				targets[v.Core] = v.Title
			}
		}
	}
	for i := range c.values {
		v := &c.values[i]
		if v.linked || v.Type != Text {
			continue
		}
		if title := targets[v.Whole]; title != "" {
			v.Type, v.Title, v.Core, v.Note = Resource, title, v.Whole, ""
		} else if title := targets[v.Core]; title != "" && isAside(v.Note) {
			v.Type, v.Title = Resource, title
		}
	}
}

// isAside tells "Arsenal (loan)" and "Ida Marsh (2)" from "Hello (Remix)", which may be another thing than "Hello".
func isAside(note string) bool {
	if len(note) <= 2 {
		return true
	}
	isSmallWord := !strings.Contains(note, " ") && strings.ToLower(note) == note
	return isSmallWord && !holdsOtherYear(note, "") && !lang.Versions.Any().Has(note)
}

func markNaming(columns []Column) {
	const sample = 20
	for i := range columns {
		c := &columns[i]
		values := c.values[:min(len(c.values), sample)]
		names, different := 0, 0
		for j := range values {
			if v := &values[j]; v.Parsed.Kind == value.Text {
				names++
				different += count.If(!slices.ContainsFunc(values[:j], func(other Value) bool { return other.Core == v.Core }))
			}
		}
		if 2*names > len(values) {
			nearlyAll := func(part, whole int) bool { return 10*part >= 9*whole }
			c.Naming = names > 1 && nearlyAll(different, names) && nearlyAll(len(c.values), len(c.Cells))
			return
		}
	}
}
