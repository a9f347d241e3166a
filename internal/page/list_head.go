package page

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/label"
)

// head is the stretch that names what an item is about.
type head struct {
	title
	kind       headKind
	inSentence bool // the rest does not read without it
}

type headKind uint8

const (
	noHead headKind = iota
	titleHead
	linkHead
	nameHead
)

func plainHead(kind headKind, start, end int) head {
	return head{title: title{stretch: stretch{start, end}, outer: stretch{start, end}}, kind: kind}
}

// findHead looks at what follows an item's leading date. In doubt there is no head.
func (c *cutter) findHead(start int) head {
	if start = c.skip(start, "*†‡→ "); start == len(c.shape) || c.note {
		return head{}
	}
	if times := c.skip(start, "0123456789"); times > start { // 3× before an award
		if past := c.skip(times, "x×"); past > times && strings.HasPrefix(c.shape[past:], " ") && past+1 < len(c.shape) {
			start = past + 1
		}
	}
	if end := c.fieldEnd(start); outcomes()[strings.ToLower(strings.TrimSpace(c.shape[start:end]))] {
		if start = c.skip(end, separators); start == len(c.shape) {
			return head{}
		}
	}
	if c.shape[start] == titleBlot {
		return c.ifSetOff(c.titleHead(start))
	}
	lead := c.ifSetOff(c.linkHead(start))
	if work := c.citedTitle(start, lead.kind == linkHead); work.kind != noHead || c.cited {
		return work
	}
	if lead.kind == noHead {
		lead = c.nameHead(start)
	}
	if c.isAuthor(lead) {
		return head{}
	}
	return lead
}

// isAuthor finds the page's subject at the start of a citation whose title nothing marks.
func (c *cutter) isAuthor(h head) bool {
	const mostWords = 4
	rest := strings.TrimLeft(c.Text[h.end:], " ")
	if !c.isWork || h.kind == noHead || !strings.ContainsAny(rest[:min(len(rest), 1)], ",.:(") || !hasLetter(rest) {
		return false
	}
	words := label.Words(c.Text[h.start:h.end])
	return len(words) <= mostWords && isNameLike(c.Text[h.start:h.end]) && slices.Contains(words, string(c.author))
}

func (c *cutter) titleHead(at int) head {
	const mostWords = 30
	index := slices.IndexFunc(c.titles, func(t title) bool { return t.outer.start == at })
	if index < 0 {
		return head{}
	}
	t := c.titles[index]
	text := c.Text[t.start:t.end]
	words := strings.Count(text, " ") + 1
	// A remark in italics, or a quotation, is a sentence.
	isSentence := words > 5 && !isNameLike(text) && countYears(c.shape) == 0 && (strings.HasPrefix(c.Text[t.end:], ".") || words > mostWords/2)
	isRemark := t.outer == stretch{0, len(c.Text)} && !t.quoted && !c.isWork && len(c.Links) == 0 && hasVerb(text)
	if !c.cited && (words > mostWords || isSentence || isRemark) || !t.quoted && utf8.RuneCountInString(text) == 1 && !strings.HasPrefix(c.Text[t.end:], " (") {
		return head{}
	}
	return head{title: t, kind: titleHead}
}

func hasVerb(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return verbs()[word] })
}

// linkHead gives the link at a position, past a rank or an article, with the links that are joined to it as equals.
func (c *cutter) linkHead(start int) head {
	for range 3 {
		word, _, _ := strings.Cut(c.shape[start:], " ")
		if len(word) < len(c.shape)-start && honorifics()[strings.ToLower(strings.TrimSuffix(word, "."))] {
			start += len(word) + 1
		}
	}
	end := c.skip(start, string(linkBlot))
	if end == start {
		return head{}
	}
	for at := end; ; {
		gap := strings.IndexByte(c.shape[at:], linkBlot)
		if gap < 0 {
			break
		}
		word := strings.Trim(c.shape[at:at+gap], ", ")
		joins := word == "&" || word == "/" || slices.Contains(conjunctions, word)
		if !joins && c.shape[at:at+gap] != ", " {
			break
		}
		isName := !startsWith(c.Text[at+gap:], unicode.IsLower) || startsWith(c.Text[start:], unicode.IsLower)
		if !isName {
			break
		}
		if at = c.skip(at+gap, string(linkBlot)); joins {
			end = at
		}
	}
	return plainHead(linkHead, start, end)
}

