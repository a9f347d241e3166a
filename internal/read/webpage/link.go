package webpage

import (
	"cmp"
	"net/url"
	"strings"

	"golang.org/x/net/html"
)

// Hyperlink is a link to another page.
type Hyperlink struct{ URL, Text string }

// Hyperlinks gives the links at and below a node, except those to a script or a place in the page.
// The page's address, which may be "", makes relative ones whole.
func Hyperlinks(n *html.Node, address string) []Hyperlink {
	base := baseOf(n, address)
	var links []Hyperlink
	for _, a := range findAll(n, "a[href]").EachIter() {
		href := strings.TrimSpace(a.AttrOr("href", ""))
		if href != "" && href[0] != '#' && !strings.HasPrefix(strings.ToLower(href), "javascript:") {
			links = append(links, Hyperlink{base.resolve(href), oneLine(a.Get(0))})
		}
	}
	return links
}

const canonicalLink = `link[rel=canonical i][href]:not([href=""])`

// base is what a page's relative addresses count from. Its URL is nil if that is unknown.
type base struct{ *url.URL }

// baseOf goes by the page's base element, against its address or else the one that it calls canonical.
func baseOf(n *html.Node, address string) base {
	for outer := range n.Ancestors() {
		n = outer
	}
	head := selectionOf(n).Children().ChildrenFiltered("head") // a module may ask for each of a page's elements
	address = cmp.Or(address, head.Find(canonicalLink).AttrOr("href", ""))
	stated := head.Find(`base[href]:not([href=""])`).AttrOr("href", "")
	var b base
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
