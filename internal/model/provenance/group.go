// Package provenance finds the rows, tables and pages in RDF that wikitab has written. It follows the statements that
// link them, since a name cannot be taken apart: a title, a dataset or an ID may hold any separator.
package provenance

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

const (
	oa rdf.IRI = "http://www.w3.org/ns/oa#"

	// entryProperty ends the property that leads from a row to its unpivoted entries, in any chapter's namespace.
	entryProperty = "/property/entry"

	// quadBytes is about what a statement takes in memory beside its text.
	quadBytes = 256

	// LargestTable is how many bytes of rows may wait for their table.
	LargestTable = 256 << 20
)

// Node is consecutive statements about one subject.
type Node struct {
	IRI     string
	Quads   []rdf.Quad
	Row     *Node // if it is an unpivoted entry, the row that it belongs to
	IsThing bool  // it is a resource in its own right, which a table or a fact describes

	number  int // its place in the input
	size    int // in memory, in bytes
	isTaken bool
}

// Object is the node's first value of a property, or the zero Term.
func (n *Node) Object(property rdf.IRI) rdf.Term {
	for i := range n.Quads {
		if n.Quads[i].Predicate == property {
			return n.Quads[i].Object
		}
	}
	return rdf.Term{}
}

// IsFact tells whether the node is a statement that was found in prose.
func (n *Node) IsFact() bool { return n.Object(rdf.Fact+"relation") != rdf.Term{} }

// whole is what the node is a part of, or an annotation on.
func (n *Node) whole() string {
	return cmp.Or(n.Object(rdf.DCTerms+"isPartOf").Value, n.Object(oa+"hasTarget").Value)
}

// Group is a node with the earlier ones that turn out to belong to it.
type Group struct {
	Page    string  // the resource of the page or document that they are from; in other RDF, Head's own IRI
	Source  Source  // that Head names, if any
	Head    *Node   // a table, a list, a fact, a paragraph, a document or any other subject
	Members []*Node // a table's rows and things, or a fact's subject, in the order of the input
	OfPage  []*Node // statements about the page itself
}

// Grouper takes the statements of a file in their order. A row comes before its table, and only the table names the page,
// so a node waits until a later one claims it. What nothing claims is a group of its own.
type Grouper struct {
	emit      func(Group) error
	waitLimit int

	current *Node
	quads   []rdf.Quad // the current node's, in room that is used again
	count   int

	page  string            // of the latest group
	pages map[string]string // of that page's nodes that later ones refer to, and of those that are announced
	rows  map[string]*Node  // by the entries that they announce

	waiting     []*Node
	waitingSize int
	passedOver  int                 // so many of the waiting came before the latest group
	bySubject   map[string][]*Node  // the waiting
	parts       map[string][]string // the subjects of the waiting, by their whole
}

// NewGrouper hands each node to emit once. Up to waitLimit bytes of nodes wait that say of no table that they are its rows.
func NewGrouper(waitLimit int, emit func(Group) error) *Grouper {
	return &Grouper{
		emit:      emit,
		waitLimit: waitLimit,
		pages:     map[string]string{},
		rows:      map[string]*Node{},
		bySubject: map[string][]*Node{},
		parts:     map[string][]string{},
	}
}

// Add takes the next statement.
func (g *Grouper) Add(q rdf.Quad) error {
	if g.current == nil || g.current.IRI != q.Subject.Value || g.current.size > g.waitLimit {
		if err := g.endNode(); err != nil {
			return err
		}
		g.count++
		g.current = &Node{IRI: q.Subject.Value, number: g.count}
	}
	g.quads = append(g.quads, q)
	g.current.size += quadBytes + TextSize(q)
	return nil
}

// TextSize is how many bytes a statement's terms have.
func TextSize(q rdf.Quad) int {
	object := len(q.Object.Value) + len(q.Object.Datatype) + len(q.Object.Language)
	return len(q.Subject.Value) + len(q.Predicate) + object + len(q.Graph.Value)
}

// Close hands over what is left.
func (g *Grouper) Close() error {
	if err := g.endNode(); err != nil {
		return err
	}
	return g.release(len(g.waiting))
}

