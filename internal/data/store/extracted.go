package store

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/field"
)

// rowName is the end of the name of a table's row, a list's item, or an unpivoted part of one.
var rowName = pattern(`__(row|item)\d+(__.*)?$`)

// mostPending bounds what is kept of an output whose nodes belong to no table.
const mostPending = 200_000

// node is a subject whose table has not been described yet.
type node struct {
	iri, table, source string
	values             []field.Value
	things             []string
}

// rowFinder relies on the order of an output: a table's rows come first, and then the table with its source.
type rowFinder struct {
	pending []*node
	byIRI   map[string]*node
	owners  map[string]*node // of unpivoted parts
}

// extractedRows gives the rows in a file of RDF, but the store's own documents and the rows of those that have gone.
func extractedRows(in *rdf.Reader, isOwn func(iri string) bool) iter.Seq2[storedRecord, error] {
	return func(yield func(storedRecord, error) bool) {
		f := rowFinder{byIRI: map[string]*node{}, owners: map[string]*node{}}
		current := &node{}
		for {
			quad, err := in.Read()
			if err != nil && !errors.Is(err, io.EOF) {
				yield(storedRecord{}, err)
				return
			}
			if quad.Subject.Value != current.iri {
				if current.source != "" || len(f.pending) > mostPending {
					isOfDocument := strings.HasPrefix(current.iri, current.source+"__")
					hasGone := isOfDocument && !isOwn(current.source)
					for _, row := range f.rowsOf(current) {
						if !hasGone && !yield(row, nil) {
							return
						}
					}
				}
				if current = (&node{iri: quad.Subject.Value}); !isOwn(current.iri) {
					current = f.node(current)
				}
			}
			if err != nil {
				return
			}
			f.note(current, quad.Triple)
		}
	}
}

func (f *rowFinder) node(fresh *node) *node {
	if f.byIRI[fresh.iri] == nil {
		f.byIRI[fresh.iri], f.pending = fresh, append(f.pending, fresh)
	}
	return f.byIRI[fresh.iri]
}

func (f *rowFinder) note(n *node, t rdf.Triple) {
	switch object := t.Object.Value; {
	case t.Predicate == rdf.DCTerms+"isPartOf":
		n.table = object
	case t.Predicate == rdf.DCTerms+"references":
		n.things = append(n.things, object)
	case t.Predicate == rdf.PROV+"wasDerivedFrom":
		n.source = object
	case t.Object.Kind == rdf.Literal:
		value := field.Value{Field: localName(string(t.Predicate)), Text: object, Path: string(t.Predicate)}
		if unit, isUnit := strings.CutPrefix(string(t.Object.Datatype), string(rdf.DT)); isUnit {
			value.Context = unit
		}
		n.values = append(n.values, value)
	case strings.Contains(object, "__") && rowName().MatchString(object):
		if rowName().FindStringSubmatch(object)[2] != "" {
			f.owners[object] = n
		}
	default:
		n.values = append(n.values, field.Value{Field: localName(string(t.Predicate)), Text: resourceName(object), Path: string(t.Predicate)})
	}
}

// rowsOf gives a table's rows, and forgets all that was pending.
func (f *rowFinder) rowsOf(table *node) (rows []storedRecord) {
	address, anchor, _ := strings.Cut(table.source, "#")
	address, _, _ = strings.Cut(address, "?")
	_, title, _ := strings.Cut(address, "/wiki/")
	shared := storedRecord{url: table.source, page: cmp.Or(wiki.DecodeTitle(title), address), section: wiki.DecodeTitle(anchor)}
	if at := slices.IndexFunc(table.values, func(v field.Value) bool { return v.Path == string(rdf.RDFS+"label") }); at >= 0 && anchor != "" {
		shared.section = table.values[at].Text
	}
	things := map[string]bool{}
	for _, iri := range table.things {
		things[iri] = true
	}
	for _, n := range f.pending {
		if n.table != table.iri && !things[n.iri] {
			continue
		}
		row, owner := shared, cmp.Or(f.owners[n.iri], n)
		row.id, row.title, row.values = n.iri, shared.page, n.values
		if owner != n {
			row.values = slices.Concat(owner.values, n.values)
		}
		if things[owner.iri] {
			row.title = resourceName(owner.iri)
		}
		rows = append(rows, row)
	}
	f.pending = nil
	clear(f.byIRI)
	clear(f.owners)
	return rows
}

func localName(iri string) string { return cmp.Or(iri[strings.LastIndexAny(iri, "/#:")+1:], iri) }

// resourceName is the title that a resource stands for, the name of a class, or else the IRI.
func resourceName(iri string) string {
	if _, title, ok := strings.Cut(iri, "dbpedia.org/resource/"); ok {
		return wiki.DecodeTitle(title)
	}
	return strings.TrimPrefix(iri, string(rdf.DBO))
}
