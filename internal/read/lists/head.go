package lists

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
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
	start = c.skip(start, "*†‡→ ")
	if start == len(c.shape) || c.note {
		return head{}
	}
	if times := c.skip(start, "0123456789"); times > start { // 3× before an award
		if past := c.skip(times, "x×"); past > times && strings.HasPrefix(c.shape[past:], " ") && past+1 < len(c.shape) {
			start = past + 1
		}
	}
	if end := c.fieldEnd(start); lang.Outcomes.Any().Has(strings.ToLower(strings.TrimSpace(c.shape[start:end]))) {
		start = c.skip(end, separators)
		if start == len(c.shape) {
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
	words := header.Words(c.Text[h.start:h.end])
	return len(words) <= mostWords && isNameLike(c.Text[h.start:h.end]) && slices.Contains(words, string(c.author))
}

func (c *cutter) titleHead(at int) head {
	index := slices.IndexFunc(c.titles, func(t title) bool { return t.outer.start == at })
	if index < 0 {
		return head{}
	}
	t := c.titles[index]
	isLetter := !t.quoted && utf8.RuneCountInString(c.Text[t.start:t.end]) == 1 && !strings.HasPrefix(c.Text[t.end:], " (")
	if isLetter || !c.cited && c.isSentence(t) {
		return head{}
	}
	return head{title: t, kind: titleHead}
}

// isSentence tells a remark in italics, or a quotation, from a title.
func (c *cutter) isSentence(t title) bool {
	const short, long, longest = 5, 15, 30 // words
	text := c.Text[t.start:t.end]
	words := strings.Count(text, " ") + 1
	isProse := words > short && !isNameLike(text) && countYears(c.shape) == 0
	isRemark := t.outer == stretch{0, len(c.Text)} && !t.quoted && !c.isWork && len(c.Links) == 0 && hasVerb(text)
	return words > longest || isRemark || isProse && (words > long || strings.HasPrefix(c.Text[t.end:], "."))
}

func hasVerb(text string) bool { return lang.Verbs.Any().HasField(text) }

// linkHead gives the link at a position, past a rank or an article, with the links that are joined to it as equals.
func (c *cutter) linkHead(start int) head {
	for range 3 {
		word, _, _ := strings.Cut(c.shape[start:], " ")
		if len(word) < len(c.shape)-start && lang.Honorifics.Any().Has(strings.ToLower(strings.TrimSuffix(word, "."))) {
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
		joins := isJoining(word)
		if !joins && c.shape[at:at+gap] != ", " {
			break
		}
		isName := !startsWith(c.Text[at+gap:], unicode.IsLower) || startsWith(c.Text[start:], unicode.IsLower)
		if !isName {
			break
		}
		at = c.skip(at+gap, string(linkBlot))
		if joins {
			end = at
		}
	}
	return plainHead(linkHead, start, end)
}

func isJoining(word string) bool {
	return word == "&" || word == "/" || lang.Conjunctions.Any().Has(word)
}

// ifSetOff keeps a head that punctuation, a date or a word such as "by" parts from the rest.
func (c *cutter) ifSetOff(h head) head {
	if h.kind == noHead {
		return h
	}
	at := c.skip(h.outer.end, " *†‡")
	rest := c.shape[at:]
	word, _, _ := strings.Cut(rest, " ")
	isPunctuated := rest == "" || rest[0] == '.' || rest[0] == isbnBlot || c.separatorAt(at) > 0
	switch {
	case isPunctuated || startsWith(rest, isDash) && rest[0] != '-':
		return h.before(rest)
	case lang.Connectors.Any().Has(word):
		return h
	case h.kind == titleHead && lang.BeforeMaker.Any().PrefixOf(rest) != "":
		return h
	case h.kind == titleHead && endsWith(c.Text[:h.outer.end-count.If(h.quoted)], unicode.IsPunct):
		return h
	case at == h.outer.end:
		return head{}
	}
	isResult := word == rest && (scoreOrShare().MatchString(word) || c.numbered && isAbbreviation(word))
	if isResult || countYears(word) > 0 || h.kind == titleHead && startsImprint(rest, h.quoted) {
		return h
	}
	return head{}
}

// before notes whether the rest of the item, which starts with punctuation, needs the head. A whole sentence has no head.
func (h head) before(rest string) head {
	// What follows a bracket may be the verb.
	if closing := strings.IndexByte(rest, ')'); startsWith(rest, isOpening) && closing > 0 {
		next, _, _ := strings.Cut(strings.TrimLeft(rest[closing+1:], " "), " ")
		h.inSentence = startsWith(next, unicode.IsLower) && !lang.Connectors.Any().Has(next)
		if h.inSentence && strings.HasSuffix(rest, ".") {
			return head{}
		}
	}
	// So may what follows a clause between commas.
	if clause, ok := strings.CutPrefix(rest, ", "); ok && strings.Contains(clause, ",") {
		first, _, _ := strings.Cut(clause, " ")
		h.inSentence = h.inSentence || lang.ClauseStarts.Any().Has(first) || hasVerb(rest)
	}
	hasSecondEntry := h.kind == linkHead && strings.HasPrefix(rest, ",") && strings.Contains(rest, "; "+string(linkBlot))
	h.inSentence = h.inSentence || hasSecondEntry
	return h
}

func isAbbreviation(word string) bool { return len(word) <= 3 && word == strings.ToUpper(word) }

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
	work := c.ifSetOff(c.titleHead(start + at))
	byline := strings.TrimRight(c.shape[start:start+at], " ")
	if work.kind == noHead || c.isContainer(work, byline) {
		return head{}
	}
	if c.cited {
		return work
	}
	dashed := endsWith(byline, isDash)
	isRemark := dashed && !work.quoted && !c.isWork && countYears(c.shape) == 0 && countYears(c.Text[:start]) == 0
	if isRemark { // Al Roe – captain, in italics
		return head{}
	}
	isPublished := countYears(c.shape[start:]) > 0 || strings.ContainsRune(c.shape, isbnBlot)
	if afterLink && (dashed || !isPublished || countYears(byline) > 1) {
		return head{}
	}
	if isSignature(byline) || work.quoted && !afterLink && c.isLabel(byline, start) {
		return work
	}
	return head{}
}

// isContainer finds a journal or an anthology, after a title that nothing marks.
func (c *cutter) isContainer(work head, byline string) bool {
	followsIn := strings.HasSuffix(strings.ToLower(strings.TrimRight(byline, ":")), " in")
	return !work.quoted && (followsIn || isVolume(c.shape[work.outer.end:]))
}

// isSignature finds authors' names, perhaps with a year, that punctuation closes.
func isSignature(byline string) bool {
	_, pastYear, _ := strings.Cut(byline, ")")
	isClosed := endsWith(byline, isDash) || strings.TrimRight(byline, ",.:)：") != byline
	return isClosed && isNameLike(byline) && (countYears(byline) == 0 || !hasLetter(pastYear))
}

// isLabel finds the few words that introduce a title in quotation marks. They start at a position.
func (c *cutter) isLabel(byline string, start int) bool {
	const mostWords = 4
	words := strings.Count(byline, " ") + 1
	return words <= mostWords && (isNameLike(byline) || start > 0 && (c.isWork || words == 1))
}

// isVolume tells whether a text starts as the numbers after a journal's name do.
func isVolume(text string) bool {
	text = strings.ToLower(strings.TrimLeft(text, ",. "))
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	return digits > 0 && digits < 4 && strings.IndexAny(strings.TrimLeft(text[digits:], " "), "(:,") == 0
}
