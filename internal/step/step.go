// Package step is the one interface of all that turns documents into triples, and the pipeline that runs the steps.
// Below it are the steps, the helpers that they share (fit, annotation), and the registry that knows their names.
package step

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Step is one way in which a document gives triples. Many goroutines call it at once.
type Step interface {
	Needs() Needs
	// Run is called once for each document. An error fails that document; Writer.Stop ends the run.
	Run(ctx context.Context, d *Document, w *Writer) error
}

// Needs is what a step wants of a document, besides its tables.
type Needs struct {
	Lists, Prose bool
	About        bool                      // its lead, categories and infobox
	AllText      bool                      // the prose of a web page takes in its headings and tables
	Source       bool                      // its HTML
	Check        func(*doc.Document) error // fails a document before any step runs; may be nil
}

// Preparer is a step that is quicker on many documents at once. Prepare is called before Run, and its error ends the run.
type Preparer interface {
	Prepare(context.Context, *Batch) error
}

// Finisher is a step with triples that belong to no document. A graph without a name is the step's own.
type Finisher interface {
	Finish(context.Context) ([]emit.Graph, error)
}

// Document is a document on its way through the steps.
type Document struct {
	*node.Document
	Results map[string]json.RawMessage // of built-in steps, where an own step reads them

	only   string // the ID of the one record that is written; else ""
	inputs []*Input
}

// Wants is false for all records but the one that is being explained.
func (d *Document) Wants(r *record.Record) bool { return d.only == "" || d.only == r.ID }

// Inputs gives the document as own steps see it: as itself, or as its rows.
func (d *Document) Inputs() []*Input {
	switch {
	case d.inputs != nil || d.Stored.IsRowProse:
		return d.inputs
	case d.IsStored():
		return d.storedInputs()
	case d.IsArticle():
		in := d.newInput(record.Record{ID: d.Title, Kind: record.HTML, Body: d.Source}, d.IRI)
		in.URL, in.Title = d.Address(doc.Section{}), d.Title
		return d.inputs
	}
	file := record.Record{ID: cmp.Or(d.Capture.ID, d.Name()), Kind: record.HTML, Body: d.Source}
	if d.Origin == doc.Text {
		file.Kind, file.Body = record.JSON, With(nil, record.TextKey, string(d.Source)).Close()
	}
	d.newInput(file, d.IRI).URL = d.Capture.Address
	return d.inputs
}

func (d *Document) storedInputs() []*Input {
	var style func() value.Style
	if d.Origin == doc.Rows {
		style = sync.OnceValue(func() value.Style { return column.StyleOf(d.Document.Document, d.Tables[0]) })
	}
	for _, r := range d.Stored.Records {
		if d.Wants(&r) {
			d.newInput(r, d.Job.Record(&r)).Style = style
		}
	}
	return d.inputs
}

func (d *Document) newInput(r record.Record, iri rdf.IRI) *Input {
	in := &Input{Record: r, IRI: string(iri), Document: d, Answers: map[string]Answer{}}
	d.inputs = append(d.inputs, in)
	return in
}

// Batch is the documents that go through the steps together.
type Batch struct {
	Documents []*Document
	Stored    store.Batch             // under which the results of own steps are kept
	Kept      store.Outcomes          // from earlier runs
	Changes   []store.Change          // to them
	Trace     func(step, line string) // nil unless a document is being explained
}

// Inputs gives those of all its documents.
func (b *Batch) Inputs() (inputs []*Input) {
	for _, d := range b.Documents {
		inputs = append(inputs, d.Inputs()...)
	}
	return inputs
}
