package wikihtml

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// nameHead gives the plain name that leads an item, or the link that such a name only labels: "Director: Ida Marsh".
func (c *cutter) nameHead(start int) head {
	const mostWords = 8 // but for a name in capitals, such as a medal's
	end := c.fieldEnd(start)
	for _, word := range []string{" as ", " como ", " als ", " " + string(isbnBlot)} {
		if at := strings.Index(c.shape[start:end], word); at > 0 {
			end = start + at
		}
	}
	name, rest := strings.TrimRight(c.Text[start:end], " "), c.shape[end:]
	first, _, _ := strings.Cut(name, " ")
	words := strings.Count(name, " ") + 1
	isLong := words > mostWords && (words > 2*mostWords || !isNameLike(name))
	isWorkTitle := c.isWork && words > 1 && isNameLike(name)
	opensSentence := openers()[strings.ToLower(first)] && !isWorkTitle
	if !hasLetter(name) || isLong || opensSentence || isVagueTime(name) || c.has(formulaSpan) {
		return head{}
	}
	if strings.HasPrefix(rest, ":") && !hasVerb(name) && (words <= mostWords/2 || isNameLike(name)) || words == 1 && startsWith(rest, isDash) {
		at := c.skip(end, separators)
		if link := c.ifSetOff(c.linkHead(at)); link.kind != noHead && startsWith(c.Text[at:], unicode.IsUpper) &&
			strings.Trim(c.shape[link.end:c.fieldEnd(link.end)], " ") == "" && !strings.Contains(outsideBrackets(c.shape[link.end:]), ",") && !strings.ContainsRune(c.shape[start:end], linkBlot) {
			return link
		}
	}
	h := c.ifSetOff(plainHead(nameHead, start, start+len(name)))
	_, isDate := c.readDate(h.stretch)
	isBold := slices.ContainsFunc(c.spans, func(s span) bool { return s.kind == boldSpan && s.start == start && s.end >= h.end && s.end <= end+1 })
	bracket, _, _ := strings.Cut(rest, ")")
	if strings.TrimSpace(outsideBrackets(rest)) == "" && rest != "" {
		bracket = strings.TrimSuffix(rest[max(strings.LastIndexByte(rest, '('), 0):], ")")
	}
	// A title or an honour in sentence case shows by its years: "Tides of the north (1945)", "Player of the year: 1945, 1950".
	isDated := len(bracket) == len("(1945") && bracket[0] == '(' && countYears(bracket) == 1 ||
		strings.HasPrefix(rest, ":") && !hasLetter(rest) && countYears(rest) > 0
	isEdition := words > 2 && countYears(first) == 1 && len(first) == len("1945") && startsWith(name[len(first)+1:], unicode.IsUpper)
	switch {
	case isDate || h.inSentence && !strings.HasPrefix(rest, ",") || hasVerb(name) && !c.isWork || !c.isOneName(stretch{start, start + len(name)}):
	case isBold && !startsWith(name, unicode.IsDigit) || startsWith(name, unicode.IsUpper) && (isDated || c.isWork && !isNameLike(name) && countYears(c.Text) > 0 && rest != "."):
		return h
	case !startsWith(name, unicode.IsUpper) && !isEdition && !isShortCaseless(name) || !isNameLike(name):
	case strings.HasPrefix(rest, ",") && (words == 1 || strings.Count(rest, " ") > 2*mostWords): // "However, ..."
	case strings.HasPrefix(rest, ".") && len(rest) > 1 && words == 1 && !c.isWork:
	case rest == ":":
	default:
		return h
	}
	return head{}
}

var scoreOrShare = regexp.MustCompile(`\d[-–:]\d{1,2}\b|%`)

// isOneName is false for a web address, and for a name with more beside it: a score, a second link, a title that is no nickname and no ship's name.
func (c *cutter) isOneName(s stretch) bool {
	shape := c.shape[s.start:s.end]
	if strings.HasSuffix(shape, ".com") || strings.HasSuffix(shape, ".org") || strings.ContainsAny(shape, "-–:%") && scoreOrShare.MatchString(shape) {
		return false
	}
	if figure := strings.IndexAny(shape, "0123456789"); figure > 0 && hasLetter(shape[figure:]) && strings.HasPrefix(c.shape[s.end:], ", ") &&
		startsWith(c.shape[s.end+len(", "):], unicode.IsDigit) && countYears(c.shape[s.end:]) == 0 {
		return false // Al Roe 27 runs, 3 wickets
	}
	if before, _, found := strings.Cut(shape, string(titleBlot)); found {
		return isNameLike(shape) && (shape[len(shape)-1] != titleBlot || before == strings.ToUpper(before))
	}
	after := strings.TrimLeft(shape, string(linkBlot))
	isFirstOfSeveral := startsWith(strings.TrimLeft(after, " "), unicode.IsLower) && strings.HasPrefix(c.shape[s.end:], ",")
	return after == shape || !strings.ContainsRune(after, linkBlot) && !isFirstOfSeveral
}

// isNameLike tells whether every word but the small ones starts with a capital.
func isNameLike(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if word = strings.Trim(word, "(),.:;"); startsWith(word, unicode.IsLower) && !particles()[word] && !strings.ContainsFunc(word, unicode.IsUpper) {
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
	return startsWith(text, func(c rune) bool { return unicode.Is(unicode.Lo, c) }) && utf8.RuneCountInString(text) <= longest && strings.Count(text, " ") < 3
}
