// Package saved reads an RDF output back as pages with their rows and statements.
package saved

import (
	"cmp"
	"context"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

const (
	// waitBytes is how much may wait for a table. Statements before that are given without their page's rows.
	waitBytes = 12 << 20
	// mostLoose is how many triples outside rows are handed over at once, as from a file of only statements.
	mostLoose = 30_000
)

// Page is what an output has of one page or document. A very large one comes in parts.
type Page struct {
	IRI        string // "" if the statements stand near no row
	Tables     []*Table
	Records    *Table // nodes outside tables, such as facts or a spreadsheet's row; may be nil
	Statements []rdf.Triple
}

// Contents say what a whole file has.
type Contents struct {
	Rows, Statements int
	IsDescribed      bool // it ends in the description of a run
	IsPartial        bool // that run was a trial, or failed to read some documents
}

// HasOnlyStatements tells an output that has left its rows out from one that has found none.
func (c Contents) HasOnlyStatements() bool { return c.Rows == 0 && c.Statements > 0 && !c.IsDescribed }

// Read hands over the pages of an output. It leaves out what the output says of its own run.
func Read(ctx context.Context, path string, progress Progress, use func(*Page) error) (Contents, error) {
	reader := &pageReader{use: use}
	grouper := provenance.NewGrouper(waitBytes, reader.add)
	if err := ReadQuads(ctx, path, progress, grouper.Add); err != nil {
		return Contents{}, err
	}
	if err := grouper.Close(); err != nil {
		return Contents{}, err
	}
	err := reader.endPage()
	return reader.contents, err
}

// pageReader collects a page's groups. Nodes that no table claims come after the last table of their page.
type pageReader struct {
	use      func(*Page) error
	contents Contents

	page    string
	tables  []provenance.Group
	records []*provenance.Node
	loose   []rdf.Triple // statements, and links to rows
}

func (r *pageReader) add(group provenance.Group) error {
	head := group.Head
	hasRows := len(group.Members) > 0 || head.Object(ThingProperty) != rdf.Term{}
	isTable := hasRows && group.Source.Address+group.Source.File != "" && !head.IsFact()
	isRecord := !isTable && isMade(group)
	switch {
	case isAboutRun(head):
		r.noteRun(head)
		return nil
	case (isTable || isRecord) && group.Page != r.page, len(r.loose) > mostLoose:
		if err := r.endPage(); err != nil {
			return err
		}
	}
	switch {
	case isTable:
		r.page, r.tables = group.Page, append(r.tables, group)
	case isRecord:
		r.page, r.records = group.Page, append(r.records, head)
	default:
		r.addLoose(head)
	}
	for _, member := range group.Members {
		if member.IsThing {
			r.addLoose(member)
		} else if !isTable {
			r.records = append(r.records, member)
		}
	}
	for _, ofPage := range group.OfPage {
		if isRecord && ofPage.IRI == head.IRI {
			r.records = append(r.records, ofPage)
		} else {
			r.addLoose(ofPage)
		}
	}
	return nil
}

func (r *pageReader) addLoose(n *provenance.Node) {
	for _, quad := range n.Quads {
		r.loose = append(r.loose, quad.Triple)
	}
}

// isMade tells a node that a step has made from a resource of the world.
func isMade(group provenance.Group) bool {
	head := group.Head
	if _, isInDBpedia := provenance.Title(head.IRI); isInDBpedia {
		return node.IsMade(head.Quads[0].Subject)
	}
	source := cmp.Or(head.Object(rdf.DCTerms+"isPartOf"), head.Object(rdf.PROV+"wasAttributedTo"))
	return group.Page != head.IRI || source != rdf.Term{} || node.IsMade(head.Quads[0].Subject)
}

// isAboutRun knows the output's description, the labels of its properties, and the notes of corrections.
func isAboutRun(n *provenance.Node) bool {
	first := n.Quads[0]
	switch n.Object(rdf.RDF + "type") {
	case (rdf.VoID + "Dataset").Term(), (rdf.PROV + "SoftwareAgent").Term():
		return true
	}
	if n.Object(rdf.Correction+"table") != (rdf.Term{}) {
		return true
	}
	isLabel := first.Predicate == rdf.RDFS+"label" && strings.Contains(n.IRI, "dbpedia.org/property/")
	return isLabel || strings.HasPrefix(string(first.Predicate), string(rdf.VoID))
}

func (r *pageReader) noteRun(n *provenance.Node) {
	gap := cmp.Or(n.Object(rdf.FailedDocuments), n.Object(rdf.Trial), n.Object(rdf.SkippedSteps))
	r.contents.IsPartial = r.contents.IsPartial || gap != rdf.Term{}
	r.contents.IsDescribed = r.contents.IsDescribed || n.Object(rdf.VoID+"triples") != rdf.Term{}
}

func (r *pageReader) endPage() error {
	page := &Page{IRI: r.page}
	builder := newRowBuilder(r.page, r.tables, r.records)
	for _, triple := range r.loose {
		if !builder.takeLink(triple) && !node.IsMade(triple.Object) {
			page.Statements = append(page.Statements, triple)
		}
	}
	for _, group := range r.tables {
		table := builder.table(group)
		page.Tables = append(page.Tables, table)
		r.contents.Rows += len(table.Rows)
	}
	if len(r.records) > 0 {
		page.Records = builder.recordTable(r.records)
		r.contents.Rows += len(page.Records.Rows)
	}
	r.contents.Statements += len(page.Statements)
	r.page, r.tables, r.records, r.loose = "", nil, nil, r.loose[:0]
	return r.use(page)
}
