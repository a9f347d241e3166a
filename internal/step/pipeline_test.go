package step

import (
	"context"
	"errors"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/record"
)

type stepFunc func(*Document, *Writer) error

func (stepFunc) Needs() Needs                                          { return Needs{} }
func (f stepFunc) Run(_ context.Context, d *Document, w *Writer) error { return f(d, w) }

var errBad = errors.New("bad")

// naming says each document's name, and fails the one called b.
var naming = stepFunc(func(d *Document, w *Writer) error {
	if d.Name() == "b" {
		return errBad
	}
	w.Add(d.IRI.Term(), "urn:name", rdf.Text(d.Name(), ""))
	return nil
})

func run(t *testing.T, batch doc.Batch, entries ...Entry) *Output {
	pipeline := &Pipeline{Job: node.NewJob("en", "", "job"), Entries: entries}
	return pipeline.Run(t.Context(), batch, emit.Discard{}, nil)
}

func stored(id string) *doc.Document {
	records := []record.Record{{Dataset: "notes", ID: id}}
	return &doc.Document{Origin: doc.Text, File: id, Stored: doc.Stored{Dataset: "notes", Records: records}}
}

func TestStoredDocumentFailsAlone(t *testing.T) {
	out := run(t, doc.Batch{stored("a"), stored("b"), stored("c")}, Entry{Step: naming})
	if failures := out.Report.Failures; out.Refusal != nil || len(out.Triples) != 2 || len(failures) != 1 || failures[0].Name != "notes/b" {
		t.Errorf("refusal %v, triples %v, failures %v", out.Refusal, out.Triples, failures)
	}
}

func TestPageFailsAsAWhole(t *testing.T) {
	if out := run(t, doc.Batch{{Title: "b", Chapter: "en"}}, Entry{Step: naming}); !errors.Is(out.Refusal, errBad) {
		t.Errorf("refusal %v", out.Refusal)
	}
}

func TestEachStepHasItsGraphUnlessItIsSilent(t *testing.T) {
	graphs := run(t, doc.Batch{stored("a")},
		Entry{Step: naming, Graph: "urn:first"},
		Entry{Step: naming, Graph: "urn:silent", IsSilent: true},
		Entry{Step: naming, Graph: "urn:last"},
	).Graphs()
	if len(graphs) != 2 || graphs[0].Name != "urn:first" || graphs[1].Name != "urn:last" || len(graphs[1].Triples) != 1 {
		t.Errorf("graphs %v", graphs)
	}
}

func TestOneLargeGraphIsPastTheLimit(t *testing.T) {
	large := stepFunc(func(_ *Document, w *Writer) error {
		w.Wants.Limit.Triples = mostKeptTriples
		w.AddGraph(emit.Graph{Triples: make([]rdf.Triple, mostKeptTriples+1)})
		return nil
	})
	if out := run(t, doc.Batch{stored("a")}, Entry{Step: large}); !errors.Is(out.Refusal, usualLimit.Err) {
		t.Errorf("refusal %v", out.Refusal)
	}
}
