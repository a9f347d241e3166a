package extractor

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/settings"
)

const wikipediaLicense rdf.IRI = "https://creativecommons.org/licenses/by-sa/4.0/"

var voidPrefix = rdf.Prefix{Name: "void", Namespace: rdf.VoID}

// collectionNode names all that any job writes, so a page's triples do not depend on the job that read it.
func collectionNode(chapter wiki.Chapter, base rdf.IRI) rdf.IRI {
	if base != "" {
		return baseOf(base) + rdf.IRI("graph/"+chapter)
	}
	return rdf.IRI("urn:wikitab:" + chapter)
}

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

func under(parent rdf.IRI, name string) rdf.IRI {
	if strings.HasPrefix(string(parent), "urn:") {
		return parent + ":" + rdf.IRI(name)
	}
	return parent + "/" + rdf.IRI(name)
}

func (e *Extractor) graph(step Step) rdf.IRI {
	return cmp.Or(e.rules.Output().Graphs[step], under(e.output, string(step)))
}

func (e *Extractor) agent(step Step) rdf.IRI {
	if settings.PageSteps().Has(step) {
		return rdf.IRI("urn:wikitab:step:" + step)
	}
	return under(e.output, string(step)) + "_agent"
}

// attribute says of a node that a step has made it.
func (w *pageWriter) attribute(node rdf.Term, step Step) {
	w.add(node, rdf.PROV+"wasAttributedTo", w.agent(step).Term())
	w.add(node, rdf.RDFS+"isDefinedBy", w.collection.Term())
}

func isProvenance(t rdf.Triple) bool {
	return t.Predicate == rdf.PROV+"wasAttributedTo" || t.Predicate == rdf.RDFS+"isDefinedBy"
}

// description is the VoID description of a finished run, with its agents, and counts itself into the report.
// It has no date, so the same input gives the same bytes.
func (e *Extractor) description(report *Report) []rdf.Triple {
	w := pageWriter{Extractor: e}
	output, selection := e.output.Term(), e.pages.Selection
	w.add(output, rdf.RDF+"type", (rdf.VoID + "Dataset").Term())
	license := e.rules.Output().License
	if batches := e.pages.Batches(); batches != nil {
		for i, batch := range batches {
			if i == 0 || batch.Dataset != batches[i-1].Dataset {
				w.add(output, rdf.DCTerms+"source", e.datasetNode(batch.Dataset).Term())
			}
		}
	} else if !selection.IsEmpty() && !e.pages.OfTexts() { // each text names its own source
		w.add(output, rdf.DCTerms+"source", rdf.IRI(cmp.Or(e.pages.Wiki, "https://"+selection.Chapter.Host())+"/").Term())
		if e.pages.Wiki == "" {
			license = cmp.Or(license, wikipediaLicense)
		}
	}
	if license != "" {
		w.add(output, rdf.DCTerms+"license", license.Term())
	}
	if failed := report.Failed() - report.Missing(); failed > 0 {
		w.add(output, rdf.FailedDocuments, size(failed))
	}
	if reason := e.trial(report); reason != "" {
		w.add(output, rdf.Trial, rdf.Text(reason, ""))
	}
	if skipped := e.skippedSteps(); skipped != "" {
		w.add(output, rdf.SkippedSteps, rdf.Text(skipped, ""))
	}
	w.describeGraphs(report.Steps)
	w.add(e.collection.Term(), rdf.RDF+"type", (rdf.VoID + "Dataset").Term())
	w.add(e.collection.Term(), rdf.VoID+"subset", output)
	report.Triples += len(w.triples) + 1
	return slices.Insert(w.triples, 1, rdf.Triple{Subject: output, Predicate: rdf.VoID + "triples", Object: size(report.Triples)})
}

// describeGraphs lists an empty graph too, so that publishing clears what an earlier run has put there.
func (w *pageWriter) describeGraphs(steps []StepCounts) {
	var graphs []rdf.IRI
	makers := map[rdf.IRI][]StepCounts{}
	for _, c := range steps {
		graph := w.graph(c.Step)
		if makers[graph] = append(makers[graph], c); len(makers[graph]) == 1 {
			graphs = append(graphs, graph)
			w.add(w.output.Term(), rdf.VoID+"subset", graph.Term())
		}
	}
	for _, name := range graphs {
		graph, triples := name.Term(), 0
		for _, c := range makers[name] {
			triples += c.Triples
		}
		if w.add(graph, rdf.VoID+"triples", size(triples)); len(makers[name]) == 1 { // several steps may select the same documents
			w.add(graph, rdf.VoID+"entities", size(makers[name][0].Selected))
		}
		for _, c := range makers[name] {
			agent := w.agent(c.Step).Term()
			w.add(graph, rdf.PROV+"wasAttributedTo", agent)
			w.add(agent, rdf.RDF+"type", (rdf.PROV + "SoftwareAgent").Term())
			w.add(agent, rdf.RDF+"type", (rdf.PROV + "Agent").Term())
			w.add(agent, rdf.RDFS+"label", rdf.Text("wikitab step "+string(c.Step), "en"))
		}
	}
}

func size(n int) rdf.Term { return rdf.Typed(strconv.Itoa(n), rdf.XSD+"long") }
