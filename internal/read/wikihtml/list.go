package wikihtml

import (
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/lists"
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
	isAside := name == atom.Figure || name == atom.Nav || name == atom.Aside || ariaRole == "note"
	return isAside || roleOf(name == atom.Table, id, class, ariaRole).isApart() || lang.NoListClasses.Any().HasField(class)
}

// listReader takes the lists that an outline walks past.
type listReader struct {
	*outline
	listState
	subject    lists.Subject
	purposes   []lists.Purpose // what the headings in section.Path say of the lists under them
	taken      int             // items so far; past maxItems no more are read
	pastSource bool            // a section of references has begun
}

// listState is what a listReader takes back when it turns out to have been inside a data table.
type listState struct {
	found    []foundList
	headings int           // how many have passed
	joins    bool          // the next list continues the last
	term     *lists.Item   // the term or bold line that stands over the next list, or nil
	ofTerms  lists.Purpose // what the last of these says of the lists under it, as ";Sources" does
}

// foundList is a ul, ol or dl that is inside no other.
type foundList struct {
	section doc.Section
	items   []*lists.Item
	joins   bool
}

func newListOutline(page *doc.Document) *outline {
	o := newOutline(page, new(doc.Arena))
	o.lists = &listReader{outline: o, subject: lists.SubjectOf(page.Title)}
	return o
}

func (r *listReader) inApparatus() bool { return slices.Contains(r.purposes, lists.Apparatus) }

// take tells whether it has dealt with an element and all that is inside.
func (r *listReader) take(n *html.Node) bool {
	switch n.DataAtom {
	case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.enter(n)
		purpose := lists.PurposeOf(r.section.Key())
		r.purposes = append(r.purposes[:len(r.section.Path)-1], purpose)
		r.listState = listState{found: r.found, headings: r.headings + 1}
		r.pastSource = r.pastSource || purpose == lists.Apparatus && len(r.purposes) == 1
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
	context := lists.Context{Subject: r.subject, Purpose: slices.Max(append(r.purposes, r.ofTerms)), PastSources: r.pastSource}
	if context.Adopt(items) {
		r.found = append(r.found, foundList{r.section, items, r.joins})
		r.joins = true
	}
	return true
}

func (r *listReader) readItem(n *html.Node, parent *lists.Item) *lists.Item {
	text, spans := r.text.readSpans(n)
	return lists.NewItem(text.Cell, spans, parent)
}

// finish joins the lists that continue each other, and makes a table of each.
func (r *listReader) finish(size *doc.Size) ([]doc.List, error) {
	var all []doc.List
	for next := 0; next < len(r.found); {
		section, items := r.found[next].section, r.found[next].items
		for next++; next < len(r.found) && r.found[next].joins; next++ {
			items = append(items, r.found[next].items...)
		}
		list, err := lists.Cut(r.page, section, items, size)
		if err != nil {
			return nil, err
		}
		all = append(all, list)
	}
	return all, nil
}

// paragraph takes a bold line for a heading. Prose ends what such a heading stands over.
func (r *listReader) paragraph(n *html.Node) {
	switch line := r.readItem(n, nil); {
	case line.Text == "":
	case n.FirstChild.DataAtom == atom.B && line.IsBoldLine():
		r.headWith(line)
	default:
		r.term, r.joins = nil, false
	}
}

// topOfColumn gives the bold line that opens a cell of a layout table, or else the term in force.
func (r *listReader) topOfColumn(cell *html.Node) *lists.Item {
	if first := cell.FirstChild; first != nil && first.DataAtom == atom.B && holdsList(cell) {
		if line := r.readItem(cell, nil); line.IsBoldLine() {
			line.IsTerm = true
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

func (r *listReader) headWith(term *lists.Item) {
	term.IsTerm = true
	r.term, r.ofTerms = term, lists.PurposeOf(term.Text)
}

func isBarred(n *html.Node) bool {
	return barsLists(n.DataAtom, attr(n, "id"), attr(n, "class"), attr(n, "role")) || lookOf(n).hidden
}

// items gathers the items that say something, those of inner lists too.
func (r *listReader) items(found []*lists.Item, n *html.Node, parent *lists.Item) []*lists.Item {
	for child := range n.ChildNodes() {
		if r.taken+len(found) > maxItems {
			break
		}
		barred := slices.Contains(listElements, child.DataAtom) && isBarred(child)
		if child.Type != html.ElementNode || child.DataAtom == atom.Table || barred {
			continue
		}
		above := parent
		switch {
		case isSecondLine(n):
		case child.DataAtom == atom.Dt:
			parent = r.readItem(child, nil)
			parent.IsTerm = true
		case child.DataAtom == atom.Li || child.DataAtom == atom.Dd:
			if item := r.readItem(child, parent); item.Text != "" && !lookOf(child).hidden {
				found = append(found, item)
				above = item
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
			if item := r.readItem(child, nil); item.Text != "" && !item.Has(lists.FormulaSpan) {
				lines++
				linked += count.If(item.IsLinked())
			}
		}
	}
	if len(terms) == 0 { // only links tell a list from a poem or the key to a table
		return lines >= 3 && 2*linked > lines
	}
	if lines < 2 {
		return false
	}
	r.term, r.ofTerms = nil, lists.SubjectMatter
	if len(terms) == 1 { // of several, each is an entry
		r.ofTerms = lists.PurposeOf(r.readItem(terms[0], nil).Text)
	}
	return true
}
