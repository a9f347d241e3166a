package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// span is a stretch of an item's text that its markup sets apart.
type span struct {
	stretch
	kind spanKind
}

type spanKind uint8

const (
	noSpan spanKind = iota
	italicSpan
	boldSpan
	raisedSpan
	citationSpan
	outsideSpan // a link to another site
	formulaSpan
)

// readSpans reads an item without the lists and tables inside it. Inner spans come before those around them.
func (r *textReader) readSpans(n *html.Node) (reading, []span) {
	r.inItem, r.spans = true, r.spans[:0]
	text := r.read(n)
	if r.inItem = false; text.icon { // a flag or a bullet alone says nothing
		return reading{}, nil
	}
	return text, slices.Clone(r.spans)
}

func (r *textReader) itemElement(n *html.Node) {
	class := attr(n, "class")
	if isList(n.DataAtom) && !isSecondLine(n) || n.DataAtom == atom.Table {
		r.gap = '\n'
		return
	}
	if r.inProse && r.proseElement(n) {
		return
	}
	if hasClass(class, "autonumber") { // a link shown as [1] is a footnote
		return
	}
	start := len(r.text)
	r.element(n)
	if start < len(r.text) && r.text[start] <= ' ' {
		start++
	}
	if kind := spanKindOf(n, class); kind != noSpan && start < len(r.text) {
		r.spans = append(r.spans, span{stretch{start, len(r.text)}, kind})
	}
}

// isSecondLine tells whether an element is a dl that only indents a line under a bullet.
func isSecondLine(n *html.Node) bool {
	return n.DataAtom == atom.Dl && n.Parent != nil && n.Parent.DataAtom == atom.Li
}

func spanKindOf(n *html.Node, class string) spanKind {
	switch {
	case n.DataAtom == atom.Cite || hasClass(class, "citation") || hasClass(class, "ouvrage"):
		return citationSpan
	case isFormula(n, class) || hasClass(class, "texhtml") || hasClass(class, "tex"):
		return formulaSpan
	case n.DataAtom == atom.I || n.DataAtom == atom.Em:
		return italicSpan
	case n.DataAtom == atom.B:
		return boldSpan
	case n.DataAtom == atom.Sup:
		return raisedSpan
	case n.DataAtom == atom.A && leadsOutside(n, class):
		return outsideSpan
	}
	return noSpan
}

// dropSpans forgets the spans of text that was taken back or rewritten from a position on.
func (r *textReader) dropSpans(from int) {
	for len(r.spans) > 0 && r.spans[len(r.spans)-1].end > from {
		r.spans = r.spans[:len(r.spans)-1]
	}
}

// leadsOutside is false for a link that stands in for a missing article.
func leadsOutside(link *html.Node, class string) bool {
	if hasClass(class, "extiw") {
		return !strings.Contains(attr(link, "href"), ".wikipedia.org/")
	}
	return hasClass(class, "external")
}
