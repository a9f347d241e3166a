package extractor

import (
	"sync"

	"github.com/wikitab/wikitab/internal/column"
	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/rdf"
	"github.com/wikitab/wikitab/internal/wiki"
)

// pageWriter makes the triples of one page.
type pageWriter struct {
	*Extractor
	page      *page.Page
	resources string
	subject   string
	numbers   map[numberingKey]*numbering
	subjects  map[string]map[string]int // by section; see subjectsOfSection
	columns   *column.Reader
	triples   []rdf.Triple
	watch     func(writtenCell) // may be nil
	PageReport
}

var readers = sync.Pool{New: func() any { return new(column.Reader) }}

// page makes the triples of one page, and appends them to triples.
func (e *Extractor) page(triples []rdf.Triple, p *page.Page, watch func(writtenCell)) ([]rdf.Triple, PageReport) {
	w := e.newPageWriter(p, triples, watch)
	w.tablesAndLists()
	w.writeClaims(w.claims())
	w.annotate(w.entities())
	w.Triples = len(w.triples) - len(triples)
	return w.triples, w.PageReport
}

func (e *Extractor) newPageWriter(p *page.Page, triples []rdf.Triple, watch func(writtenCell)) *pageWriter {
	resources := p.Chapter.Resources()
	return &pageWriter{Extractor: e, watch: watch, page: p, resources: resources, subject: resources + wiki.LocalName(p.Title), triples: triples}
}

func (w *pageWriter) tablesAndLists() {
	w.numbers, w.columns = map[numberingKey]*numbering{}, readers.Get().(*column.Reader)
	defer readers.Put(w.columns)
	if w.steps.Has(Tables) {
		for _, table := range w.page.Tables {
			w.table(table)
		}
	}
	if w.steps.Has(Lists) {
		for _, list := range w.page.Lists {
			w.table(list.Table)
		}
	}
}

// numbering counts a section's tables and rows, mapped or not, so that their names do not depend on the mapping.
// Its lists count apart, so that they do not depend on the steps either.
type numbering struct {
	tableStem, rowStem string
	tables, rows       int
}

type numberingKey struct {
	section string
	ofLists bool
}

func (w *pageWriter) numbering(table *page.Table) *numbering {
	name := wiki.CleanTitle(table.Section.Key())
	key := numberingKey{label.Fold(name), table.OfList}
	if w.numbers[key] == nil {
		stem := w.subject + "__" + wiki.LocalName(name)
		if table.OfList {
			w.numbers[key] = &numbering{tableStem: stem + "__list", rowStem: stem + "__item"}
		} else {
			w.numbers[key] = &numbering{tableStem: stem + "__table", rowStem: stem + "__row"}
		}
	}
	return w.numbers[key]
}

// resource is what a link to a title names.
func (w *pageWriter) resource(title string) rdf.Term {
	return rdf.IRI(w.resources + wiki.LocalName(w.target(title))).Term()
}

// target follows a redirect, if the pages' source knows it. It knows those of the selection's chapter.
func (w *pageWriter) target(title string) string {
	if w.pages.Source == nil || w.page.Chapter != w.pages.Selection.Chapter {
		return title
	}
	return w.pages.Target(title)
}

// named turns a resource's title into its IRI.
func (w *pageWriter) named(term rdf.Term) rdf.Term {
	if term.Kind == rdf.Resource {
		return w.resource(term.Value)
	}
	return term
}

func (w *pageWriter) add(subject rdf.Term, predicate rdf.IRI, object rdf.Term) {
	w.triples = append(w.triples, rdf.Triple{Subject: subject, Predicate: predicate, Object: object})
}

// addOnce adds a triple unless it is among the most recent ones.
func (w *pageWriter) addOnce(subject rdf.Term, predicate rdf.IRI, object rdf.Term, recent int) {
	for i := max(len(w.triples)-recent, 0); i < len(w.triples); i++ {
		if t := &w.triples[i]; t.Predicate == predicate && t.Object == object && t.Subject == subject {
			return
		}
	}
	w.add(subject, predicate, object)
}
