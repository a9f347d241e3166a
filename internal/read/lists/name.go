package lists

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// mostNameWords holds for all but a name in capitals, such as a medal's, which may have twice as many.
const mostNameWords = 8

// nameHead gives the plain name that leads an item, or the link that such a name only labels: "Director: Ida Marsh".
func (c *cutter) nameHead(start int) head {
	end := c.nameEnd(start)
	name := strings.TrimRight(c.Text[start:end], " ")
	if !c.mayBeName(name) {
		return head{}
	}
	if link := c.labelledLink(name, stretch{start, end}); link.kind != noHead {
		return link
	}
	place, rest := stretch{start, start + len(name)}, c.shape[end:]
	h := c.ifSetOff(plainHead(nameHead, place.start, place.end))
	_, isDate := c.readDate(h.stretch)
	isSentence := h.inSentence && !strings.HasPrefix(rest, ",") || hasVerb(name) && !c.isWork
	if isDate || isSentence || !c.isOneName(place) {
		return head{}
	}
	isBold := slices.ContainsFunc(c.spans, func(s Span) bool {
		return s.Kind == BoldSpan && s.Start == start && s.End >= h.end && s.End <= end+1
	})
	if isBold && !startsWith(name, unicode.IsDigit) || c.isDatedTitle(name, rest) || c.isProperName(name, rest) {
		return h
	}
	return head{}
}

// nameEnd finds the next separator, the "as" before a role, or an ISBN.
func (c *cutter) nameEnd(start int) int {
	end := c.fieldEnd(start)
	endAt := func(mark string) {
		if at := strings.Index(c.shape[start:end], mark); at > 0 {
			end = start + at
		}
	}
	for _, word := range lang.BeforeRole.Any().All {
		endAt(" " + word + " ")
	}
	endAt(" " + string(isbnBlot))
	return end
}

func countWords(text string) int { return strings.Count(text, " ") + 1 }

func (c *cutter) mayBeName(name string) bool {
	first, _, _ := strings.Cut(name, " ")
	words := countWords(name)
	isLong := words > mostNameWords && (words > 2*mostNameWords || !isNameLike(name))
	isWorkTitle := c.isWork && words > 1 && isNameLike(name)
	opensSentence := lang.SentenceStarts.Any().Has(strings.ToLower(first)) && !isWorkTitle
	return hasLetter(name) && !isLong && !opensSentence && !isVagueTime(name) && !c.Has(FormulaSpan)
}

// labelledLink gives the one link that follows a label and its colon or dash.
func (c *cutter) labelledLink(label string, place stretch) head {
	rest, words := c.shape[place.end:], countWords(label)
	hasColon := strings.HasPrefix(rest, ":") && !hasVerb(label) && (words <= mostNameWords/2 || isNameLike(label))
	hasDash := words == 1 && startsWith(rest, isDash)
	if !hasColon && !hasDash || strings.ContainsRune(c.shape[place.start:place.end], linkBlot) {
		return head{}
	}
	at := c.skip(place.end, separators)
	link := c.ifSetOff(c.linkHead(at))
	if link.kind == noHead || !startsWith(c.Text[at:], unicode.IsUpper) {
		return head{}
	}
	fillsField := strings.Trim(c.shape[link.end:c.fieldEnd(link.end)], " ") == ""
	if !fillsField || strings.Contains(outsideBrackets(c.shape[link.end:]), ",") {
		return head{}
	}
	return link
}

// isDatedTitle finds a title or an honour in sentence case, which shows by its years:
// "Tides of the north (1945)", "Player of the year: 1945, 1950".
func (c *cutter) isDatedTitle(name, rest string) bool {
	bracket, _, _ := strings.Cut(rest, ")")
	if strings.TrimSpace(outsideBrackets(rest)) == "" && rest != "" {
		bracket = strings.TrimSuffix(rest[max(strings.LastIndexByte(rest, '('), 0):], ")")
	}
	yearInBrackets := len(bracket) == len("(1945") && bracket[0] == '(' && countYears(bracket) == 1
	yearsAfterColon := strings.HasPrefix(rest, ":") && !hasLetter(rest) && countYears(rest) > 0
	isDatedWork := c.isWork && !isNameLike(name) && countYears(c.Text) > 0 && rest != "."
	return startsWith(name, unicode.IsUpper) && (yearInBrackets || yearsAfterColon || isDatedWork)
}

// isProperName tells whether a name is written as one, and is not just the first word of a sentence or a heading.
func (c *cutter) isProperName(name, rest string) bool {
	first, others, _ := strings.Cut(name, " ")
	words := countWords(name)
	isEdition := words > 2 && len(first) == len("1945") && countYears(first) == 1 && startsWith(others, unicode.IsUpper)
	switch {
	case !startsWith(name, unicode.IsUpper) && !isEdition && !isShortCaseless(name), !isNameLike(name):
		return false
	case strings.HasPrefix(rest, ","): // not "However, ..."
		return words > 1 && strings.Count(rest, " ") <= 2*mostNameWords
	case strings.HasPrefix(rest, "."):
		return rest == "." || words > 1 || c.isWork
	}
	return rest != ":"
}

var scoreOrShare = lazy.Regexp(`\d[-–:]\d{1,2}\b|%`)

// isOneName is false for a web address, and for a name with more beside it: a score, a second link,
// a title that is no nickname and no ship's name.
func (c *cutter) isOneName(s stretch) bool {
	shape, rest := c.shape[s.start:s.end], c.shape[s.end:]
	isAddress := strings.HasSuffix(shape, ".com") || strings.HasSuffix(shape, ".org")
	if isAddress || strings.ContainsAny(shape, "-–:%") && scoreOrShare().MatchString(shape) {
		return false
	}
	figure := strings.IndexAny(shape, "0123456789")
	next, hasComma := strings.CutPrefix(rest, ", ")
	if figure > 0 && hasLetter(shape[figure:]) && hasComma && startsWith(next, unicode.IsDigit) && countYears(rest) == 0 {
		return false // Al Roe 27 runs, 3 wickets
	}
	if before, _, found := strings.Cut(shape, string(titleBlot)); found {
		return isNameLike(shape) && (shape[len(shape)-1] != titleBlot || before == strings.ToUpper(before))
	}
	after := strings.TrimLeft(shape, string(linkBlot))
	isFirstOfSeveral := startsWith(strings.TrimLeft(after, " "), unicode.IsLower) && strings.HasPrefix(rest, ",")
	return after == shape || !strings.ContainsRune(after, linkBlot) && !isFirstOfSeveral
}

// isNameLike tells whether every word but the small ones starts with a capital.
func isNameLike(text string) bool {
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, "(),.:;")
		if startsWith(word, unicode.IsLower) && !lang.Particles.Any().Has(word) && !strings.ContainsFunc(word, unicode.IsUpper) {
			return false
		}
	}
	return true
}

// isShortCaseless tells whether a text in a script without capitals is too short to be a sentence.
func isShortCaseless(text string) bool {
	longest := 20
	if startsWith(text, func(c rune) bool { return unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana) }) {
		longest = 10
	}
	isCaseless := startsWith(text, func(c rune) bool { return unicode.Is(unicode.Lo, c) })
	return isCaseless && utf8.RuneCountInString(text) <= longest && strings.Count(text, " ") < 3
}
