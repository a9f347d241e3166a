package wikihtml

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// Tree parses any markup as a browser does, within the limit on nesting.
func Tree(markup []byte) (*html.Node, error) { return parseAny(markup) }

// Attr is the value of an element's attribute, or "".
func Attr(n *html.Node, key string) string { return attr(n, key) }

// TablesIn gives the data tables at or below a node of any page. It leaves the tree as it is.
func TablesIn(n *html.Node, language string) ([]*doc.Table, error) {
	page := &doc.Document{Language: language}
	o := newOutline(page, new(doc.Arena))
	err := o.read(n)
	return page.Tables, err
}

// VisibleText is what a reader sees inside a node of any page, with a line for each block and each cell.
// It leaves out the blocks for which skip, which may be nil, is true.
func VisibleText(n *html.Node, language string, skip func(*html.Node) bool) string {
	r := &textReader{page: &doc.Document{Language: language}, arena: new(doc.Arena)}
	r.blocks(n, skip)
	return string(r.text)
}

// blocks walks the layout of a whole page, which has more kinds of block than a cell, and reads the rest as a cell is read.
func (r *textReader) blocks(n *html.Node, skip func(*html.Node) bool) {
	for child := range n.ChildNodes() {
		switch {
		case child.Type == html.TextNode:
			r.write(child.Data)
		case child.Type != html.ElementNode || child.DataAtom == atom.Head || isControl(child.DataAtom):
		case !isBlock(child):
			r.element(child)
		case lookOf(child).hidden || hasClass(attr(child, "class"), "mw-editsection") || skip != nil && skip(child):
		default:
			r.gap = '\n'
			r.blocks(child, skip)
			r.gap = '\n'
		}
	}
}

// isControl tells the elements whose content is not shown as the page's text.
func isControl(tag atom.Atom) bool {
	switch tag {
	case atom.Template, atom.Svg, atom.Select, atom.Textarea, atom.Iframe, atom.Object, atom.Title, atom.Button:
		return true
	}
	return false
}
