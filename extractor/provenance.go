package extractor

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/rdf"
	"github.com/wikitab/wikitab/internal/source"
	"github.com/wikitab/wikitab/settings"
)

const (
	voidTerms        rdf.IRI = "http://rdfs.org/ns/void#"
	wikipediaLicense rdf.IRI = "https://creativecommons.org/licenses/by-sa/4.0/"
)

var voidPrefix = rdf.Prefix{Name: "void", Namespace: voidTerms}

// outputNode names all that the job writes, so that one job's graphs never replace another's.
// Saved pages give the same triples however they are stored, so their paths do not count.
func outputNode(selection source.Selection, base rdf.IRI) rdf.IRI {
	selection.Pages = nil
	name := selection.Name()
	if selection.Where != "" {
		sum := sha256.Sum256([]byte(strings.Join(strings.Fields(selection.Where), " ")))
		name += fmt.Sprintf("_%x", sum[:4])
	}
	if base != "" {
		return baseOf(base) + rdf.IRI("graph/"+string(selection.Chapter)+"/"+name)
	}
	return rdf.IRI("urn:wikitab:" + string(selection.Chapter) + ":" + name)
}

func (e *Extractor) under(name string) rdf.IRI {
	if strings.HasPrefix(string(e.output), "urn:") {
		return e.output + ":" + rdf.IRI(name)
	}
	return e.output + "/" + rdf.IRI(name)
}

func (e *Extractor) graph(step Step) rdf.IRI {
	return cmp.Or(e.rules.Output().Graphs[step], e.under(string(step)))
}

func (e *Extractor) agent(step Step) rdf.IRI {
	if settings.PageSteps().Has(step) {
		return rdf.IRI("urn:wikitab:step:" + step)
	}
	return e.under(string(step)) + "_agent"
}

// attribute says of a node that a step has made it.
func (w *pageWriter) attribute(node rdf.Term, step Step) {
	w.add(node, rdf.PROV+"wasAttributedTo", w.agent(step).Term())
	w.add(node, rdf.RDFS+"isDefinedBy", w.output.Term())
}

func isProvenance(t rdf.Triple) bool {
	return t.Predicate == rdf.PROV+"wasAttributedTo" || t.Predicate == rdf.RDFS+"isDefinedBy"
}

// description is the VoID description of a finished run, with its agents, and counts itself into the report.
// It has no date, so the same input gives the same bytes.
func (e *Extractor) description(report *Report) []rdf.Triple {
	w := pageWriter{Extractor: e}
	output, selection := e.output.Term(), e.pages.Selection
	size := func(n int) rdf.Term { return rdf.Typed(strconv.Itoa(n), rdf.XSD+"long") }
	w.add(output, rdf.RDF+"type", (voidTerms + "Dataset").Term())
	license := e.rules.Output().License
	if batches := e.pages.Batches(); batches != nil {
		for i, batch := range batches {
			if i == 0 || batch.Dataset != batches[i-1].Dataset {
				w.add(output, rdf.DCTerms+"source", e.datasetNode(batch.Dataset).Term())
			}
		}
	} else if !selection.IsEmpty() {
		w.add(output, rdf.DCTerms+"source", rdf.IRI(cmp.Or(e.pages.Wiki, "https://"+selection.Chapter.Host())+"/").Term())
		if e.pages.Wiki == "" {
			license = cmp.Or(license, wikipediaLicense)
		}
	}
	if license != "" {
		w.add(output, rdf.DCTerms+"license", license.Term())
	}
	var made []StepCounts
	for _, c := range report.Steps {
		if c.Triples > 0 {
			made = append(made, c)
			w.add(output, voidTerms+"subset", e.graph(c.Step).Term())
		}
	}
	for _, c := range made {
		graph, agent := e.graph(c.Step).Term(), e.agent(c.Step).Term()
		w.add(graph, voidTerms+"triples", size(c.Triples))
		w.add(graph, voidTerms+"entities", size(c.Selected))
		w.add(graph, rdf.PROV+"wasAttributedTo", agent)
		w.add(agent, rdf.RDF+"type", (rdf.PROV + "SoftwareAgent").Term())
		w.add(agent, rdf.RDF+"type", (rdf.PROV + "Agent").Term())
		w.add(agent, rdf.RDFS+"label", rdf.Text("wikitab step "+string(c.Step), "en"))
	}
	report.Triples += len(w.triples) + 1
	return slices.Insert(w.triples, 1, rdf.Triple{Subject: output, Predicate: voidTerms + "triples", Object: size(report.Triples)})
}
