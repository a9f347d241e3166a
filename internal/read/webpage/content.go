// Package webpage reads any web page, from its parsed tree: its text, main content, metadata and hyperlinks.
// No function changes the tree.
package webpage

import (
	"net/url"
	"slices"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// Text is all the text that a reader sees in a node.
func Text(n *html.Node, language string) string { return wikihtml.VisibleText(n, language, nil) }

// RelaxedText is the text without the site's navigation, banner, footer and side bars.
func RelaxedText(n *html.Node, language string) string {
	for inner := range n.Descendants() {
		if inner.DataAtom == atom.Main || wikihtml.Attr(inner, "role") == "main" {
			if text := wikihtml.VisibleText(inner, language, isFurniture); text != "" {
				return text
			}
		}
	}
	return wikihtml.VisibleText(n, language, isFurniture)
}

var furnitureNames = strings.Fields("navigation banner contentinfo complementary search dialog " +
	"nav navbar navbox menu sidebar footer breadcrumb breadcrumbs toc ad ads advert advertisement cookie-banner")

func isFurniture(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Nav, atom.Aside, atom.Footer, atom.Menu, atom.Dialog:
		return true
	case atom.Html, atom.Body: // their classes describe the whole page
		return false
	case atom.Header: // an article's own holds its headline
		for outer := range n.Ancestors() {
			if outer.DataAtom == atom.Article || outer.DataAtom == atom.Main {
				return false
			}
		}
		return true
	}
	names := strings.Fields(strings.ToLower(wikihtml.Attr(n, "role") + " " + wikihtml.Attr(n, "id") + " " + wikihtml.Attr(n, "class")))
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(furnitureNames, name) })
}

// StrictText is the text of the article alone, as a browser's reader view finds it.
func StrictText(n *html.Node, language string) (string, error) {
	if n.Type != html.DocumentNode { // Readability wants a whole page
		var err error
		if n, err = wikihtml.Tree([]byte(Markup(n))); err != nil {
			return "", err
		}
	}
	parser := readability.NewParser()
	parser.KeepClasses = true // they mark footnotes and sort keys
	parser.DisableJSONLD = true
	article, err := parser.ParseDocument(n, &url.URL{})
	if err != nil || article.Node == nil {
		return "", err
	}
	return Text(article.Node, language), nil
}

// Markup writes a node as HTML.
func Markup(n *html.Node) string {
	var out strings.Builder
	_ = html.Render(&out, n) // a parsed tree renders, and a Builder takes it all
	return out.String()
}

func oneLine(n *html.Node) string { return header.OneLine(Text(n, "")) }

// elements calls visit with the elements at and below a node, in order.
func elements(n *html.Node, visit func(*html.Node)) {
	if n.Type == html.ElementNode {
		visit(n)
	}
	for child := range n.ChildNodes() {
		elements(child, visit)
	}
}
