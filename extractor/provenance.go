package extractor

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/output/formats"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/settings"
)

const wikipediaLicense rdf.IRI = "https://creativecommons.org/licenses/by-sa/4.0/"

// jobName keeps one job's graphs from replacing another's.
func jobName(pages Pages) string {
	chosen := pages.Selection
	if slices.Contains(chosen.Datasets, selection.AllDatasets) && len(pages.Batches()) > 0 {
		oldest := slices.MinFunc(pages.Batches(), func(a, b *dataset.Batch) int { return cmp.Compare(a.DatasetNumber, b.DatasetNumber) })
		chosen.Datasets = []string{oldest.Dataset, selection.AllDatasets} // which later datasets do not change
	}
	if chosen.Where == "" {
		return chosen.Name()
	}
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(chosen.Where), " ")))
	return fmt.Sprintf("%s_%x", chosen.Name(), sum[:4])
}

// closingGraphs are the triples that end an RDF output: those that belong to no document, and its description.
// It counts them into the report.
func (e *Extractor) closingGraphs(ctx context.Context, r *Report) ([]emit.Graph, error) {
	graphs, counts, err := e.pipeline.Finish(ctx)
	r.Steps = report.AddSteps(r.Steps, counts...)
	for _, graph := range graphs {
		r.Triples += len(graph.Triples)
	}
	if err != nil || r.Triples == 0 || e.mapping.OnlyStatements {
		return nil, err
	}
	labels := labelTriples(r.Labels)
	r.Triples += len(labels)
	description := e.description(r).AsTriples()
	r.Triples += len(description)
	description = append(labels, description...)
	return append(graphs, emit.Graph{Name: e.config.Graph(settings.Provenance), Triples: description}), nil
}

// labelTriples stand in the description's graph, since several steps may use a property.
func labelTriples(labels report.Labels) (triples []rdf.Triple) {
	for _, label := range labels.Sorted() {
		text := rdf.Text(label.Text, label.Language)
		triples = append(triples, rdf.Triple{Subject: label.Property.Term(), Predicate: rdf.RDFS + "label", Object: text})
	}
	return triples
}

func (e *Extractor) description(r *Report) formats.Description {
	d := formats.Description{
		Job: e.config.Job, License: e.mapping.Rules.Output().License, Triples: r.Triples,
		Failed: r.Failed() - r.Missing(), Trial: e.trial(r), SkippedSteps: e.skippedSteps(),
	}
	for _, batch := range e.pages.Batches() {
		d.Sources = append(d.Sources, d.Job.Dataset(batch.Dataset))
	}
	d.Sources = slices.Compact(d.Sources)
	selection := e.pages.Selection
	if e.pages.Batches() == nil && !selection.IsEmpty() && len(selection.Files) == 0 { // each text names its own source
		d.Sources = []rdf.IRI{rdf.IRI(cmp.Or(e.pages.Wiki, "https://"+selection.Chapter.Host()) + "/")}
		if e.pages.Wiki == "" {
			d.License = cmp.Or(d.License, wikipediaLicense)
		}
	}
	for _, counts := range r.Steps {
		at := slices.IndexFunc(e.pipeline.Entries, func(entry step.Entry) bool { return entry.Name == counts.Name })
		entry := e.pipeline.Entries[at]
		described := formats.DescribedStep{Step: counts, Graph: entry.Graph, StatementGraph: entry.Statements, Agent: entry.Agent}
		d.Steps = append(d.Steps, described)
	}
	return d
}
