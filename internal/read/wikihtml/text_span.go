package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/read/lists"
)

// readSpans reads an item without the lists and tables inside it. Inner spans come before those around them.
func (r *textReader) readSpans(n *html.Node) (reading, []lists.Span) {
	r.inItem = true
	r.spans = r.spans[:0]
	text := r.read(n)
	r.inItem = false
	if text.icon { // a flag or a bullet alone says nothing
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
	start = r.pastGap(start)
	if kind := spanKindOf(n, class); kind != lists.NoSpan && start < len(r.text) {
		r.spans = append(r.spans, lists.Span{Start: start, End: len(r.text), Kind: kind})
	}
}

// isSecondLine tells whether an element is a dl that only indents a line under a bullet.
func isSecondLine(n *html.Node) bool {
	return n.DataAtom == atom.Dl && n.Parent != nil && n.Parent.DataAtom == atom.Li
}

func spanKindOf(n *html.Node, class string) lists.SpanKind {
	switch {
	case n.DataAtom == atom.Cite || lang.CitationClasses.Any().HasField(class):
		return lists.CitationSpan
	case isFormula(n, class) || hasClass(class, "texhtml") || hasClass(class, "tex"):
		return lists.FormulaSpan
	case n.DataAtom == atom.I || n.DataAtom == atom.Em:
		return lists.ItalicSpan
	case n.DataAtom == atom.B:
		return lists.BoldSpan
	case n.DataAtom == atom.Sup:
		return lists.RaisedSpan
	case n.DataAtom == atom.A && leadsOutside(n, class):
		return lists.OutsideSpan
	}
	return lists.NoSpan
}

// dropSpans forgets the spans of text that was taken back or rewritten from a position on.
func (r *textReader) dropSpans(from int) {
	for len(r.spans) > 0 && r.spans[len(r.spans)-1].End > from {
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
