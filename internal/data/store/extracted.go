package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

// eachExtractedRow visits the rows in a file of RDF, but not the store's own documents or the rows of those that have gone.
func eachExtractedRow(in *rdf.Reader, isOwn func(iri string) bool, visit func(derivedEntry) error) error {
	grouper := provenance.NewGrouper(provenance.LargestTable, func(table provenance.Group) error {
		if table.Source.Address == "" || table.Head.IsFact() {
			return nil
		}
		if isOfDocument := table.Page == table.Source.Address; isOfDocument && !isOwn(table.Page) {
			return nil
		}
		for _, row := range rowsOf(table) {
			if isOwn(row.id) {
				continue
			}
			if err := visit(row); err != nil {
				return err
			}
		}
		return nil
	})
	for {
		quad, err := in.Read()
		if errors.Is(err, io.EOF) {
			return grouper.Close()
		} else if err != nil {
			return fmt.Errorf("%w: %w", errUnreadable, err)
		}
		if err := grouper.Add(quad); err != nil {
			return err
		}
	}
}

// rowsOf gives an unpivoted entry the values of its row as well as its own.
func rowsOf(table provenance.Group) (rows []derivedEntry) {
	source := table.Source
	shared := derivedEntry{url: source.Address, page: cmp.Or(source.Title, source.URL), section: source.Section}
	if source.Section != "" {
		shared.section = cmp.Or(table.Head.Object(rdf.RDFS+"label").Value, source.Section)
	}
	isRowNode := map[string]bool{}
	for _, n := range table.Members {
		isRowNode[n.IRI] = !n.IsThing
	}
	var members []*provenance.Node // each subject once
	values := map[string][]field.Value{}
	for _, n := range table.Members {
		if _, seen := values[n.IRI]; !seen {
			members = append(members, n)
		}
		values[n.IRI] = appendTriples(values[n.IRI], n.Quads, isRowNode)
	}
	for _, n := range members {
		row, subject := shared, cmp.Or(n.Row, n)
		row.id, row.title, row.values = n.IRI, shared.page, values[n.IRI]
		if subject != n {
			row.values = slices.Concat(values[subject.IRI], row.values)
		}
		if subject.IsThing {
			row.title = resourceName(subject.IRI)
		}
		rows = append(rows, row)
	}
	return rows
}

// appendTriples leaves out the triples that only hold a table together.
func appendTriples(values []field.Value, quads []rdf.Quad, isRowNode map[string]bool) []field.Value {
	for _, q := range quads {
		value := field.Value{Field: localName(string(q.Predicate)), Text: q.Object.Value, Path: string(q.Predicate)}
		switch {
		case q.Object.Kind == rdf.Literal:
			if unit, isUnit := strings.CutPrefix(string(q.Object.Datatype), string(rdf.DT)); isUnit {
				value.Context = unit
			}
		case q.Predicate == rdf.DCTerms+"isPartOf", isRowNode[q.Object.Value]:
			continue
		default:
			value.Text = resourceName(q.Object.Value)
		}
		values = append(values, value)
	}
	return values
}

func localName(iri string) string { return cmp.Or(iri[strings.LastIndexAny(iri, "/#:")+1:], iri) }

// resourceName is the title that a resource stands for, the name of a class, or else the IRI.
func resourceName(iri string) string {
	if title, ok := provenance.Title(iri); ok {
		return title
	}
	return strings.TrimPrefix(iri, string(rdf.DBO))
}
