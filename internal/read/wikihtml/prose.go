package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/lists"
)

// ReadProse fills in Prose, from the data that the page was parsed from. It keeps no reference to data.
func ReadProse(p *doc.Document, data []byte) error { return readText(p, data, false) }

// ReadAllText is ReadProse that also takes the headings, quotations and data tables of a web page that is no article.
func ReadAllText(p *doc.Document, data []byte) error { return readText(p, data, true) }

func readText(p *doc.Document, data []byte, all bool) error {
	document, err := parseAny(data)
	if err != nil {
		return err
	}
	r := proseReader{outline: newOutline(p, new(doc.Arena))}
	r.text.inProse = true
	root, ofMediaWiki := proseRoot(document)
	p.Caption, p.SiteName = readMasthead(document, ofMediaWiki)
	_, ofWikipedia := wiki.ChapterOfHost(p.Host)
	r.isArticle = ofMediaWiki || ofWikipedia
	if namesResource(p, ofMediaWiki) {
		p.Origin, p.File = doc.Article, ""
	}
	r.text.elsewhere = !p.IsArticle()
	r.takesAll = all && !r.isArticle && !p.IsArticle()
	if p.IsArticle() {
		p.Named = ownAnchors(p, root)
	}
	r.walk(root)
	p.Prose = r.prose.found
	return r.prose.err
}

// namesResource tells an article of Wikipedia, or of a wiki that does not say where it is, from any other page.
func namesResource(p *doc.Document, ofMediaWiki bool) bool {
	_, ofWikipedia := wiki.ChapterOfHost(p.Host)
	return (ofWikipedia || ofMediaWiki && p.Host == "") && p.Title != ""
}

// IsSavedArticle tells before a file's tables are read what ReadProse would find: that it is an article.
func IsSavedArticle(data []byte, known doc.Identity) bool {
	p := Identify(data, known)
	if namesResource(p, false) {
		return true
	}
	if !namesResource(p, true) { // no markup could make it one
		return false
	}
	root, err := parseAny(data)
	if err != nil {
		return false
	}
	_, ofMediaWiki := proseRoot(root)
	return ofMediaWiki
}

// proseRoot finds the element that holds the page's own text, and tells whether MediaWiki wrote it.
func proseRoot(document *html.Node) (root *html.Node, ofMediaWiki bool) {
	root = document
	for n := range document.Descendants() {
		switch {
		case n.Type != html.ElementNode:
		case nodeRole(n) == content || hasClass(attr(n, "class"), "mw-body-content") && n.DataAtom == atom.Body:
			return n, true
		case isMediaWikis(n):
			ofMediaWiki = true
		case root == document && (n.DataAtom == atom.Main || attr(n, "role") == "main"):
			root = n
		}
	}
	return root, ofMediaWiki
}

func isMediaWikis(n *html.Node) bool {
	class := attr(n, "class")
	return attr(n, "data-mw-section-id") != "" || strings.HasPrefix(attr(n, "id"), "cite_ref-") ||
		hasClass(class, "mw-parser-output") || hasClass(class, "mw-headline") || hasClass(class, "mw-heading")
}

type proseReader struct {
	*outline
	isArticle bool // its prose is all in p elements; on other pages any block may have text
	takesAll  bool // text that is no sentence counts too
	inData    bool // in a table with headers, a link alone is no menu
	inStory   bool // in the article or main element of a web page
	purposes  []lists.Purpose
	prose     paragraphs
}

func (r *proseReader) walk(n *html.Node) {
	takesText := n.DataAtom == atom.P || !r.isArticle
	line := &html.Node{} // the text between two blocks
	for child := n.FirstChild; child != nil && r.prose.err == nil; child = n.FirstChild {
		n.RemoveChild(child)
		if isBlock(child) {
			r.take(line)
			line = &html.Node{}
			r.block(child)
		} else if takesText {
			line.AppendChild(child)
		}
	}
	r.take(line)
}

func (r *proseReader) block(n *html.Node) {
	switch n.DataAtom {
	case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.enter(n)
		r.purposes = append(r.purposes[:len(r.section.Path)-1], lists.PurposeOf(r.section.Key()))
		if r.takesAll && !isBarred(n) {
			r.walk(n)
		}
	default:
		if !r.barsProse(n) {
			inData, inStory := r.inData, r.inStory
			r.inData = inData || n.DataAtom == atom.Table && hasHeaderCell(n)
			r.inStory = inStory || n.DataAtom == atom.Article || n.DataAtom == atom.Main
			r.walk(n)
			r.inData, r.inStory = inData, inStory
		}
	}
}

func (r *proseReader) take(line *html.Node) {
	if line.FirstChild == nil || slices.Max(append(r.purposes, lists.SubjectMatter)) >= lists.Bibliography {
		return
	}
	for _, passage := range r.text.readPassages(line, r.takesAll, r.inData) {
		if !r.isArticle {
			passage = withoutClosingCall(passage)
		}
		if r.isArticle || passage.Text != "" && !isFurnitureLine(passage.Text) {
			r.prose.add(doc.Paragraph{Passage: passage, Section: r.section})
		}
	}
}

func (r *proseReader) barsProse(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Head, atom.Footer, atom.Menu, atom.Dialog, atom.Fieldset:
		return true
	case atom.Header: // a story's own holds its headline
		if r.isArticle || !r.inStory {
			return true
		}
	case atom.H1, atom.Blockquote, atom.Pre, atom.Caption, atom.Figcaption, atom.Dt, atom.Summary:
		if !r.takesAll {
			return true
		}
	case atom.Table, atom.Ul, atom.Ol, atom.Dl, atom.Center:
		if r.isArticle || !r.takesAll && n.DataAtom == atom.Table && hasHeaderCell(n) {
			return true
		}
	case atom.Html, atom.Body: // their classes describe the whole page
		return false
	}
	names := attr(n, "class") + " " + attr(n, "id") + " " + attr(n, "role")
	return isBarred(n) || lang.NoProseClasses.Any().HasField(names) || !r.isArticle && isFurniture(n, names)
}

func hasHeaderCell(table *html.Node) bool {
	for child := range table.ChildNodes() {
		if child.DataAtom == atom.Th || holdsOnlyRowsOrCells(child.DataAtom) && hasHeaderCell(child) {
			return true
		}
	}
	return false
}

// isBlock tells whether an element stands apart from the text around it, or holds one that does.
func isBlock(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Html, atom.Head, atom.Body, atom.Main, atom.Article, atom.Section, atom.Div, atom.P, atom.Center, atom.Address, atom.Hr,
		atom.Header, atom.Footer, atom.Nav, atom.Aside, atom.Menu, atom.Dialog, atom.Form, atom.Fieldset, atom.Details, atom.Summary,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Blockquote, atom.Pre, atom.Figure, atom.Figcaption,
		atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd,
		atom.Table, atom.Caption, atom.Thead, atom.Tbody, atom.Tfoot, atom.Tr, atom.Td, atom.Th:
		return true
	}
	if isSilent(n) {
		return false
	}
	for child := range n.ChildNodes() {
		if isBlock(child) {
			return true
		}
	}
	return false
}
