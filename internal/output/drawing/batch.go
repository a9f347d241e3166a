package drawing

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/rowname"
	"github.com/wikitab/wikitab/ontology"
)

var limit = emit.Limit{
	Triples: 300_000,
	Err:     errors.New("the page is past the limit of 300,000 triples for a graph page; write RDF instead"),
}

// Batch is the emitter that makes one batch's part of the page.
type Batch struct {
	emit.Discard
	onlyStatements bool // a row that gives none is left out
	part           part

	namer      rowname.Namer
	tables     []*namedTable
	nodes      map[nodeKey]ref
	cells      map[string]ref // by cellKey
	cellKey    []byte
	rows       map[rowPlace]ref
	unmapped   map[*doc.Table]*namedTable // see rowAt
	properties map[rdf.IRI]string         // their short names
}

// nodeKey is an ID, or else a phrase with its passage.
type nodeKey struct {
	id, phrase string
	passage    ref
}

// NewBatch gives an emitter that has heard nothing.
func NewBatch(onlyStatements bool) *Batch {
	return &Batch{
		onlyStatements: onlyStatements,
		namer:          rowname.Namer{WholeRows: true},
		nodes:          map[nodeKey]ref{},
		cells:          map[string]ref{},
		rows:           map[rowPlace]ref{},
		unmapped:       map[*doc.Table]*namedTable{},
		properties:     map[rdf.IRI]string{},
	}
}

// Wants is rows and statements.
func (*Batch) Wants() emit.Wants { return emit.Wants{Rows: true, Statements: true, Limit: limit} }

// Append adds the part to a page when the steps are done, unless it has nothing to show.
func (b *Batch) Append(page []byte) []byte {
	b.nameRows()
	if b.onlyStatements {
		b.dropRowsWithoutEdges()
	}
	if len(b.part.Edges) == 0 && len(b.part.Rows) == 0 {
		return page
	}
	data, err := json.Marshal(&b.part) // it escapes <, so no text can end the element
	if err != nil {
		panic(err) // a part holds only text and integers
	}
	page = append(page, `<script type="application/json">`...)
	page = append(page, data...)
	return append(page, "</script>\n"...)
}

// Statement adds an edge, unless a row's node is at one end.
func (b *Batch) Statement(d *node.Document, said emit.Statement) {
	if said.OfRow {
		return
	}
	b.namer.Statement(said)
	e := b.edgeOf(d, said.Triple)
	e.Row = b.rowAt(d, rowPlace{said.Table, said.Row})
	add(&b.part.Edges, e)
}

// provenance are the properties that say where something stands or comes from.
var provenance = []rdf.IRI{
	rdf.DCTerms + "isPartOf", rdf.DCTerms + "references", rdf.PROV + "wasAttributedTo", rdf.RDFS + "isDefinedBy",
}

// Triples adds the edges of own steps. The built-in ones tell of theirs with a row or a sentence.
func (b *Batch) Triples(d *node.Document, triples []rdf.Triple, ofOwnStep bool) {
	if !ofOwnStep {
		return
	}
	records := recordRows(d)
	for _, t := range triples {
		if slices.Contains(provenance, t.Predicate) {
			continue
		}
		e := b.edgeOf(d, t)
		if at, isRecord := records[rdf.IRI(t.Subject.Value)]; isRecord {
			e.Row = b.rowAt(d, at)
		} else {
			e.Passage = b.passage(d, doc.Section{}, "")
		}
		add(&b.part.Edges, e)
	}
}

func (b *Batch) edgeOf(d *node.Document, t rdf.Triple) edge {
	e := edge{From: b.term(d, t.Subject), Property: b.property(d, t.Predicate)}
	if t.Predicate == rdf.RDF+"type" && t.Object.Kind == rdf.Resource {
		e.To = b.named(graphNode{ID: t.Object.Value, Label: ontology.ShortName(rdf.IRI(t.Object.Value)), Kind: classKind})
	} else {
		e.To = b.term(d, t.Object)
	}
	return e
}

func (b *Batch) property(d *node.Document, iri rdf.IRI) string {
	if iri != "" && b.properties[iri] == "" {
		b.properties[iri] = ontology.Prefixed(iri, d.Chapter)
	}
	return b.properties[iri]
}

func (b *Batch) term(d *node.Document, term rdf.Term) ref {
	if term.Kind == rdf.Literal {
		return add(&b.part.Nodes, graphNode{Label: term.Value, Kind: valueKind})
	}
	if known := b.nodes[nodeKey{id: term.Value}]; known != 0 {
		return known
	}
	label, kind := describe(d, rdf.IRI(term.Value))
	return b.named(graphNode{ID: term.Value, Label: label, Kind: kind})
}

func describe(d *node.Document, iri rdf.IRI) (string, kind) {
	if stored, isStored := strings.CutPrefix(string(iri), string(d.Job.Base)); isStored {
		return stored, recordKind
	}
	if name, isPart := node.PartName(d.IRI, iri); isPart {
		return strings.ReplaceAll(name, "_", " "), recordKind
	}
	if title, isTitle := d.Chapter.TitleOf(string(iri)); isTitle {
		return title, thingKind
	}
	return ontology.Prefixed(iri, d.Chapter), thingKind
}

func (b *Batch) named(n graphNode) ref { return b.nodeOnce(nodeKey{id: n.ID}, n) }

func (b *Batch) nodeOnce(key nodeKey, n graphNode) ref {
	if b.nodes[key] == 0 {
		b.nodes[key] = add(&b.part.Nodes, n)
	}
	return b.nodes[key]
}

// page is the node of the document itself. A text file has no IRI.
func (b *Batch) page(d *node.Document) ref {
	if d.IRI == "" {
		return b.named(graphNode{ID: "file " + d.ShortName(), Label: d.ShortName(), Kind: pageKind})
	}
	page := b.term(d, d.IRI.Term())
	b.part.Nodes[page-1].Kind = pageKind
	return page
}

func (b *Batch) place(d *node.Document, section doc.Section) place {
	at := place{Page: b.page(d), Section: section.Place()}
	if d.IsArticle() {
		at.URL = d.Address(section)
	}
	return at
}
