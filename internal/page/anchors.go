package page

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/wiki"
)

// Anchor is a link to an article that exists, anywhere on a page: in prose, tables, lists and boxes.
type Anchor struct {
	Text, Title string
	Redirect    bool // the page says that the title is one
}

// ReadAnchors fills in Anchors and Wikidata, from the data that the page was parsed from. It keeps no reference to data.
func (p *Page) ReadAnchors(data []byte) {
	var open Anchor
	var shown []byte
	for t, from := (tags{data: data}), 0; t.next(); from = t.end {
		if open.Title != "" {
			shown = append(shown, data[from:t.start]...)
		}
		switch {
		case !t.closing && (t.is("script") || t.is("style")):
			if script := t.rawText(); p.Wikidata == "" {
				wiki.ConfigValue(script, `"wgWikibaseItemId"`, &p.Wikidata)
			}
		case t.is("br"):
			shown = append(shown, ' ')
		case !t.is("a"):
		case !t.closing:
			open, shown = p.anchorAt(t), shown[:0]
		case open.Title != "":
			open.Text = strings.Join(strings.Fields(html.UnescapeString(string(shown))), " ")
			p.Anchors, open = append(p.Anchors, open), Anchor{}
		}
	}
}

func (p *Page) anchorAt(t tags) Anchor {
	href := t.attr("href")
	title, ok := p.Chapter.LinkTarget(href, p.host)
	if !ok || strings.Contains(href, "redlink=1") {
		return Anchor{}
	}
	class := t.attr("class")
	if hasClass(class, "new") || hasClass(class, "mw-disambig") {
		return Anchor{}
	}
	return Anchor{Title: title, Redirect: hasClass(class, "mw-redirect")}
}
