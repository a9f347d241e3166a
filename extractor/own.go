package extractor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/settings"
)

// joinChain gives the built-in steps in the chain their workers, and has pages read as far as its steps need.
func (e *Extractor) joinChain() {
	e.chain = &step.Chain{Steps: slices.Clone(e.project.chain.Steps), Store: e.project.chain.Store}
	for i, s := range e.chain.Steps {
		name, entry := Step(s.Name), e.project.file.StepEntry(Step(s.Name))
		if s.Worker == nil {
			e.chain.Steps[i].Worker = step.Each("", func(_ context.Context, in *step.Input) (record.Result, error) { return e.resultOf(name, in.Page) })
		}
		e.pages.KeepSource = true
		e.pages.ReadLists = e.pages.ReadLists || name == Lists
		e.pages.ReadProse = e.pages.ReadProse || name == Facts || name == Link || entry != nil && entry.Module == "" && s.Worker != nil
	}
}

func (e *Extractor) uses(name Step) bool {
	return e.steps.Has(name) || slices.ContainsFunc(e.chain.Steps, func(s step.Step) bool { return Step(s.Name) == name })
}

// resultOf is what a built-in step's own command prints as JSON.
func (e *Extractor) resultOf(name Step, p *doc.Document) (record.Result, error) {
	if p == nil {
		return record.Result{}, nil
	}
	var stored []byte
	var report PageReport
	switch name {
	case Facts:
		stored, report = e.jsonLayout().page(nil, p)
	case Link:
		stored, report = e.appendLinkRecord(nil, p)
	case Lists:
		ofLists := *p
		ofLists.Tables = p.ListTables()
		stored = tabular.JSON(&ofLists)
	default:
		stored = tabular.JSON(p)
	}
	return record.Result{Selected: true, Stored: bytes.TrimSpace(stored)}, cmp.Or(report.fatal, report.refusal)
}

// inputs gives the page's documents, and the batch that holds their results.
func (w *pageWriter) inputs() (inputs []step.Input, batch store.Batch) {
	p := w.whole
	if p.Added == nil {
		in := step.Input{
			Record: record.Record{ID: p.Title, Kind: record.HTML, Body: p.Source}, Page: p,
			IRI: p.Chapter.Resources() + wiki.LocalName(p.Title), URL: p.URL(w.pages.Wiki, ""), Title: p.Title,
		}
		return []step.Input{in}, store.Page(p.Title, in.URL)
	}
	var style func() value.Style
	if len(p.Tables) > 0 && p.Tables[0].IsSheet() {
		style = sync.OnceValue(func() value.Style { return column.StyleOf(p, p.Tables[0]) })
	}
	inputs = make([]step.Input, 0, len(p.Added.Documents))
	for i, d := range p.Added.Documents {
		if in := (step.Input{Record: d, IRI: string(w.documentNode(d.Dataset, d.ID)), Style: style}); w.isWanted(&d) {
			if p.Added.Parts != nil {
				in.Page = p.Added.Parts[i].Document
			}
			inputs = append(inputs, in)
		}
	}
	batches := w.pages.Batches()
	return inputs, batches[slices.IndexFunc(batches, func(b *dataset.Batch) bool { return b.Name == p.File })].Batch
}

// ownSteps runs the chain, and writes what its results say.
func (w *pageWriter) ownSteps(ctx context.Context) {
	if len(w.chain.Steps) == 0 || w.fatal != nil {
		return
	}
	inputs, batch := w.inputs()
	if w.done, w.fatal = w.chain.Run(ctx, batch, inputs); w.fatal != nil {
		return
	}
	w.turnTo(w.whole, "")
	for i, answers := range w.done.Answers {
		name := Step(w.chain.Steps[i].Name)
		counts, before, apart := StepCounts{Step: name, Read: len(inputs)}, len(w.triples), len(w.apart)
		for j, answer := range answers {
			if answer.Selected && answer.Err == nil {
				answer.Err = w.result(&counts, &inputs[j], answer.Result)
			}
			if answer.Err != nil && !errors.Is(answer.Err, step.ErrUpstream) {
				w.fail(&inputs[j].Record, fmt.Errorf("step %s: %w", name, answer.Err))
			}
			counts.Failed, counts.Reused = counts.Failed+count.If(answer.Err != nil), counts.Reused+count.If(answer.Reused)
			counts.Selected += count.If(answer.Selected)
		}
		if settings.PageSteps().Has(name) { // its documents are counted already
			counts = StepCounts{Step: name, Failed: counts.Failed, Idle: counts.Idle}
		}
		for _, graph := range w.apart[apart:] {
			counts.Apart += len(graph.Triples)
		}
		if counts.Triples = len(w.triples) - before; w.steps.Has(name) {
			w.Steps = append(w.Steps, counts)
		}
	}
}

// result writes a document's triples, or none if it fails.
func (w *pageWriter) result(counts *StepCounts, in *step.Input, result record.Result) (err error) {
	name, node, before := counts.Step, rdf.IRI(in.IRI).Term(), len(w.triples)
	w.fields(node, result.Values)
	var made []rdf.Triple
	if entry := w.project.file.StepEntry(name); entry != nil && entry.Mapping != "" {
		made, err = w.mapped(name, in, result)
		counts.Idle += count.If(err == nil && len(made) == 0)
	} else if entry != nil && (entry.Index != "" || entry.Annotate != "") {
		err = w.concepts(name, in, result)
	}
	if err != nil {
		w.triples = w.triples[:before]
		return err
	}
	if w.attributeMade(name, in, made) || len(result.Values) > 0 {
		w.attributeDocument(name, in)
	}
	for _, child := range result.Children {
		joint := "/" // which no document's name has
		if in.Dataset == "" {
			joint = "__"
		}
		part := rdf.IRI(in.IRI + joint + strings.TrimPrefix(child.ID, in.ID+"-")).Term()
		w.fields(part, child.Values)
		w.add(part, rdf.DCTerms+"isPartOf", node)
		w.attribute(part, name)
	}
	return nil
}

// attributeDocument gives an article a node for the step's reading of it, since no step has made its resource.
func (w *pageWriter) attributeDocument(name Step, in *step.Input) {
	node := rdf.IRI(in.IRI).Term()
	if in.URL != "" {
		reading := rdf.IRI(in.IRI + "__" + string(name)).Term()
		w.add(reading, rdf.DCTerms+"references", node)
		w.add(reading, rdf.PROV+"wasDerivedFrom", rdf.IRI(in.URL).Term())
		node = reading
	}
	w.attribute(node, name)
}
