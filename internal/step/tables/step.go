// Package tables is the step that turns tables, lists and spreadsheets into triples. It reshapes a table, types its
// columns, gives each column its rule, and writes the rows, with what the table's recipe says of them.
package tables

import (
	"context"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/outline"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/settings"
)

// Step writes a document's tables, or else its lists.
type Step struct {
	Mapper  *fit.Mapper
	Recipes *say.Book     // may be nil
	Index   *linker.Index // for the columns that ask for links; may be nil
	OfLists bool
}

// Needs is lists, if those are what it writes, and for recipes what tells the page's topic.
func (s Step) Needs() step.Needs { return step.Needs{Lists: s.OfLists, About: !s.Recipes.IsEmpty()} }

// documentWriter is what the tables of one document share.
type documentWriter struct {
	Step
	*step.Writer
	document *step.Document
	rules    *settings.Rules // as they hold for the document; nil for the automatic mapping
	memory   *tableMemory
	numbers  map[string]*numbering     // by section
	subjects map[string]map[string]int // by section; see subjectsOfSection

	speaker *say.Speaker    // nil if there is no recipe
	keyed   map[rdf.IRI]int // how often each key has named a row

	tablesSeen     int
	seriesHeadings map[string]bool // see findSeriesHeadings
	outline        *outline.Page   // nil for a document of a dataset
}

// tableMemory is what writing a table needs, and nothing keeps.
type tableMemory struct {
	columns    column.Reader
	plans      []plan
	pageLinks  []rdf.Triple
	entryLinks []rdf.Triple
	items      items

	// The headers of dbp: properties: those that the document has reported, and the table's others.
	reportedLabels, pendingLabels map[rdf.IRI]string
}

var tableMemories = sync.Pool{New: func() any {
	return &tableMemory{reportedLabels: map[rdf.IRI]string{}, pendingLabels: map[rdf.IRI]string{}}
}}

// mostKeptCells is how many cells' memory is kept for the next document, which would hold on to more for good.
const mostKeptCells = 1 << 15

// Run selects a document that gives a triple or, of a spreadsheet, each row that does.
func (s Step) Run(_ context.Context, d *step.Document, w *step.Writer) error {
	tables := d.Tables
	if s.OfLists {
		tables = d.ListTables()
	}
	if s.OfLists && d.Origin == doc.Rows {
		return nil
	}
	dw := &documentWriter{Step: s, Writer: w, document: d, numbers: map[string]*numbering{}}
	dw.memory = tableMemories.Get().(*tableMemory)
	clear(dw.memory.reportedLabels)
	if s.Mapper.Rules != nil {
		dw.rules = s.Mapper.Rules.OnPage(d.Title)
	}
	if !s.Recipes.IsEmpty() && len(tables) > 0 {
		dw.speaker = &say.Speaker{Page: s.Recipes.Page(d.Document.Document), Document: d, Writer: w, Mapper: s.Mapper}
		defer dw.speaker.Finish()
	}
	if d.Size.Cells <= mostKeptCells {
		defer tableMemories.Put(dw.memory)
	} else {
		w.Expect(likelyTriples(tables))
	}
	if d.Origin == doc.Rows {
		w.Counts.Selected += dw.sheet(tables[0])
		return nil
	}
	if dw.rules == nil {
		dw.seriesHeadings = dw.findSeriesHeadings(tables)
	}
	dw.startOutline()
	before := w.Len()
	for _, table := range tables {
		dw.table(table)
	}
	w.Counts.Selected += count.If(w.Len() > before)
	w.SetResult(d, func() []byte {
		listed := *d.Document.Document
		listed.Tables = tables
		return tabular.JSON(&listed)
	})
	return nil
}

// numbering counts a section's tables and rows, mapped or not, so that their names do not depend on the mapping.
type numbering struct {
	tableStem, rowStem rdf.IRI
	tables, rows       int
}

func (w *documentWriter) numbering(table *doc.Table) *numbering {
	key := header.Fold(wiki.CleanTitle(table.Section.Key()))
	if w.numbers[key] == nil {
		numbers := &numbering{}
		numbers.tableStem, numbers.rowStem = w.document.TableStems(table)
		w.numbers[key] = numbers
	}
	return w.numbers[key]
}

// likelyTriples is about what tables give: a triple for each value and each note, and two for each row.
func likelyTriples(tables []*doc.Table) (triples int) {
	const perRow, perTable = 2, 5
	for _, table := range tables {
		triples += perTable + perRow*len(table.Rows)
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				triples += max(count.If(cell.Text != "")+strings.Count(cell.Text, "\n"), len(cell.Links))
				triples += strings.Count(cell.Text, "(") + count.If(cell.Struck != "")
			}
		}
	}
	return triples
}
