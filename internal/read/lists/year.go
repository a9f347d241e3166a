package lists

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// dating is an item's year, and the stretch that states it.
type dating struct {
	stretch
	year  string // or, where it leads the item, a range as it is written
	spent bool   // the stretch says no more than the year does
	loose bool   // only a space parts it from what follows, so it may be a count
}

// A bare number is taken for a year between these.
const (
	firstYear, lastYear = "1000", "2050"
	firstLikelyYear     = "1700" // after a colon or a dash, where amounts stand too
)

func isYear(digits string) bool { return len(digits) == 4 && digits >= firstYear && digits <= lastYear }

// readDate tells whether a text is a time of any kind, and gives its year if it lies in one.
func (c *cutter) readDate(s stretch) (date dating, ok bool) {
	text := strings.TrimRight(c.Text[s.start:s.end], " ")
	date.stretch = s
	switch v := c.locale.Parse(text, c.locale.Style); v.Kind {
	case value.Number:
		leadsToYear := func(link doc.Link) bool { return link.Start == s.start && link.Title == text }
		isEarlyYear := len(text) == 3 && slices.ContainsFunc(c.Links, leadsToYear)
		ok = v.Bare && (isEarlyYear || isYear(v.Lexical))
		if ok {
			date.year, date.spent = v.Lexical, true
		}
		return date, ok
	case value.Year, value.Month, value.Date:
		date.year, date.spent = v.Lexical[:4], v.Kind == value.Year
		return date, date.year <= lastYear
	case value.Season, value.Period, value.Span, value.Day:
		return date, true
	default:
		return date, false
	}
}

// isDateLink tells a linked year, day or decade from a name such as that of the film 1917.
func (c *cutter) isDateLink(link doc.Link) bool {
	text := c.Text[link.Start:link.End]
	if !strings.ContainsFunc(text, unicode.IsDigit) || strings.HasPrefix(link.Title, text+" (") {
		return false
	}
	_, ok := c.readDate(stretch{link.Start, link.End})
	return ok || isVagueTime(text)
}

// isItalicDate tells a date that is set in italics between brackets from a title.
func (c *cutter) isItalicDate(t title) bool {
	if t.quoted || !endsWith(c.Text[:t.start], isOpening) {
		return false
	}
	_, ok := c.readDate(t.stretch)
	return ok
}

// isVagueTime finds a bare number, a decade, and a year of another era.
func isVagueTime(text string) bool {
	words := strings.Trim(text, "0123456789 ./"+dashes)
	return words == "" || lang.VagueTimes.Any().Has(words)
}

// isOpenEnd tells whether a text starts with a dash that leaves a range open.
func isOpenEnd(text string) bool {
	text = strings.TrimLeft(text, " ")
	if !startsWith(text, isDash) {
		return false
	}
	text = strings.TrimLeft(text, dashes+" ")
	if end := strings.IndexAny(text, ":),;"+dashes); end >= 0 {
		text = text[:end]
	}
	return text == "" || lang.OpenEnds.Any().Has(strings.ToLower(strings.TrimSpace(text)))
}

// leadingDate reads the dates or the track's number that open an item, and tells where the item goes on.
func (c *cutter) leadingDate() (date dating, next int) {
	const longest = 60
	start := c.skip(0, "(（")
	if !strings.ContainsFunc(c.shape[:min(len(c.shape), longest/2)], unicode.IsDigit) {
		return dating{}, 0
	}
	for from, end := start, start; end < len(c.shape) && end < longest; {
		end = c.fieldEnd(end + 1)
		blot := strings.IndexAny(c.shape[from:end], string([]rune{titleBlot, linkBlot}))
		if blot >= 0 {
			end = from + blot
		}
		text := strings.TrimSpace(c.shape[from:end])
		if endsWith(text, isDash) {
			end = from + len(strings.TrimRight(c.shape[from:end], dashes+" "))
			text = c.shape[from:end]
			if end <= next || blot < 0 {
				break
			}
		}
		if found, ok := c.readDate(stretch{from, end}); ok || text != "" && (next == 0 || from > start) && isVagueTime(text) {
			date, next = found, end
			if from > start || !ok {
				date = dating{} // several years are no one year
			} else if found.year == "" && countYears(text) > 0 {
				date.year, date.spent = text, true
			}
			date.loose = blot >= 0
		} else if next > 0 && from == start && c.shape[next] == ',' {
			from = c.skip(next, ", ")
			end = from
			continue
		}
		if blot >= 0 {
			break
		}
	}
	if next == 0 {
		return c.leadingNumber()
	}
	if isOpenEnd(c.shape[next:]) && c.skip(next, separators) < len(c.shape) {
		next = c.fieldEnd(c.skip(next, dashes+" "))
		date = dating{stretch: stretch{start, next}, year: strings.TrimSpace(c.Text[start:next]), spent: true}
	}
	return date, c.skip(next, separators+")）")
}

