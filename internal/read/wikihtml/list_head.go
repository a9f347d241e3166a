package wikihtml

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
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
	words := header.Words(c.Text[h.start:h.end])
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
		joins := isJoining(word)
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

func isJoining(word string) bool {
	return word == "&" || word == "/" || slices.Contains(conjunctions, word)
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
	case connectors()[word] || h.kind == titleHead && endsWith(c.Text[:h.outer.end-count.If(h.quoted)], unicode.IsPunct):
	case at > h.outer.end && (countYears(word) > 0 || word == rest && (scoreOrShare.MatchString(word) || c.numbered && isAbbreviation(word)) || h.kind == titleHead && startsImprint(rest, h.quoted)):
	default:
		return head{}
	}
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
