package step

import (
	"cmp"
	"context"
	"math"
	"sync"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/correct"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/report"
)

// Entry is a step with its place in a run.
type Entry struct {
	Step
	Name         string
	Graph, Agent rdf.IRI
	Statements   rdf.IRI // the graph of its statements about resources; "" if it makes none
	IsOwn        bool    // it is one of the user's, which also take documents without content
	IsRead       bool    // an own step or a mapping reads its result
	IsSilent     bool    // it runs only for that, and gives no output
	IsMapping    bool    // it maps the result of a built-in step of the same name, which has counted the documents
}

// ReadsOnlyProse tells whether the step has no use for a document's tables.
func (e Entry) ReadsOnlyProse() bool { return !e.IsOwn && e.Needs().Prose }

// Pipeline is the steps of a run, in their order. Goroutines share it.
type Pipeline struct {
	Job     *node.Job
	Entries []Entry
	Store   *store.Store // of the own steps' results; may be nil
	// Corrections are made before any step sees a document.
	Corrections correct.Set
	// OnlyStatements leaves out all other triples.
	OnlyStatements bool
	// StoredBatch finds a dataset's batch by its name.
	StoredBatch func(name string) store.Batch
}

// Needs is what its steps want together.
func (p *Pipeline) Needs() (all Needs) {
	for _, entry := range p.Entries {
		needs := entry.Needs()
		all.Lists = all.Lists || needs.Lists
		all.About = all.About || needs.About
		all.Prose = all.Prose || needs.Prose
		all.AllText = all.AllText || needs.AllText
		all.Source = all.Source || needs.Source
		if needs.Check != nil {
			all.Check = needs.Check
		}
	}
	return all
}

// Explanation asks what every step does with one document. No result is then kept or reused.
type Explanation struct {
	ID    string // of a dataset's document; "" for a page
	Trace func(step, line string)
}

// Output is what the steps have made of a batch.
type Output struct {
	*Batch
	Report  report.Batch
	Steps   []StepOutput // beside Report.Steps
	Triples []rdf.Triple // of all those steps, but for their statements
	Apart   []emit.Graph // what mappings send to graphs of their own
	Refusal error        // fails the batch, which is past a limit
	Fatal   error        // ends the run

	statements *statements
}

// StepOutput is one step's share.
type StepOutput struct {
	emit.Graph
	Statements emit.Graph
	LeftOut    []report.LeftOut
}

// Graphs lists all triples, in the order in which they are written.
func (o *Output) Graphs() []emit.Graph {
	graphs := make([]emit.Graph, 0, 2*len(o.Steps)+len(o.Apart))
	for _, step := range o.Steps {
		if len(step.Statements.Triples) > 0 {
			graphs = append(graphs, step.Statements)
		}
	}
	for _, step := range o.Steps {
		graphs = append(graphs, step.Graph)
	}
	return append(graphs, o.Apart...)
}

// spareTriples go round, since they are most of what a run would allocate.
var spareTriples = sync.Pool{New: func() any { return new([]rdf.Triple) }}

// Release gives the triples' memory to a later batch.
func (o *Output) Release() {
	if spare := o.Triples; cap(spare) <= mostKeptTriples {
		clear(spare)
		spareTriples.Put(&spare)
	}
	if o.statements != nil {
		o.statements.release()
	}
	o.Triples, o.Steps, o.statements = nil, nil, nil
}

// Run takes a batch through the steps. The explanation may be nil.
func (p *Pipeline) Run(ctx context.Context, documents doc.Batch, emitter emit.Emitter, explanation *Explanation) *Output {
	out := &Output{}
	w := p.newWriter(documents, emitter)
	documents, w.Report.Corrections = p.correct(documents)
	out.Batch, out.Fatal = p.newBatch(ctx, documents, explanation)
	w.triples = (*spareTriples.Get().(*[]rdf.Triple))[:0]
	var leftOut []int // where each step's omissions end
	for i := 0; i < len(p.Entries) && out.Fatal == nil && out.Refusal == nil; i++ {
		entry, to := &p.Entries[i], w
		if entry.IsSilent {
			to = p.newWriter(documents, emit.Discard{})
		}
		out.Refusal = entry.run(ctx, out.Batch, to)
		out.Fatal = to.fatal
		if !entry.IsSilent {
			out.Steps = append(out.Steps, StepOutput{Graph: emit.Graph{Name: entry.Graph}, Statements: emit.Graph{Name: entry.Statements}})
			leftOut = append(leftOut, len(w.Report.LeftOut))
		}
	}
	// Only now do the triples stay where they are.
	rest, said, from := w.triples, w.statements.triples, 0
	for i := range w.Report.Steps {
		counts := &w.Report.Steps[i]
		if p.OnlyStatements {
			counts.Triples, counts.Apart, w.apart = 0, 0, nil
		}
		out.Steps[i].Statements.Triples, said = said[:counts.Statements], said[counts.Statements:]
		w.statements.groupBySubject(out.Steps[i].Statements.Triples)
		out.Steps[i].Triples, rest = rest[:counts.Triples], rest[counts.Triples:]
		out.Steps[i].LeftOut, from = w.Report.LeftOut[from:leftOut[i]], leftOut[i]
		w.Report.Statements += counts.Statements
		w.Report.Triples += counts.AllTriples()
	}
	out.Report, out.Triples, out.Apart = w.Report, w.triples, w.apart
	out.statements = w.statements
	return out
}

