// Package own makes a step of a worker: a module, a program or a vocabulary. It keeps the worker's results by input
// and version, so that a later run does only what is new, and a changed property or mapping asks no worker again.
package own

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/fit"
)

// Step is one of the user's own.
type Step struct {
	Name         string
	After        []Need
	Reads        step.Needs
	Worker       Worker
	Fields       map[string]*fit.Field // by name
	ResultWriter ResultWriter          // nil if only fields give triples
}

// Need is an earlier step whose result is read.
type Need struct {
	Name      string
	Otherwise json.RawMessage // stands for the result where that step has not selected the input; may be nil
}

// ResultWriter turns what a worker has stored into triples.
type ResultWriter interface {
	// WriteResult tells whether the input's own node is among the subjects, and still lacks its provenance.
	WriteResult(w *step.Writer, in *step.Input, result record.Result) (describesInput bool, err error)
}

// Needs is what its worker reads.
func (s *Step) Needs() step.Needs { return s.Reads }

// Run writes what the answers say. A row or document fails alone.
func (s *Step) Run(_ context.Context, d *step.Document, w *step.Writer) error {
	for _, in := range d.Inputs() {
		answer := in.Answers[s.Name]
		if answer.Selected && answer.Err == nil {
			answer.Err = s.write(w, in, answer.Result)
		}
		if answer.Err != nil && !errors.Is(answer.Err, ErrUpstream) {
			w.Fail(&in.Record, fmt.Errorf("step %s: %w", s.Name, answer.Err))
		}
		w.Counts.Failed += count.If(answer.Err != nil)
		w.Counts.Reused += count.If(answer.Reused)
		w.Counts.Selected += count.If(answer.Selected)
	}
	return nil
}

// Finish gives the triples that its mapping makes of files.
func (s *Step) Finish(ctx context.Context) ([]emit.Graph, error) {
	if finisher, ok := s.ResultWriter.(step.Finisher); ok {
		return finisher.Finish(ctx)
	}
	return nil, nil
}

// write gives an input's triples, or none if it fails.
func (s *Step) write(w *step.Writer, in *step.Input, result record.Result) (err error) {
	subject, before := rdf.IRI(in.IRI), w.Len()
	s.writeFields(w, subject, result.Values, in.Language())
	isDescribed := false
	if s.ResultWriter != nil {
		isDescribed, err = s.ResultWriter.WriteResult(w, in, result)
	}
	if err != nil {
		w.Truncate(before)
		return err
	}
	if isDescribed || len(result.Values) > 0 {
		s.attribute(w, in)
	}
	for _, child := range result.Children {
		name := strings.TrimPrefix(child.ID, in.ID+"-")
		part := node.Part(subject, name)
		if in.Document.IsStored() {
			part = node.Child(subject, name)
		}
		s.writeFields(w, part, child.Values, in.Language())
		w.Add(part.Term(), rdf.DCTerms+"isPartOf", subject.Term())
		w.Attribute(part.Term())
	}
	return nil
}

func (s *Step) writeFields(w *step.Writer, subject rdf.IRI, values []field.Value, language string) {
	const mostCompared = 20
	for _, v := range values {
		f := s.Fields[v.Field]
		term, fits := f.Convert(v.Text, language)
		if fits {
			w.AddOnce(rdf.Triple{Subject: subject.Term(), Predicate: f.IRI, Object: term}, min(len(values), mostCompared))
		} else {
			w.Add(subject.Term(), f.Own, term)
			w.Report.LeaveOut(report.Unfit, f.Name, "", 1, report.Example(v.Text))
		}
	}
}

// attribute gives an article a node for the step's reading of it, since no step has made its resource.
func (s *Step) attribute(w *step.Writer, in *step.Input) {
	subject := rdf.IRI(in.IRI)
	if in.URL != "" {
		reading := node.Part(subject, s.Name)
		w.Add(reading.Term(), rdf.DCTerms+"references", subject.Term())
		w.Add(reading.Term(), rdf.PROV+"wasDerivedFrom", rdf.IRI(in.URL).Term())
		subject = reading
	}
	w.Attribute(subject.Term())
}
