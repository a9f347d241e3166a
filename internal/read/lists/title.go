package lists

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// title is a stretch in italics or in quotation marks.
type title struct {
	stretch
	outer  stretch // with its marks
	quoted bool
}

// closingQuotes gives the marks that can close a quotation which a character opens.
func closingQuotes(opening rune) string {
	switch opening {
	case '"', '“':
		return `"”`
	case '„':
		return `“”"`
	case '«':
		return "»"
	case '‘':
		return "’"
	case '「':
		return "」"
	case '『':
		return "』"
	case '《':
		return "》"
	}
	return ""
}

// findTitles gives the titles that are inside no other, in order.
func (i *Item) findTitles() []title {
	all := i.quotations()
	for _, s := range i.spans {
		if s.Kind == ItalicSpan {
			all = append(all, title{stretch: stretch{s.Start, s.End}, outer: stretch{s.Start, s.End}})
		}
	}
	slices.SortStableFunc(all, func(a, b title) int { return a.outer.start - b.outer.start })
	titles := all[:0]
	for _, t := range all {
		if last := len(titles) - 1; last >= 0 && t.outer.start <= titles[last].outer.end+count.If(!t.quoted && !titles[last].quoted) {
			if !t.quoted && !titles[last].quoted && t.end > titles[last].end { // italics that stop for a space
				titles[last].end, titles[last].outer.end = t.end, t.end
			}
			continue
		}
		// In a link such as "HMS Heron", with the name in italics, the link is the name.
		if !slices.ContainsFunc(i.Links, func(link doc.Link) bool { return isPartOf(t.outer, link) }) {
			titles = append(titles, t)
		}
	}
	if len(titles) > 1 && i.areJoinedLinks(titles[0], titles[1]) {
		titles = titles[2:]
	}
	for at := range titles {
		i.trimTitle(&titles[at])
	}
	return slices.DeleteFunc(titles, func(t title) bool { return t.start == t.end })
}

// areJoinedLinks tells whether two titles are links that lead the item as equals, and so are read as such links are.
func (i *Item) areJoinedLinks(a, b title) bool {
	return len(i.Links) > 1 && a.outer == stretch{0, i.Links[0].End} && b.outer == stretch{i.Links[1].Start, i.Links[1].End} &&
		i.Links[0].Start == 0 && isJoining(strings.TrimSpace(i.Text[a.outer.end:b.outer.start]))
}

func isPartOf(s stretch, link doc.Link) bool {
	return link.Title != "" && link.Start <= s.start && s.end <= link.End && s.end-s.start < link.End-link.Start
}

func (i *Item) quotations() []title {
	var found []title
	past := 0
	for at, c := range i.Text {
		closing := closingQuotes(c)
		if closing == "" || at < past || c == '"' && endsWith(i.Text[:at], unicode.IsDigit) { // a 12" single
			continue
		}
		start := at + utf8.RuneLen(c)
		if length := strings.IndexAny(i.Text[start:], closing); length > 0 {
			_, size := utf8.DecodeRuneInString(i.Text[start+length:])
			past = start + length + size
			found = append(found, title{stretch{start, start + length}, stretch{at, past}, true})
		}
	}
	return found
}

// trimTitle leaves out the punctuation, and the bracketed year, that editors let slip inside the italics or the marks.
func (i *Item) trimTitle(t *title) {
	linked := t.start
	for _, link := range i.Links {
		if link.Title != "" && link.End <= t.end && hasLetter(i.Text[link.Start:link.End]) {
			linked = max(linked, link.End)
		}
	}
	text := strings.TrimRight(i.Text[t.start:t.end], ",;: \n"+dashes)
	if open := strings.LastIndexByte(text, '('); !t.quoted && open >= 0 && t.start+open >= linked {
		followsLink := open == 0 || t.start+open <= linked+1
		holdsYears := strings.Trim(text[open:], "()0123456789"+dashes) == "" && len(text)-open > len("(12)")
		if followsLink || holdsYears {
			text = strings.TrimRight(text[:open], ", ")
		}
	}
	if word := text[strings.LastIndexByte(text, ' ')+1:]; strings.Count(word, ".") == 1 && len(word) > len("Inc.") {
		text = strings.TrimSuffix(text, ".")
	}
	t.end = max(t.start+len(text), linked)
	t.start = t.end - len(strings.TrimLeft(i.Text[t.start:t.end], " "))
	if !t.quoted {
		t.outer = t.stretch
	}
}
