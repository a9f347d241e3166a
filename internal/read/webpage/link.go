package webpage

import (
	"net/url"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// Hyperlink is a link to another page.
type Hyperlink struct{ URL, Text string }

// Hyperlinks gives the links at and below a node, except those to a script or a place in the page.
// The page's address, which may be "", makes relative ones whole.
func Hyperlinks(n *html.Node, address string) []Hyperlink {
	base := baseOf(n, address)
	var links []Hyperlink
	elements(n, func(a *html.Node) {
		href := strings.TrimSpace(wikihtml.Attr(a, "href"))
		if a.DataAtom == atom.A && href != "" && href[0] != '#' && !strings.HasPrefix(strings.ToLower(href), "javascript:") {
			links = append(links, Hyperlink{base.resolve(href), oneLine(a)})
		}
	})
	return links
}

// base is what a page's relative addresses count from. Its URL is nil if that is unknown.
type base struct{ *url.URL }

// baseOf goes by the page's base element, against its address or else the one that it calls canonical.
func baseOf(n *html.Node, address string) base {
	for outer := range n.Ancestors() {
		n = outer
	}
	var b base
	stated := ""
	for inner := range n.Descendants() {
		if inner.DataAtom == atom.Body {
			break
		}
		if inner.DataAtom == atom.Base && stated == "" {
			stated = wikihtml.Attr(inner, "href")
		} else if isCanonical(inner) && address == "" {
			address = wikihtml.Attr(inner, "href")
		}
	}
	for _, href := range []string{address, stated} {
		if b.URL == nil && strings.HasPrefix(href, "//") {
			href = "https:" + href
		}
		if parsed, err := url.Parse(b.resolve(href)); err == nil && parsed.Host != "" {
			b.URL = parsed
		}
	}
	return b
}

func isCanonical(n *html.Node) bool {
	return n.DataAtom == atom.Link && strings.EqualFold(wikihtml.Attr(n, "rel"), "canonical")
}

func (b base) resolve(href string) string {
	href = strings.TrimSpace(href)
	target, err := url.Parse(href)
	if err != nil || href == "" {
		return href
	}
	if b.URL != nil {
		target = b.ResolveReference(target)
	}
	target.RawQuery = strings.ReplaceAll(target.RawQuery, " ", "%20")
	return target.String()
}
