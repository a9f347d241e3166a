package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// List is one of the article's own lists: no reference list, navigation or part of a data table.
type List struct {
	Section Section
	Items   int    // at any depth
	Table   *Table // its items, in their parts
}

// ReadLists fills in Lists, from the data that the page was parsed from. It keeps no reference to data.
func (p *Page) ReadLists(data []byte) error {
	scratch := *p // takes the tables that are read again, to tell them from layout
	scratch.Tables, scratch.Lists = nil, nil
	err := newListOutline(&scratch).readBlocks(data, scanLists(data))
	p.Lists = scratch.Lists
	return err
}

// listElements are the lists, and the elements that may bar them.
var listElements = []atom.Atom{atom.Div, atom.Ul, atom.Ol, atom.Dl, atom.Table, atom.Figure, atom.Nav, atom.Aside}

func isList(name atom.Atom) bool { return name == atom.Ul || name == atom.Ol || name == atom.Dl }

// barsLists tells whether the markup shows that an element is no list of the article's, and holds none.
func barsLists(name atom.Atom, id, class, ariaRole string) bool {
	if name == atom.Figure || name == atom.Nav || name == atom.Aside || ariaRole == "note" ||
		roleOf(name == atom.Table, id, class, ariaRole) == furniture {
		return true
	}
	for word := range strings.FieldsSeq(class) {
		switch word {
		case "references", "mw-references", "mw-references-wrap", "references-small", "thumb", "hatnote", "dablink", "rellink",
			"navbar", "noprint", "portal", "portalbox", "portal-bar", "bandeau-portail", "bandeau-container", "sisterproject", "interProject",
			"legend", "quotebox", "mw-authority-control", "normdaten":
			return true
		}
	}
	return false
}

// listReader takes the lists that an outline walks past.
type listReader struct {
	*outline
	subject subject
	// What the headings say of the lists under them. A term with no definition, ";Sources", stands in for a heading.
	purposes   []purpose // beside section.Path
	term       purpose
	pastSource bool // a section of references has begun
}

func newListOutline(page *Page) *outline {
	o := newOutline(page)
	o.lists = &listReader{outline: o, subject: subjectOf(page.Title)}
	return o
}

// take tells whether it has dealt with an element and all that is inside.
func (r *listReader) take(n *html.Node) bool {
	switch n.DataAtom {
	case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.enter(n)
		purpose := purposeOf(r.section.Key())
		r.purposes, r.term = append(r.purposes[:len(r.section.Path)-1], purpose), subjectMatter
		r.pastSource = r.pastSource || purpose == apparatus && len(r.purposes) == 1
		return true
	}
	switch {
	case !slices.Contains(listElements, n.DataAtom):
		return false
	case isBarred(n):
		return true
	case !isList(n.DataAtom):
		return false
	}
	items := r.items(nil, n)
	if n.DataAtom == atom.Dl && !r.isDefinitionList(n, items) {
		return false // an indent, which may hold a list
	}
	if len(items) > 0 && r.isOwn(items, slices.Max(append(r.purposes, r.term))) {
		r.page.Lists = append(r.page.Lists, List{Section: r.section, Items: len(items)})
	}
	return true
}

func isBarred(n *html.Node) bool {
	return barsLists(n.DataAtom, attr(n, "id"), attr(n, "class"), attr(n, "role")) || lookOf(n).hidden
}

// items gathers the items that say something, those of inner lists too.
func (r *listReader) items(found []item, n *html.Node) []item {
	for child := range n.ChildNodes() {
		if child.Type != html.ElementNode || child.DataAtom == atom.Table || slices.Contains(listElements, child.DataAtom) && isBarred(child) {
			continue
		}
		// Under a bullet, a definition is the item's second line.
		if child.DataAtom == atom.Li || child.DataAtom == atom.Dd && (n.Parent == nil || n.Parent.DataAtom != atom.Li) {
			if item := readItem(child); item.text != "" {
				found = append(found, item)
			}
		}
		found = r.items(found, child)
	}
	return found
}

// isDefinitionList tells a list from the other uses of dl: to indent a quotation or formula, and as a small heading.
func (r *listReader) isDefinitionList(n *html.Node, items []item) bool {
	terms, lines, linked := 0, 0, 0
	for child := range n.ChildNodes() {
		if child.DataAtom != atom.Dt {
			continue
		}
		if terms, r.term = terms+1, subjectMatter; terms == 1 { // of several, each is an entry
			r.term = purposeOf(readItem(child).text)
		}
	}
	for _, item := range items {
		if item.node.Parent == n && !item.formula {
			lines, linked = lines+1, linked+count(item.linked)
		}
	}
	// Without terms, only links tell a list from a poem or the key to a table.
	return terms > 0 && lines >= 2 || lines >= 3 && 2*linked > lines
}
