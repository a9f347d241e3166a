package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// ReadLists fills in Lists, from the data that the page was parsed from. It keeps no reference to data.
func ReadLists(p *doc.Document, data []byte) error {
	scratch := *p // takes the tables that are read again, to tell them from layout
	scratch.Tables, scratch.Lists = nil, nil
	o := newListOutline(&scratch)
	err := o.readBlocks(data, scanLists(data))
	if err != nil {
		return err
	}
	if o.lists.taken > maxItems {
		return errItems
	}
	p.Lists, err = o.lists.finish(&p.Size)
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
	listState
	subject    subject
	purposes   []purpose // what the headings in section.Path say of the lists under them
	taken      int       // items so far; past maxItems no more are read
	pastSource bool      // a section of references has begun
}

// listState is what a listReader takes back when it turns out to have been inside a data table.
type listState struct {
	found    []foundList
	headings int     // how many have passed
	joins    bool    // the next list continues the last
	term     *item   // the term or bold line that stands over the next list, or nil
	ofTerms  purpose // what the last of these says of the lists under it, as ";Sources" does
}

// foundList is a ul, ol or dl that is inside no other.
type foundList struct {
	section doc.Section
	items   []*item
	joins   bool
}

func newListOutline(page *doc.Document) *outline {
	o := newOutline(page)
	o.lists = &listReader{outline: o, subject: subjectOf(page.Title)}
	return o
}

func (r *listReader) inApparatus() bool { return slices.Contains(r.purposes, apparatus) }

// take tells whether it has dealt with an element and all that is inside.
func (r *listReader) take(n *html.Node) bool {
	switch n.DataAtom {
	case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.enter(n)
		purpose := purposeOf(r.section.Key())
		r.purposes, r.listState = append(r.purposes[:len(r.section.Path)-1], purpose), listState{found: r.found, headings: r.headings + 1}
		r.pastSource = r.pastSource || purpose == apparatus && len(r.purposes) == 1
		return true
	case atom.P:
		r.paragraph(n)
	case atom.Dt:
		r.headWith(r.readItem(n, nil))
	case atom.Td:
		r.term = r.topOfColumn(n)
	}
	switch {
	case !slices.Contains(listElements, n.DataAtom):
		return false
	case isBarred(n):
		return true
	case !isList(n.DataAtom):
		return false
	}
	if n.DataAtom == atom.Dl && !r.isDefinitionList(n) {
		return false // a small heading, or an indent, which may hold a list
	}
	items := r.items(nil, n, r.term)
	r.taken += len(items)
	if purpose := slices.Max(append(r.purposes, r.ofTerms)); len(items) > 0 && r.isOwn(items, purpose) {
		numbered := areNumbered(items)
		for _, item := range items {
			item.isWork, item.author, item.numbered = purpose != subjectMatter, r.subject, numbered
		}
		r.found, r.joins = append(r.found, foundList{r.section, items, r.joins}), true
	}
	return true
}

// paragraph takes a bold line for a heading. Prose ends what such a heading stands over.
func (r *listReader) paragraph(n *html.Node) {
	switch line := r.readItem(n, nil); {
	case line.Text == "":
	case n.FirstChild.DataAtom == atom.B && line.isBoldLine():
		r.headWith(line)
	default:
		r.term, r.joins = nil, false
	}
}

// topOfColumn gives the bold line that opens a cell of a layout table, or else the term in force.
func (r *listReader) topOfColumn(cell *html.Node) *item {
	if first := cell.FirstChild; first != nil && first.DataAtom == atom.B && holdsList(cell) {
		if line := r.readItem(cell, nil); line.isBoldLine() {
			line.isTerm = true
			return line
		}
		return nil
	}
	return r.term
}

func holdsList(n *html.Node) bool {
	for child := range n.ChildNodes() {
		if isList(child.DataAtom) {
			return true
		}
	}
	return false
}

// leaveTable ends the bold lines of a table with it. One without lists has no bearing on those around it.
func (r *listReader) leaveTable(before listState) {
	if len(r.found) == len(before.found) && r.headings == before.headings {
		r.listState = before
	} else if r.term != before.term {
		r.term = nil
	}
}

func (r *listReader) headWith(term *item) {
	term.isTerm = true
	r.term, r.ofTerms = term, purposeOf(term.Text)
}

func isBarred(n *html.Node) bool {
	return barsLists(n.DataAtom, attr(n, "id"), attr(n, "class"), attr(n, "role")) || lookOf(n).hidden
}

// items gathers the items that say something, those of inner lists too.
func (r *listReader) items(found []*item, n *html.Node, parent *item) []*item {
	for child := range n.ChildNodes() {
		if r.taken+len(found) > maxItems {
			break
		}
		if child.Type != html.ElementNode || child.DataAtom == atom.Table || slices.Contains(listElements, child.DataAtom) && isBarred(child) {
			continue
		}
		above := parent
		switch {
		case isSecondLine(n):
		case child.DataAtom == atom.Dt:
			parent = r.readItem(child, nil)
			parent.isTerm = true
		case child.DataAtom == atom.Li || child.DataAtom == atom.Dd:
			if item := r.readItem(child, parent); item.Text != "" && !lookOf(child).hidden {
				found, above = append(found, item), item
			}
		}
		found = r.items(found, child, above)
	}
	return found
}

// isDefinitionList tells a list from the other uses of dl: to indent a quotation or formula, and as a small heading.
// Of a list it takes the terms, which stand over nothing after it.
func (r *listReader) isDefinitionList(n *html.Node) bool {
	var terms []*html.Node
	lines, linked := 0, 0
	for child := range n.ChildNodes() {
		switch child.DataAtom {
		case atom.Dt:
			terms = append(terms, child)
		case atom.Dd:
			if item := r.readItem(child, nil); item.Text != "" && !item.has(formulaSpan) {
				lines, linked = lines+1, linked+count.If(item.isLinked())
			}
		}
	}
	if len(terms) == 0 { // only links tell a list from a poem or the key to a table
		return lines >= 3 && 2*linked > lines
	}
	if lines < 2 {
		return false
	}
	if r.term, r.ofTerms = nil, subjectMatter; len(terms) == 1 { // of several, each is an entry
		r.ofTerms = purposeOf(r.readItem(terms[0], nil).Text)
	}
	return true
}
