package extractor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/rml"
	"github.com/wikitab/wikitab/settings"
)

// mapper is a step's RML mapping.
type mapper struct {
	*rml.Step
	prefixes []rdf.Prefix
	version  string
}

func (p *project) addMapper(ctx context.Context, entry settings.StepEntry) error {
	if entry.Mapping == "" {
		return nil
	}
	mapping, err := rml.Load(entry.Mapping, rml.Settings{Base: baseOf(p.file.Base), Set: entry.Set})
	if err != nil {
		return p.fault(entry.Line, err)
	}
	for _, source := range mapping.Sources() { // someone else's settings must not put the user's other files into a graph
		if source.File != "" && !consent.IsInside(p.dir(), source.File) {
			return p.fault(entry.Line, fmt.Errorf("%s:%d: a step's mapping reads only files in the settings file's folder, not %s", entry.Mapping, source.Line, source.File))
		}
		p.files = append(p.files, source.File)
	}
	p.files = append(p.files, entry.Mapping)
	m := &mapper{prefixes: mapping.Prefixes()}
	if m.Step, err = mapping.ForStep(ctx, string(entry.Name)); err == nil {
		m.version, err = m.Digest(ctx)
	}
	p.mappers[entry.Name] = m
	return err
}

// digest is "" for a step without a mapping.
func (m *mapper) digest() string {
	if m == nil {
		return ""
	}
	return m.version
}

// mapped writes and gives what the mapping makes of a result. Triples that it sends to other graphs are kept apart.
func (w *pageWriter) mapped(name Step, in *step.Input, result record.Result) (made []rdf.Triple, err error) {
	var out rml.Output
	if err := w.project.mappers[name].Apply(&out, in.Data(result), in.IRI); err != nil {
		return nil, err
	}
	for _, warning := range out.Warnings {
		w.leaveOut(Omission{Reason: Unmappable, Section: string(name)}, 1, warning)
	}
	for _, graph := range out.Graphs {
		if graph.Name == "" {
			w.triples = append(w.triples, graph.Triples...)
		} else {
			w.apart = append(w.apart, graph)
		}
		made = append(made, graph.Triples...)
	}
	return made, nil
}

// attributeMade attributes the subjects that are the user's or the document's own, unless the mapping has.
// It leaves the document itself to its caller, and tells whether that is among them.
func (w *pageWriter) attributeMade(name Step, in *step.Input, triples []rdf.Triple) (hasDocument bool) {
	done := map[rdf.Term]bool{}
	for _, t := range triples {
		done[t.Subject] = done[t.Subject] || t.Predicate == rdf.PROV+"wasAttributedTo"
	}
	for _, t := range triples {
		switch iri := t.Subject.Value; {
		case done[t.Subject]:
		case iri == in.IRI:
			hasDocument = true
		case t.Subject.Kind == rdf.Blank || strings.HasPrefix(iri, string(w.base)) ||
			slices.ContainsFunc([]string{"__", "#", "/"}, func(joint string) bool { return strings.HasPrefix(iri, in.IRI+joint) }):
			w.attribute(t.Subject, name)
		}
		done[t.Subject] = true
	}
	return hasDocument
}

// appendOthers encodes the triples that mappings make of files, which belong to no document, and counts them.
func (e *Extractor) appendOthers(ctx context.Context, text []byte, encoder *rdf.Encoder, report *Report) ([]byte, error) {
	for _, s := range e.chain.Steps {
		name := Step(s.Name)
		m := e.project.mappers[name]
		if m == nil {
			continue
		}
		_, err := m.RunOthers(ctx, func(graphs []rml.Graph) error {
			for _, graph := range graphs {
				counts := StepCounts{Step: name, Apart: len(graph.Triples)}
				if graph.Name == "" {
					graph.Name, counts.Triples, counts.Apart = e.graph(name), counts.Apart, 0
				}
				text = encoder.AppendGraph(text, graph.Name, graph.Triples)
				report.Triples, report.Steps = report.Triples+len(graph.Triples), addSteps(report.Steps, []StepCounts{counts})
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return text, nil
}
