package wikihtml

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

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

// ownAnchors gives each link once, and none of the infobox, navigation boxes, captions or references.
func ownAnchors(p *doc.Document, root *html.Node) (anchors []doc.Anchor) {
	seen := map[doc.Anchor]bool{}
	var walk func(n *html.Node)
	walk = func(n *html.Node) {
		for child := range n.ChildNodes() {
			if child.DataAtom != atom.A {
				if child.FirstChild != nil && !isBarred(child) {
					walk(child)
				}
				continue
			}
			anchor := newAnchor(p, attr(child, "href"), attr(child, "class"))
			anchor.Text = soleText(child)
			if anchor.Title != "" && !seen[anchor] {
				seen[anchor] = true
				anchor.Text, anchor.Title = strings.Clone(anchor.Text), strings.Clone(anchor.Title)
				anchors = append(anchors, anchor)
			}
		}
	}
	walk(root)
	return anchors
}

// soleText gives the text of an element that has only one, and else "".
func soleText(n *html.Node) string {
	for n.FirstChild != nil && n.FirstChild == n.LastChild {
		n = n.FirstChild
	}
	if n.Type != html.TextNode {
		return ""
	}
	return strings.TrimSpace(n.Data)
}

func anchorAt(p *doc.Document, t tags) doc.Anchor {
	return newAnchor(p, t.attr("href"), t.attr("class"))
}

func newAnchor(p *doc.Document, href, class string) doc.Anchor {
	title, ok := p.Chapter.LinkTarget(href, p.Host)
	if !ok || strings.Contains(href, "redlink=1") {
		return doc.Anchor{}
	}
	if hasClass(class, "new") || hasClass(class, "mw-disambig") {
		return doc.Anchor{}
	}
	return doc.Anchor{Title: title, Redirect: hasClass(class, "mw-redirect")}
}
