package rml

import (
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/emit"
	names "github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/step"
)

// WriteResult writes what the mapping makes of a step's result.
func (s *Step) WriteResult(w *step.Writer, in *step.Input, result record.Result) (describesInput bool, err error) {
	var out Output
	if err := s.Apply(&out, in.Data(result), in.IRI); err != nil {
		return false, err
	}
	for _, warning := range out.Warnings {
		w.Report.LeaveOut(report.Unmappable, s.name, "", 1, warning)
	}
	var made []rdf.Triple
	for _, graph := range out.Graphs {
		w.AddGraph(emit.Graph(graph))
		made = append(made, graph.Triples...)
	}
	w.Counts.Idle += count.If(len(made) == 0)
	return attribute(w, in, made), nil
}

// attribute gives provenance to the subjects that are the user's or the document's own, unless the mapping has.
// It leaves the document itself to its caller, and tells whether that is among them.
func attribute(w *step.Writer, in *step.Input, triples []rdf.Triple) (hasDocument bool) {
	done := map[rdf.Term]bool{}
	for _, t := range triples {
		done[t.Subject] = done[t.Subject] || t.Predicate == rdf.PROV+"wasAttributedTo"
	}
	ownStems := []string{string(in.Document.Job.Base), string(names.Part(rdf.IRI(in.IRI), "")), in.IRI + "#", in.IRI + "/"}
	for _, t := range triples {
		startsName := func(stem string) bool { return strings.HasPrefix(t.Subject.Value, stem) }
		switch {
		case done[t.Subject]:
		case t.Subject.Value == in.IRI:
			hasDocument = true
		case t.Subject.Kind == rdf.Blank || slices.ContainsFunc(ownStems, startsName):
			w.Attribute(t.Subject)
		}
		done[t.Subject] = true
	}
	return hasDocument
}

// Finish gives the triples that the mapping makes of files.
func (s *Step) Finish(ctx context.Context) (all []emit.Graph, err error) {
	_, err = s.RunOthers(ctx, func(graphs []Graph) error {
		for _, graph := range graphs {
			all = append(all, emit.Graph{Name: graph.Name, Triples: slices.Clone(graph.Triples)})
		}
		return nil
	})
	return all, err
}
