// Package lists cuts the items of a page's lists into what each is about, its year, its ISBN and the rest.
// It sees text with spans, and no HTML.
package lists

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Span is a stretch of an item's text, in bytes, that its markup sets apart.
type Span struct {
	Start, End int
	Kind       SpanKind
}

// SpanKind is what the markup says of a span.
type SpanKind uint8

// The kinds of span.
const (
	NoSpan SpanKind = iota
	ItalicSpan
	BoldSpan
	RaisedSpan
	CitationSpan
	OutsideSpan // a link to another site
	FormulaSpan
)

// stretch is a part of an item's text.
type stretch struct{ start, end int }

// Item is what an item's own markup shows, without its inner lists.
type Item struct {
	doc.Cell
	spans    []Span
	parent   *Item   // the item or term that it stands under, or nil
	byline   string  // the text before its first title, which in a citation names the authors
	cited    bool    // it is made with a citation template
	outside  bool    // it is a link to another site, with little else
	note     bool    // it starts as a footnote does
	isWork   bool    // a heading says that it is a book, a record or the like
	author   Subject // of a work: the page's subject
	numbered bool    // most items of its list start with a number, which is then no part of a name
	IsTerm   bool    // it heads items, and is none itself

	parts *parts // nil until it is cut
}

var noteMark = lazy.RegexpOf(func() string {
	return `^(\w{0,2}\.? ?[\^↑]|[*†‡]|` + lang.ItemNotes.Any().Pattern() + ` ?\w{0,2} ?:)`
})

// NewItem makes an item under a parent, which may be nil. Inner spans come before those around them.
func NewItem(text doc.Cell, spans []Span, parent *Item) *Item {
	i := &Item{Cell: text, spans: spans, parent: parent, byline: text.Text}
	outsideAt, outsideText := len(i.Text), 0
	for _, s := range spans {
		switch s.Kind {
		case ItalicSpan:
			i.byline = i.byline[:min(s.Start, len(i.byline))]
		case CitationSpan:
			i.cited = true
		case RaisedSpan:
			i.note = i.note || s.Start == 0
		case OutsideSpan:
			outsideAt = min(outsideAt, s.Start)
			outsideText += s.End - s.Start
		default:
		}
	}
	if quote := strings.IndexFunc(i.byline, func(c rune) bool { return closingQuotes(c) != "" }); quote >= 0 {
		i.byline = i.byline[:quote]
	}
	const longestMark = len("Notes 12 :")
	i.note = i.note || strings.ContainsAny(i.Text[:min(len(i.Text), longestMark)], "^↑*†‡:") && noteMark().MatchString(i.Text)
	i.outside = outsideText > 0 && (!hasLetter(i.Text[:outsideAt]) || 2*outsideText > len(i.Text))
	return i
}

// areNumbered tells whether several items, and most, start with a number and a space.
func areNumbered(items []*Item) bool {
	numbered := 0
	for _, item := range items {
		numbered += count.If(item.numberEnd() > 0)
	}
	return numbered >= 3 && 2*numbered > len(items)
}

// numberEnd is the length of the number that stands before the item's first word, or 0.
func (i *Item) numberEnd() int {
	rest := strings.TrimLeft(i.Text, "0123456789")
	if !strings.HasPrefix(rest, " ") {
		return 0
	}
	return len(i.Text) - len(rest)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// Has tells whether the item has a span of some kind.
func (i *Item) Has(kind SpanKind) bool {
	return slices.ContainsFunc(i.spans, func(s Span) bool { return s.Kind == kind })
}

// IsLinked tells whether the item has a link that stays on Wikipedia.
func (i *Item) IsLinked() bool {
	links := len(i.Links)
	for _, s := range i.spans {
		links -= count.If(s.Kind == OutsideSpan)
	}
	return links > 0
}

// IsBoldLine tells whether the text is one short line in bold, but for a colon or brackets after it.
func (i *Item) IsBoldLine() bool {
	const longest = 120
	return len(i.Text) <= longest && !strings.Contains(i.Text, "\n") && slices.ContainsFunc(i.spans, func(s Span) bool {
		rest := strings.Trim(i.Text[s.End:], ": ")
		return s.Kind == BoldSpan && s.Start == 0 && (rest == "" || rest[0] == '(' && strings.IndexByte(rest, ')') == len(rest)-1)
	})
}
