package wikihtml

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file reads raised text: powers, ordinals' endings and footnote marks.

var raisedDigits = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹",
	"-", "⁻", "−", "⁻", "+", "⁺")

// superscript keeps what is raised from joining the number before it: 12<sup>1</sup> is not 121.
func (r *textReader) superscript(n *html.Node) {
	start, links, bold := len(r.text), len(r.Links), r.bold
	raised := r.unlessFootnote(n)
	if raised == "" || r.fraction {
		return
	}
	r.bold = bold
	switch {
	case start == 0 || raised[0] == '(':
	case value.IsOrdinalEnding(raised, r.page.Language):
	case !strings.ContainsFunc(raised, unicode.IsLetter) && strings.ContainsFunc(raised, unicode.IsDigit):
		r.text = append(r.text[:start], raisedDigits.Replace(string(r.text[start:]))...)
		if linksToNote(n) {
			r.noteDigits = string(r.text[start:])
		}
		r.Links = r.Links[:links]
		r.dropSpans(start)
	case utf8.RuneCountInString(raised) > 3:
	case len(r.Links) == links+1 && r.Links[links].Title == "":
		r.Links[links].Aside = &doc.Aside{}
	default:
		if r.markEnd != start {
			r.Mark = 0
		}
		r.Mark += len(r.text) - start
		r.markEnd = len(r.text)
		r.Links = r.Links[:links]
	}
}

// linksToNote tells whether an element starts with a link to a place on the same page.
func linksToNote(n *html.Node) bool {
	link := n.FirstChild
	return link != nil && link.DataAtom == atom.A && strings.HasPrefix(attr(link, "href"), "#")
}

// unlessFootnote writes an element's text and returns it, but takes back one in square brackets or a language marker.
func (r *textReader) unlessFootnote(n *html.Node) string {
	start, links, gap, bold, majorEnd := len(r.text), len(r.Links), r.gap, r.bold, r.majorEnd
	r.children(n)
	text := bytes.TrimSpace(r.text[start:])
	isFootnote := len(text) > 0 && text[0] == '[' && text[len(text)-1] == ']'
	if isFootnote || isLanguageMarker(n, text) {
		r.text, r.Links = r.text[:start], r.Links[:links]
		r.gap, r.bold, r.majorEnd = gap, bold, majorEnd
		r.dropSpans(start)
		return ""
	}
	return string(text)
}
