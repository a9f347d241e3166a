package wikihtml

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// ReadAnchors fills in Anchors and Wikidata, from the data that the page was parsed from. It keeps no reference to data.
func ReadAnchors(p *doc.Document, data []byte) {
	var open doc.Anchor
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
			open, shown = anchorAt(p, t), shown[:0]
		case open.Title != "":
			open.Text = strings.Join(strings.Fields(html.UnescapeString(string(shown))), " ")
			p.Anchors = append(p.Anchors, open)
			open = doc.Anchor{}
		}
	}
}

func anchorAt(p *doc.Document, t tags) doc.Anchor {
	href := t.attr("href")
	title, ok := p.Chapter.LinkTarget(href, p.Host)
	if !ok || strings.Contains(href, "redlink=1") {
		return doc.Anchor{}
	}
	class := t.attr("class")
	if hasClass(class, "new") || hasClass(class, "mw-disambig") {
		return doc.Anchor{}
	}
	return doc.Anchor{Title: title, Redirect: hasClass(class, "mw-redirect")}
}
