// Package passage is a stretch of prose with its links and italics, as readers make it and the language models take it.
package passage

import (
	"cmp"
	"iter"
	"sort"
	"strings"
)

// Span is a stretch of a passage, in bytes.
type Span struct{ Start, End int }

// Link is a stretch that an editor has linked to an article.
type Link struct {
	Span
	Title string
}

// Unqualified drops the "(film)" of a title.
func Unqualified(title string) string {
	if !strings.HasSuffix(title, ")") {
		return title
	}
	if at := strings.LastIndex(title, " ("); at > 0 {
		return title[:at]
	}
	return title
}

// Passage is a paragraph of prose. Its links are in order, and so are its italics.
type Passage struct {
	Text    string
	Links   []Link
	Italics []Span
}

// Pieces gives passages with their indexes, and a very long one in parts, so that its tokens need not all be held at once.
func Pieces(passages []Passage) iter.Seq2[int, *Passage] {
	const longest = 1 << 15
	return func(yield func(int, *Passage) bool) {
		for i := range passages {
			p, start := &passages[i], 0
			for len(p.Text)-start > longest {
				window := p.Text[start : start+longest]
				end := start + cmp.Or(strings.LastIndex(window, ". ")+1, max(strings.LastIndexByte(window, ' '), 0), longest)
				if !yield(i, p.part(start, end)) {
					return
				}
				start = end
			}
			if start > 0 {
				p = p.part(start, len(p.Text))
			}
			if !yield(i, p) {
				return
			}
		}
	}
}

// part keeps the links and italics that lie wholly in it.
func (p *Passage) part(start, end int) *Passage {
	part := &Passage{Text: p.Text[start:end]}
	firstLink := sort.Search(len(p.Links), func(i int) bool { return p.Links[i].Start >= start })
	for i := firstLink; i < len(p.Links) && p.Links[i].End <= end; i++ {
		part.Links = append(part.Links, Link{Span{p.Links[i].Start - start, p.Links[i].End - start}, p.Links[i].Title})
	}
	firstItalic := sort.Search(len(p.Italics), func(i int) bool { return p.Italics[i].Start >= start })
	for i := firstItalic; i < len(p.Italics) && p.Italics[i].End <= end; i++ {
		part.Italics = append(part.Italics, Span{p.Italics[i].Start - start, p.Italics[i].End - start})
	}
	return part
}

// Formula stands for a formula without TeX, and in prose for any that is more than plain signs.
// Without it the text around it would say something else.
const Formula = "[formula]"