func (p *Pipeline) correct(documents doc.Batch) (corrected doc.Batch, all []report.Correction) {
	for _, d := range documents {
		d, outcomes := p.Corrections.Apply(d)
		corrected, all = append(corrected, d), append(all, outcomes...)
	}
	return corrected, all
}

func (p *Pipeline) newBatch(ctx context.Context, documents doc.Batch, explanation *Explanation) (batch *Batch, err error) {
	batch = &Batch{}
	only := ""
	if explanation != nil {
		only, batch.Trace = explanation.ID, explanation.Trace
	}
	for _, d := range documents {
		named := &Document{Document: p.Job.Name(d), only: only}
		if !d.IsStored() || d.Origin == doc.Rows || named.Wants(&d.Stored.Records[0]) {
			batch.Documents = append(batch.Documents, named)
		}
	}
	if p.Store == nil || explanation != nil {
		return batch, nil
	}
	if first := batch.Documents[0]; first.IsStored() {
		batch.Stored = p.StoredBatch(first.Stored.Batch)
	} else {
		batch.Stored = store.Page(first.Title, first.Address(doc.Section{}))
	}
	batch.Kept, err = p.Store.Outcomes(ctx, batch.Stored)
	return batch, err
}

func (p *Pipeline) newWriter(documents doc.Batch, emitter emit.Emitter) *Writer {
	w := &Writer{Emitter: emitter, Wants: emitter.Wants(), job: p.Job, onlyStatements: p.OnlyStatements}
	w.statements = spareStatements.Get().(*statements)
	w.Wants.Limit = cmp.Or(w.Wants.Limit, usualLimit)
	if documents[0].Origin == doc.Rows { // the store has bounded their size
		w.Wants.Limit.Triples = math.MaxInt
	}
	return w
}

// run counts what the step does with each document. Its error fails the whole batch.
func (e *Entry) run(ctx context.Context, batch *Batch, w *Writer) (refusal error) {
	w.entry, w.Counts = e, report.Step{Name: e.Name, IsOwn: e.IsOwn && !e.IsMapping}
	if preparer, ok := e.Step.(Preparer); ok {
		w.Stop(preparer.Prepare(ctx, batch))
	}
	start := w.Len()
	for i := 0; i < len(batch.Documents) && refusal == nil && w.fatal == nil; i++ {
		refusal = e.runOn(ctx, batch.Documents[i], w)
	}
	if e.IsMapping {
		w.Counts.Read, w.Counts.Selected = 0, 0
	}
	w.Counts.Triples = w.Len() - start
	w.Report.Steps = append(w.Report.Steps, w.Counts)
	return refusal
}

func (e *Entry) runOn(ctx context.Context, d *Document, w *Writer) error {
	if !d.Stored.IsRowProse {
		w.Counts.Read += max(len(d.Stored.Records), 1)
	}
	if d.Stored.IsRowProse && !e.ReadsOnlyProse() || d.Origin == doc.Rows && e.ReadsOnlyProse() {
		return nil
	}
	if !e.IsOwn && d.Stored.Err != nil {
		w.Counts.Failed++
		w.Fail(&d.Stored.Records[0], d.Stored.Err)
	}
	if !e.IsOwn && !d.HasContent() {
		return nil
	}
	start, said := w.Len(), len(w.statements.triples)
	err := e.Run(ctx, d, w)
	switch {
	case w.overflow:
		return w.Wants.Limit.Err
	case err != nil && !d.IsStored():
		return err
	case err != nil:
		w.Fail(&d.Stored.Records[0], err)
	}
	if said < len(w.statements.triples) {
		w.Emitter.Triples(d.Document, w.statements.triples[said:], e.IsOwn)
	}
	if !w.onlyStatements {
		w.Emitter.Triples(d.Document, w.Since(start), e.IsOwn)
	}
	return nil
}

// Finish gives the triples that belong to no document, and what to add to the steps' counts for them.
func (p *Pipeline) Finish(ctx context.Context) (graphs []emit.Graph, counts []report.Step, err error) {
	for _, entry := range p.Entries {
		finisher, ok := entry.Step.(Finisher)
		if !ok || p.OnlyStatements {
			continue
		}
		made, err := finisher.Finish(ctx)
		if err != nil {
			return nil, nil, err
		}
		for _, graph := range made {
			more := report.Step{Name: entry.Name, Apart: len(graph.Triples)}
			if graph.Name == "" {
				graph.Name = entry.Graph
				more = report.Step{Name: entry.Name, Triples: len(graph.Triples)}
			}
			graphs = append(graphs, graph)
			counts = append(counts, more)
		}
	}
	return graphs, counts, nil
}
