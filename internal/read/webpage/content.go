// Package webpage reads any web page, from its parsed tree: its text, main content, metadata and hyperlinks.
// No function changes the tree. They select with goquery, but take text from wikihtml, which knows what is hidden.
package webpage

import (
	"net/url"
	"slices"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"
	"github.com/PuerkitoBio/goquery"
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// Text is all the text that a reader sees in a node.
func Text(n *html.Node, language string) string { return wikihtml.VisibleText(n, language, nil) }

// RelaxedText is the text without the site's navigation, banner, footer and side bars.
func RelaxedText(n *html.Node, language string) string {
	for _, main := range selectionOf(n).Find("main, [role=main]").Nodes {
		if text := wikihtml.VisibleText(main, language, isBoilerplate); text != "" {
			return text
		}
	}
	return wikihtml.VisibleText(n, language, isBoilerplate)
}

var boilerplateNames = strings.Fields("navigation banner contentinfo complementary search dialog " +
	"nav navbar navbox menu sidebar footer breadcrumb breadcrumbs toc ad ads advert advertisement cookie-banner")

// isBoilerplate is asked of every block, and a selector for all these names would take several times as long.
func isBoilerplate(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Nav, atom.Aside, atom.Footer, atom.Menu, atom.Dialog:
		return true
	case atom.Html, atom.Body: // their classes describe the whole page
		return false
	case atom.Header: // an article's own holds its headline
		return selectionOf(n).Closest("article, main").Length() == 0
	}
	names := strings.Fields(strings.ToLower(wikihtml.Attr(n, "role") + " " + wikihtml.Attr(n, "id") + " " + wikihtml.Attr(n, "class")))
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(boilerplateNames, name) })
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

// Select gives the elements below a node that match a selector.
func Select(n *html.Node, selector goquery.Matcher) []*html.Node {
	return selectionOf(n).FindMatcher(selector).Nodes
}

// Compile checks a user's selector. Given as text, a bad one would make goquery find nothing, without a word.
func Compile(selector string) (goquery.Matcher, error) { return cascadia.Compile(selector) }

func selectionOf(n *html.Node) *goquery.Selection { return goquery.NewDocumentFromNode(n).Selection }

// findAll is Find that also takes the node itself.
func findAll(n *html.Node, selector string) *goquery.Selection {
	own := selectionOf(n)
	if own.Is(selector) {
		return own.AddSelection(own.Find(selector))
	}
	return own.Find(selector)
}
