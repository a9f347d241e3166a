package saved

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

// Place says where a table stands.
type Place struct {
	Page    string `json:"page,omitempty"`    // the resource of the page, document or dataset
	Section string `json:"section,omitempty"` // the headings above it
	Caption string `json:"caption,omitempty"`
	Address string `json:"url,omitempty"`
}

// Table is a table or a list.
type Table struct {
	Place
	File  string   // that has it, if that is no article
	Links []string // the properties that lead from the page to its rows
	Rows  []Row
}

// Row is a row with its unpivoted entries.
type Row struct {
	IRI   string `json:"row,omitempty"` // its node, or the thing that it describes
	Cells []Cell `json:"cells,omitempty"`
}

// Column is a property that the rows of a table have.
type Column struct {
	Property rdf.IRI `json:"property"`
	Inverse  bool    `json:"inverse,omitempty"` // the value is the subject
	Entry    string  `json:"entry,omitempty"`   // the unpivoted year or the like, or the value that a note is about
}

// Cell is one value of a row.
type Cell struct {
	Column
	Value
}

// ThingProperty is that of the cell which names a row's thing, if the row has no node of its own.
const ThingProperty = rdf.DCTerms + "references"

// deepestPart is the depth of a value's note in a row's entry.
const deepestPart = 2

// rowBuilder joins the nodes of one page into rows.
type rowBuilder struct {
	page      string
	nodes     map[string][]*provenance.Node // a subject comes in several pieces if a cell points to it
	incoming  map[string][]Cell
	pageLinks map[string][]string
}

func newRowBuilder(page string, tables []provenance.Group, records []*provenance.Node) *rowBuilder {
	b := &rowBuilder{page: page, nodes: map[string][]*provenance.Node{}, incoming: map[string][]Cell{}, pageLinks: map[string][]string{}}
	members := slices.Clone(records)
	for _, group := range tables {
		members = append(members, group.Members...)
	}
	for _, n := range members {
		b.nodes[n.IRI] = append(b.nodes[n.IRI], n)
	}
	return b
}

// isOwn tells whether a term is a node that was made for this page.
func (b *rowBuilder) isOwn(term rdf.Term) bool {
	pieces := b.nodes[term.Value]
	return term.Kind != rdf.Literal && len(pieces) > 0 && !pieces[0].IsThing
}

// takeLink keeps a triple that leads to a row, and tells whether it is one.
func (b *rowBuilder) takeLink(triple rdf.Triple) bool {
	if !b.isOwn(triple.Object) {
		return false
	}
	row := triple.Object.Value
	switch {
	case b.isPart(row) && b.nodes[triple.Subject.Value] != nil: // from a thing to its own entry
	case triple.Subject.Value == b.page:
		b.pageLinks[row] = append(b.pageLinks[row], string(triple.Predicate))
	default:
		b.incoming[row] = append(b.incoming[row], Cell{Column{Property: triple.Predicate, Inverse: true}, ValueOf(triple.Subject)})
	}
	return true
}

// isPart tells an entry, or a value with its note, from a row.
func (b *rowBuilder) isPart(iri string) bool {
	first := b.nodes[iri][0]
	isNoted := first.Quads[0].Predicate == rdf.RDF+"value" && first.IRI != b.page
	return first.Row != nil || isNoted
}

func (b *rowBuilder) table(group provenance.Group) *Table {
	table := &Table{File: group.Source.File, Place: Place{
		Page:    b.page,
		Section: group.Head.Object(rdf.RDFS + "label").Value,
		Caption: group.Head.Object(rdf.DCTerms + "title").Value,
		Address: group.Source.Address,
	}}
	b.addRows(table, group.Members)
	described := map[string]bool{}
	for _, row := range table.Rows {
		described[row.IRI] = true
	}
	for _, quad := range group.Head.Quads {
		if quad.Predicate == ThingProperty && !described[quad.Object.Value] {
			table.Rows = append(table.Rows, rowOfThing(quad.Object.Value))
		}
	}
	return table
}

func rowOfThing(iri string) Row {
	return Row{IRI: iri, Cells: []Cell{{Column{Property: ThingProperty}, Value{IRI: iri}}}}
}

// recordTable takes a page's other nodes for the rows of one table. A dataset's row has the dataset as its page.
func (b *rowBuilder) recordTable(records []*provenance.Node) *Table {
	table := &Table{Place: Place{Page: b.page}}
	for _, n := range b.nodes[b.page] {
		if whole := n.Object(rdf.DCTerms + "isPartOf").Value; whole != "" {
			table.Page = whole
		}
	}
	b.addRows(table, records)
	return table
}

func (b *rowBuilder) addRows(table *Table, members []*provenance.Node) {
	for _, n := range members {
		if b.nodes[n.IRI][0] != n || b.isPart(n.IRI) {
			continue
		}
		row := Row{IRI: n.IRI}
		if n.IsThing {
			row = rowOfThing(n.IRI)
		}
		row.Cells = slices.DeleteFunc(b.appendCells(row.Cells, n.IRI, "", 0), table.repeatsHeading)
		table.Rows = append(table.Rows, row)
		for _, link := range b.pageLinks[n.IRI] {
			if !slices.Contains(table.Links, link) {
				table.Links = append(table.Links, link)
			}
		}
	}
	slices.Sort(table.Links)
}

// repeatsHeading knows the value that each row gets from a heading such as 1999.
func (t *Table) repeatsHeading(cell Cell) bool {
	return strings.HasSuffix(string(cell.Property), "/property/heading") && strings.Contains(t.Section, cell.Text)
}

func (b *rowBuilder) appendCells(cells []Cell, iri, entry string, depth int) []Cell {
	parts := 0
	for _, n := range b.nodes[iri] {
		for _, quad := range n.Quads {
			switch {
			case isProvenance(quad.Predicate), depth > 0 && quad.Predicate == rdf.RDF+"value":
			case !b.isOwn(quad.Object):
				cells = append(cells, Cell{Column{Property: quad.Predicate, Entry: entry}, ValueOf(quad.Object)})
			case depth < deepestPart && b.isPart(quad.Object.Value):
				parts++
				name := strings.TrimPrefix(entry+" / "+b.partName(iri, quad.Object.Value, parts), " / ")
				cells = b.appendCells(cells, quad.Object.Value, name, depth+1)
			}
		}
	}
	for _, cell := range b.incoming[iri] {
		cell.Entry = entry
		cells = append(cells, cell)
	}
	return cells
}

// partName tells a part from its row's others, without the row's number.
func (b *rowBuilder) partName(whole, part string, number int) string {
	first := b.nodes[part][0]
	if noted := first.Object(rdf.RDF + "value"); noted != (rdf.Term{}) {
		return ValueOf(noted).Name()
	}
	if name, isPart := node.PartName(rdf.IRI(whole), rdf.IRI(part)); isPart {
		return wiki.DecodeTitle(name)
	}
	// A thing's entry is named after a row that has no node, and after one of its own last values.
	for _, quad := range slices.Backward(first.Quads) {
		name := ValueOf(quad.Object).Name()
		if strings.HasSuffix(part, string(node.Titled("", name))) {
			return name
		}
	}
	return strconv.Itoa(number)
}

// isProvenance is true of what differs from run to run, or only places a node.
func isProvenance(property rdf.IRI) bool {
	switch property {
	case rdf.DCTerms + "isPartOf", rdf.PROV + "wasDerivedFrom", rdf.PROV + "wasAttributedTo", rdf.RDFS + "isDefinedBy":
		return true
	}
	return false
}