// leadingNumber reads the year, or passes the shirt number, that only a space parts from a name.
func (c *cutter) leadingNumber() (date dating, next int) {
	end := c.numberEnd()
	if !c.numbered || end == 0 || c.shape[0] != c.Text[0] || !startsWith(c.shape[end+1:], unicode.IsUpper) {
		return dating{}, 0
	}
	date, _ = c.readDate(stretch{0, end})
	if date.year < firstLikelyYear {
		date = dating{}
	}
	return date, end + 1
}

// countYears counts the runs of digits that could be years.
func countYears(text string) int {
	years := 0
	for digits := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < '0' || c > '9' }) {
		years += count.If(isYear(digits))
	}
	return years
}

// laterDate finds the year that stands as a field of its own after the leading ones, and tells whether any does.
func (c *cutter) laterDate(h head, from int) (date dating, stated bool) {
	years := countYears(c.shape[from:])
	if years == 0 {
		return dating{}, false
	}
	for start := from; start < len(c.shape); {
		start = c.skip(start, separators+"()[]（）"+string([]rune{titleBlot, linkBlot, isbnBlot}))
		end := c.fieldEnd(start)
		if end < len(c.shape) && c.shape[end] == ',' && countYears(c.shape[start:end]) == 0 { // March 4, 1945
			if _, ok := c.readDate(stretch{max(start, c.wordsBefore(end, 2)), end}); ok {
				end = c.fieldEnd(end + 1)
			}
		}
		if countYears(c.shape[start:end]) > 0 {
			found, ok := c.readDate(stretch{start, end})
			if ok && found.year != "" && c.isOwnDate(found, h, years) {
				return found, true
			}
			return dating{}, ok
		}
		start = end + count.If(end == start)
	}
	return dating{}, false
}

// wordsBefore gives the position so many words before another.
func (c *cutter) wordsBefore(at, words int) int {
	for ; words > 0 && at > 0; words-- {
		at = max(strings.LastIndexAny(c.shape[:at], " ("), 0)
	}
	return at + count.If(at > 0)
}

// isOwnDate tells whether the first date of an item, which has so many years in all, is that of its head.
func (c *cutter) isOwnDate(date dating, h head, years int) bool {
	before, after := strings.TrimRight(c.shape[:date.start], " "), strings.TrimLeft(c.shape[date.end:], " ")
	bracketed := endsWith(before, isOpening) && startsWith(after, isClosing)
	if startsWith(after, isDash) && (years > 1 || isOpenEnd(after)) || endsWith(before, isDash) && strings.ContainsAny(before, "?") {
		return false
	}
	if date.start < h.start { // between a citation's authors and its title
		return true
	}
	between := c.shape[min(h.outer.end, date.start):date.start]
	adjacent := strings.Trim(between, separators+"([（") == ""
	mentionsTitle := strings.ContainsRune(outsideBrackets(between), titleBlot) // the year may be that title's
	if years > 1 && !c.cited {
		// "(1945), reissued 1960" has a year; "(1945), (1960)" and "1945, 1960" have two.
		next := strings.TrimLeft(after, separators+"()（）/&")
		if !adjacent && h.kind != titleHead || !bracketed && !startsWith(after, isClosing) || startsWith(next, unicode.IsDigit) {
			return false
		}
	}
	if len(before) > 0 && before[len(before)-1] <= linkBlot && !adjacent { // the end of a name, as in "Expo 1998"
		return false
	}
	if h.kind == titleHead || c.cited {
		isPage := strings.HasSuffix(before, ":") && strings.ContainsFunc(between, unicode.IsDigit)
		return !isPage && (c.cited || h.quoted || !mentionsTitle || h.outer.start > 0)
	}
	const mostWords = 14
	if h.kind == noHead && (strings.Count(c.shape, " ") > mostWords || len(c.titles) > 0) {
		return false
	}
	// After a description, the year may be that of anything it mentions.
	const longestRole = 40
	ends := strings.Trim(after, ")）].;, ") == ""
	endsRole := ends && !mentionsTitle && (len(outsideBrackets(between)) <= longestRole || h.kind == noHead || c.isWork)
	return (adjacent || endsRole) && (bracketed || date.year >= firstLikelyYear)
}
