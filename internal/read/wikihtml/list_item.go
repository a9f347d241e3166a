package wikihtml

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// item is what an item's own markup shows, without its inner lists.
type item struct {
	doc.Cell
	spans    []span
	parent   *item   // the item or term that it stands under, or nil
	byline   string  // the text before its first title, which in a citation names the authors
	cited    bool    // it is made with a citation template
	outside  bool    // it is a link to another site, with little else
	note     bool    // it starts as a footnote does
	isWork   bool    // a heading says that it is a book, a record or the like
	author   subject // of a work: the page's subject
	numbered bool    // most items of its list start with a number, which is then no part of a name
	isTerm   bool    // it heads items, and is none itself

	parts *parts // nil until it is cut
}

var noteMark = regexp.MustCompile(`^(\w{0,2}\.? ?[\^↑]|[*†‡]|Not[ae]s? ?\w{0,2} ?:)`)

func (r *listReader) readItem(n *html.Node, parent *item) *item {
	text, spans := r.text.readSpans(n)
	i := &item{Cell: text.Cell, spans: spans, parent: parent, byline: text.Text}
	outsideAt, outsideText := len(i.Text), 0
	for _, s := range spans {
		switch s.kind {
		case italicSpan:
			i.byline = i.byline[:min(s.start, len(i.byline))]
		case citationSpan:
			i.cited = true
		case raisedSpan:
			i.note = i.note || s.start == 0
		case outsideSpan:
			outsideAt, outsideText = min(outsideAt, s.start), outsideText+s.end-s.start
		default:
		}
	}
	if quote := strings.IndexFunc(i.byline, func(c rune) bool { return closingQuotes(c) != "" }); quote >= 0 {
		i.byline = i.byline[:quote]
	}
	const longestMark = len("Notes 12 :")
	i.note = i.note || strings.ContainsAny(i.Text[:min(len(i.Text), longestMark)], "^↑*†‡:") && noteMark.MatchString(i.Text)
	i.outside = outsideText > 0 && (!hasLetter(i.Text[:outsideAt]) || 2*outsideText > len(i.Text))
	return i
}

// areNumbered tells whether several items, and most, start with a number and a space.
func areNumbered(items []*item) bool {
	numbered := 0
	for _, item := range items {
		numbered += count.If(item.numberEnd() > 0)
	}
	return numbered >= 3 && 2*numbered > len(items)
}

// numberEnd is the length of the number that stands before the item's first word, or 0.
func (i *item) numberEnd() int {
	rest := strings.TrimLeft(i.Text, "0123456789")
	if !strings.HasPrefix(rest, " ") {
		return 0
	}
	return len(i.Text) - len(rest)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func (i *item) has(kind spanKind) bool {
	return slices.ContainsFunc(i.spans, func(s span) bool { return s.kind == kind })
}

// isLinked tells whether the item has a link that stays on Wikipedia.
func (i *item) isLinked() bool {
	links := len(i.Links)
	for _, s := range i.spans {
		links -= count.If(s.kind == outsideSpan)
	}
	return links > 0
}

// isBoldLine tells whether the text is one short line in bold, but for a colon or brackets after it.
func (i *item) isBoldLine() bool {
	const longest = 120
	return len(i.Text) <= longest && !strings.Contains(i.Text, "\n") && slices.ContainsFunc(i.spans, func(s span) bool {
		rest := strings.Trim(i.Text[s.end:], ": ")
		return s.kind == boldSpan && s.start == 0 && (rest == "" || rest[0] == '(' && strings.IndexByte(rest, ')') == len(rest)-1)
	})
}