// ifSetOff keeps a head that punctuation, a date or a word such as "by" parts from the rest.
func (c *cutter) ifSetOff(h head) head {
	if h.kind == noHead {
		return h
	}
	at := c.skip(h.outer.end, " *†‡")
	rest := c.shape[at:]
	word, _, _ := strings.Cut(rest, " ")
	switch {
	case rest == "" || rest[0] == '.' || rest[0] == isbnBlot || c.separatorAt(at) > 0 || startsWith(rest, isDash) && rest[0] != '-':
		// What follows a bracket may be the verb.
		if closing := strings.IndexByte(rest, ')'); startsWith(rest, isOpening) && closing > 0 {
			next, _, _ := strings.Cut(strings.TrimLeft(rest[closing+1:], " "), " ")
			h.inSentence = startsWith(next, unicode.IsLower) && !connectors()[next]
			if h.inSentence && strings.HasSuffix(rest, ".") {
				return head{}
			}
		}
		// So may what follows a clause between commas. And after a semicolon another entry may start.
		clause, _, _ := strings.Cut(strings.TrimPrefix(rest, ", "), " ")
		h.inSentence = h.inSentence || strings.HasPrefix(rest, ", ") && strings.Count(rest, ",") > 1 && (clauseWords()[clause] || hasVerb(rest)) ||
			h.kind == linkHead && strings.HasPrefix(rest, ",") && strings.Contains(rest, "; "+string(linkBlot))
	case connectors()[word] || h.kind == titleHead && endsWith(c.Text[:h.outer.end-count(h.quoted)], unicode.IsPunct):
	case at > h.outer.end && (countYears(word) > 0 || word == rest && scoreOrShare.MatchString(word) || h.kind == titleHead && startsImprint(rest, h.quoted)):
	default:
		return head{}
	}
	return h
}

// startsImprint tells "Leeds: Heron, 1990" after a title from the rest of a name, as in "Big" Al Roe.
func startsImprint(text string, afterQuote bool) bool {
	if startsWith(text, unicode.IsUpper) {
		return !afterQuote && strings.ContainsAny(text, ",:(")
	}
	return !startsWith(text, unicode.IsLower) && text[0] != '&' && text[0] != '/'
}

// citedTitle finds a work's title after the names of its authors. After a link it takes more to show that the link is only an author.
func (c *cutter) citedTitle(start int, afterLink bool) head {
	at := strings.IndexByte(c.shape[start:], titleBlot)
	if at < 0 {
		return head{}
	}
	work, byline := c.ifSetOff(c.titleHead(start+at)), strings.TrimRight(c.shape[start:start+at], " ")
	if work.kind == noHead || !work.quoted && (isVolume(c.shape[work.outer.end:]) || strings.HasSuffix(strings.ToLower(strings.TrimRight(byline, ":")), " in")) {
		return head{} // a journal or an anthology, after a title that nothing marks
	}
	if c.cited {
		return work
	}
	_, pastYear, _ := strings.Cut(byline, ")")
	dashed := endsWith(byline, isDash)
	isSigned := (dashed || strings.TrimRight(byline, ",.:)：") != byline) && isNameLike(byline) && (countYears(byline) == 0 || !hasLetter(pastYear))
	isLabel := work.quoted && !afterLink && strings.Count(byline, " ") < 4 && (isNameLike(byline) || start > 0 && (c.isWork || !strings.Contains(byline, " ")))
	isRemark := dashed && !work.quoted && !c.isWork && countYears(c.shape) == 0 && countYears(c.Text[:start]) == 0 // Al Roe – captain, in italics
	if !isSigned && !isLabel || isRemark || afterLink && (dashed || countYears(c.shape[start:]) == 0 && !strings.ContainsRune(c.shape, isbnBlot) || countYears(byline) > 1) {
		return head{}
	}
	return work
}

// isVolume tells whether a text starts as the numbers after a journal's name do.
func isVolume(text string) bool {
	text = strings.ToLower(strings.TrimLeft(text, ",. "))
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	return digits > 0 && digits < 4 && strings.IndexAny(strings.TrimLeft(text[digits:], " "), "(:,") == 0
}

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
	if !hasLetter(name) || words > mostWords && (words > 2*mostWords || !isNameLike(name)) || isVagueTime(name) || openers()[strings.ToLower(first)] || c.has(formulaSpan) {
		return head{}
	}
	if strings.HasPrefix(rest, ":") || words == 1 && startsWith(rest, isDash) {
		at := c.skip(end, separators)
		if link := c.ifSetOff(c.linkHead(at)); link.kind != noHead && startsWith(c.Text[at:], unicode.IsUpper) &&
			strings.Trim(c.shape[link.end:c.fieldEnd(link.end)], " ") == "" && !strings.Contains(c.shape[link.end:], ",") && !strings.ContainsRune(c.shape[start:end], linkBlot) {
			return link
		}
	}
	h := c.ifSetOff(plainHead(nameHead, start, start+len(name)))
	_, isDate := c.readDate(h.stretch)
	isBold := slices.ContainsFunc(c.spans, func(s span) bool { return s.kind == boldSpan && s.start == start && s.end >= h.end && s.end <= end+1 })
	bracket, _, _ := strings.Cut(rest, ")")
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

// isOneName is false for a name with more beside it: a score, a second link, a title that is no nickname and no ship's name.
func (c *cutter) isOneName(s stretch) bool {
	shape := c.shape[s.start:s.end]
	if strings.ContainsAny(shape, "-–:%") && scoreOrShare.MatchString(shape) {
		return false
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
