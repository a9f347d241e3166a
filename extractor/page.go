package extractor

import (
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/step/rml"
)

// pageWriter makes the triples of one page.
type pageWriter struct {
	*Extractor
	whole     *doc.Document
	page      *doc.Document // the whole, or one of its documents
	node      rdf.IRI       // of that document, unless it is an article
	only      string        // the ID of the one document that is written; else ""
	isResult  bool          // it makes a step's JSON, whether or not the step gives triples
	apart     []rml.Graph   // what mappings send to graphs of their own
	failed    map[string]bool
	resources string
	subject   string
	numbers   map[numberingKey]*numbering
	subjects  map[string]map[string]int // by section; see subjectsOfSection
	columns   *column.Reader
	triples   []rdf.Triple
	isDrawn   bool              // its triples become a graph page
	watch     func(writtenCell) // may be nil
	PageReport
}

var readers = sync.Pool{New: func() any { return new(column.Reader) }}

// page makes the triples that the built-in steps give for one page.
func (e *Extractor) page(p *doc.Document, watch func(writtenCell)) []rdf.Triple {
	w := e.newPageWriter(p, nil, watch)
	w.write()
	return w.triples
}

func (e *Extractor) newPageWriter(p *doc.Document, triples []rdf.Triple, watch func(writtenCell)) *pageWriter {
	w := &pageWriter{Extractor: e, watch: watch, whole: p, triples: triples}
	w.turnTo(p, "")
	return w
}

// write runs the built-in steps. Each one's triples follow those of the one before.
func (w *pageWriter) write() {
	w.during(Tables, w.tables)
	w.during(Lists, w.lists)
	w.during(Facts, func() int {
		claims := w.claims()
		w.writeClaims(claims)
		return count.If(len(claims) > 0)
	})
	w.during(Link, func() int {
		found := w.entities()
		w.annotate(found)
		return count.If(len(found.mentions) > 0)
	})
}

func (w *pageWriter) tables() (selected int) { return w.writeTables(w.page.Tables) }

func (w *pageWriter) lists() (selected int) { return w.writeTables(w.page.ListTables()) }

// writeTables counts the documents that give a triple: the page, or a spreadsheet's rows.
func (w *pageWriter) writeTables(tables []*doc.Table) (selected int) {
	w.numbers, w.columns = map[numberingKey]*numbering{}, readers.Get().(*column.Reader)
	if w.page.Size.Cells <= mostKeptCells {
		defer readers.Put(w.columns)
	} else {
		w.triples = slices.Grow(w.triples, likelyTriples(tables))
	}
	defer func() { w.columns = nil }()
	before := len(w.triples)
	for _, table := range tables {
		if table.IsSheet() {
			return w.sheet(table)
		}
		w.table(table)
	}
	return count.If(len(w.triples) > before)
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

func (w *pageWriter) numbering(table *doc.Table) *numbering {
	name := wiki.CleanTitle(table.Section.Key())
	key := numberingKey{header.Fold(name), table.IsList()}
	if w.numbers[key] == nil {
		stem := w.subject + "__" + wiki.LocalName(name)
		if table.IsList() {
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

// named turns a resource's title into its IRI. A spreadsheet's cell may be one already.
func (w *pageWriter) named(term rdf.Term) rdf.Term {
	if term.Kind == rdf.Resource && !isAddress(term.Value) {
		return w.resource(term.Value)
	}
	return term
}

func (w *pageWriter) add(subject rdf.Term, predicate rdf.IRI, object rdf.Term) {
	if len(w.triples) >= mostKeptTriples && !w.makeRoom(1) {
		return
	}
	w.triples = append(w.triples, rdf.Triple{Subject: subject, Predicate: predicate, Object: object})
}

// insert is add for triples that come before others which are there already.
func (w *pageWriter) insert(at int, triples ...rdf.Triple) {
	if len(w.triples) < mostKeptTriples || w.makeRoom(len(triples)) {
		w.triples = slices.Insert(w.triples, at, triples...)
	}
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
