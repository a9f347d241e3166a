package wikihtml

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// This file reads where a cell's pictures and outside links lead.

const (
	longestAddress = 2000
	mostPictures   = 20 // of a cell
)

// outsideAddress is where a link to another site leads, or "". A link to the wiki's own tools or to a map is none.
func outsideAddress(link *html.Node) string {
	if !hasClass(attr(link, "class"), "external") {
		return ""
	}
	address := attr(link, "href")
	host, _ := wiki.SplitHost(address)
	if host == "" || len(address) > longestAddress || isOnWikipedia(address) || strings.Contains(address, "geohack") {
		return ""
	}
	if strings.HasPrefix(address, "//") {
		return "https:" + address
	}
	return strings.Clone(address)
}

// picture notes the address of an image's file.
func (r *textReader) picture(image *html.Node) {
	if r.inItem || len(r.pictures) == mostPictures {
		return
	}
	if address := fileAddress(attr(image, "src")); address != "" && !slices.Contains(r.pictures, address) {
		r.pictures = append(r.pictures, address)
	}
}

// fileAddress turns the source of an image on Wikimedia's servers into the address that DBpedia gives its file.
func fileAddress(source string) string {
	host, path := wiki.SplitHost(source)
	path, isUpload := strings.CutPrefix(path, "/wikipedia/")
	if host != "upload.wikimedia.org" || !isUpload || len(path) > longestAddress {
		return ""
	}
	path, _, _ = strings.Cut(path, "?")
	project, path, _ := strings.Cut(path, "/")
	steps := strings.Split(strings.TrimPrefix(path, "thumb/"), "/") // two folders, the file, and a thumbnail's name
	if len(steps) < 3 || steps[2] == "" {
		return ""
	}
	name := wiki.DecodeTitle(steps[2])
	if lang.BlankPictures.Any().PrefixOf(strings.ToLower(name)) != "" {
		return ""
	}
	site := project + ".wikipedia.org"
	if project == "commons" {
		site = "commons.wikimedia.org"
	}
	return "http://" + site + "/wiki/Special:FilePath/" + wiki.LocalName(name)
}

// isLanguageMarker finds the "(en)" after a red link, which leads to the article in another Wikipedia or in Wikidata.
func isLanguageMarker(n *html.Node, text []byte) bool {
	const longest = 200
	isBracketed := bytes.HasPrefix(text, []byte("(")) && bytes.HasSuffix(text, []byte(")")) ||
		bytes.HasPrefix(text, []byte("（")) && bytes.HasSuffix(text, []byte("）"))
	if !isBracketed || len(text) > longest {
		return false
	}
	for inner := range n.Descendants() {
		if leadsToOtherLanguage(inner) {
			return true
		}
	}
	return leadsToOtherLanguage(n)
}

func leadsToOtherLanguage(n *html.Node) bool {
	address := attr(n, "href")
	return hasClass(attr(n, "class"), "extiw") && (isOnWikipedia(address) || strings.Contains(address, ".wikidata.org/"))
}

// unlessMarker writes a link to another Wikipedia, but not one such as "(en)", nor the code in "[en]" after a link.
func (r *textReader) unlessMarker(n *html.Node) {
	start, links := len(r.text), len(r.Links)
	text := r.unlessFootnote(n)
	if text == "" || len(r.Links) > links {
		return
	}
	link := doc.Link{Start: r.pastGap(start), End: len(r.text)}
	host, _ := wiki.SplitHost(attr(n, "href"))
	followsLink := links > 0 && start-r.Links[links-1].End <= len(" [")
	if followsLink && start > 0 && strings.HasPrefix(host, text+".") && bytes.ContainsAny(r.text[start-1:start], "([") {
		link.Aside = &doc.Aside{}
	}
	r.Links = append(r.Links, link)
}