func (g *Grouper) endNode() error {
	n := g.current
	if n == nil {
		return nil
	}
	n.Quads = slices.Clone(g.quads)
	g.current, g.quads = nil, g.quads[:0]
	n.Row = g.rows[n.IRI]
	delete(g.rows, n.IRI)

	source := sourceOf(n)
	var err error
	if page := g.pageOf(n, source); page != "" {
		err = g.emitGroup(Group{Page: page, Source: source, Head: n})
	} else {
		err = g.wait(n)
	}
	for _, q := range n.Quads {
		if q.Object.Kind == rdf.Resource && strings.HasSuffix(string(q.Predicate), entryProperty) {
			g.rows[q.Object.Value] = n
		}
	}
	return err
}

// pageOf is "" if only a later node can tell.
func (g *Grouper) pageOf(n *Node, source Source) string {
	if source.Address != "" || source.File != "" || n.IsFact() {
		return source.pageOf(n.IRI)
	}
	whole := n.whole()
	if n.IRI != g.page && g.pages[n.IRI] != "" { // a selector, which its target has announced
		return g.page
	}
	if text := n.Object(oa + "hasSource").Value; text != "" { // an annotation's target
		return g.pages[text]
	}
	rest, isNamedAfterWhole := strings.CutPrefix(n.IRI, whole)
	switch {
	case whole == "" && n.Object(rdf.PROV+"wasAttributedTo") != rdf.Term{}: // a document, or a dataset
		return n.IRI
	case whole == "":
		return ""
	case n.Row != nil && n.Row.IRI == g.page && n.Row.isTaken: // an entry of a spreadsheet's row
		return g.page
	case isNamedAfterWhole && strings.HasPrefix(rest, "/"): // DATASET/ID and PARENT/CHILD are documents themselves
		return n.IRI
	case isNamedAfterWhole:
		return whole
	case n.Object(oa+"hasTarget") != rdf.Term{}:
		return g.pages[whole]
	}
	return ""
}

// emitGroup hands over a node whose page is known, with those that it claims.
func (g *Grouper) emitGroup(group Group) error {
	head := group.Head
	if group.Page != g.page {
		if err := g.release(g.passedOver); err != nil { // their page has ended without claiming them
			return err
		}
		g.page = group.Page
		clear(g.pages)
	}
	head.isTaken = true
	g.pages[head.IRI] = g.page
	for _, part := range g.parts[head.IRI] {
		group.Members = append(group.Members, g.take(part)...)
	}
	delete(g.parts, head.IRI)
	for _, q := range head.Quads {
		switch {
		case q.Predicate == oa+"hasSelector":
			g.pages[q.Object.Value] = g.page
		case q.Predicate == rdf.DCTerms+"references", q.Predicate == rdf.RDF+"subject" && head.IsFact():
			for _, thing := range g.take(q.Object.Value) {
				thing.IsThing = true
				group.Members = append(group.Members, thing)
			}
		}
	}
	slices.SortFunc(group.Members, func(a, b *Node) int { return a.number - b.number })
	group.OfPage = g.take(g.page)
	g.passedOver = len(g.waiting)
	return g.emit(group)
}

func (g *Grouper) take(subject string) []*Node {
	nodes := g.bySubject[subject]
	delete(g.bySubject, subject)
	for _, n := range nodes {
		n.isTaken = true
		g.waitingSize -= n.size
	}
	return nodes
}

func (g *Grouper) wait(n *Node) error {
	limit := g.waitLimit
	if len(g.parts) > 0 {
		limit = LargestTable
	}
	if g.waitingSize > limit {
		clear(g.rows)
		if err := g.release(len(g.waiting)); err != nil {
			return err
		}
	}
	g.waiting = append(g.waiting, n)
	g.waitingSize += n.size
	g.index(n)
	return nil
}

func (g *Grouper) index(n *Node) {
	g.bySubject[n.IRI] = append(g.bySubject[n.IRI], n)
	if whole := n.whole(); whole != "" {
		g.parts[whole] = append(g.parts[whole], n.IRI)
	}
}

// release gives up on the first so many of the waiting nodes.
func (g *Grouper) release(count int) error {
	if count == 0 {
		return nil
	}
	released, kept := g.waiting[:count], g.waiting[count:]
	g.waiting, g.passedOver = slices.Clone(kept), 0
	g.bySubject, g.parts = map[string][]*Node{}, map[string][]string{}
	for _, n := range kept {
		g.index(n)
	}
	for _, n := range released {
		if n.isTaken {
			continue
		}
		g.waitingSize -= n.size
		if err := g.emit(Group{Page: n.IRI, Head: n}); err != nil {
			return err
		}
	}
	return nil
}
