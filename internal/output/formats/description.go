package formats

import (
	"strconv"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/report"
)

// VoIDPrefix is that of a description's terms.
var VoIDPrefix = rdf.Prefix{Name: "void", Namespace: rdf.VoID}

// Description is what an RDF output says of itself, in VoID. It has no date, so the same input gives the same bytes.
type Description struct {
	Job          *node.Job
	Sources      []rdf.IRI
	License      rdf.IRI // may be ""
	Failed       int
	Trial        string // why the run has read less than its job does; else ""
	SkippedSteps string
	Steps        []DescribedStep
	Triples      int // that come before it
}

// DescribedStep is what a step did, with its names.
type DescribedStep struct {
	report.Step
	Graph, Agent   rdf.IRI
	StatementGraph rdf.IRI // "" if it makes no statements
}

type tripleList []rdf.Triple

func (l *tripleList) add(subject, predicate rdf.IRI, object rdf.Term) {
	*l = append(*l, rdf.Triple{Subject: subject.Term(), Predicate: predicate, Object: object})
}

// AsTriples counts itself among the output's triples.
func (d Description) AsTriples() []rdf.Triple {
	var list tripleList
	output, dataset := d.Job.Output, (rdf.VoID + "Dataset").Term()
	list.add(output, rdf.RDF+"type", dataset)
	list.add(output, rdf.VoID+"triples", rdf.Term{})
	total := len(list) - 1
	for _, source := range d.Sources {
		list.add(output, rdf.DCTerms+"source", source.Term())
	}
	if d.License != "" {
		list.add(output, rdf.DCTerms+"license", d.License.Term())
	}
	if d.Failed > 0 {
		list.add(output, rdf.FailedDocuments, size(d.Failed))
	}
	if d.Trial != "" {
		list.add(output, rdf.Trial, rdf.Text(d.Trial, ""))
	}
	if d.SkippedSteps != "" {
		list.add(output, rdf.SkippedSteps, rdf.Text(d.SkippedSteps, ""))
	}
	d.describeGraphs(&list)
	list.add(d.Job.Collection, rdf.RDF+"type", dataset)
	list.add(d.Job.Collection, rdf.VoID+"subset", output.Term())
	list[total].Object = size(d.Triples + len(list))
	return list
}

// describeGraphs lists an empty graph too, so that publishing clears what an earlier run has put there.
func (d Description) describeGraphs(list *tripleList) {
	var graphs []rdf.IRI
	makers := map[rdf.IRI][]DescribedStep{}
	for _, step := range d.shares() {
		if makers[step.Graph] == nil {
			graphs = append(graphs, step.Graph)
			list.add(d.Job.Output, rdf.VoID+"subset", step.Graph.Term())
		}
		makers[step.Graph] = append(makers[step.Graph], step)
	}
	for _, graph := range graphs {
		triples := 0
		for _, step := range makers[graph] {
			triples += step.Triples
		}
		list.add(graph, rdf.VoID+"triples", size(triples))
		if len(makers[graph]) == 1 && !makers[graph][0].isStatements() { // several steps may select the same documents
			list.add(graph, rdf.VoID+"entities", size(makers[graph][0].Selected))
		}
		for _, step := range makers[graph] {
			list.add(graph, rdf.PROV+"wasAttributedTo", step.Agent.Term())
			if step.isStatements() {
				continue
			}
			list.add(step.Agent, rdf.RDF+"type", (rdf.PROV + "SoftwareAgent").Term())
			list.add(step.Agent, rdf.RDF+"type", (rdf.PROV + "Agent").Term())
			list.add(step.Agent, rdf.RDFS+"label", rdf.Text("wikitab step "+step.Name, "en"))
		}
	}
}

// shares gives each step once for each graph that it writes to, with the triples that it has there.
func (d Description) shares() (shares []DescribedStep) {
	var statements []DescribedStep
	for _, step := range d.Steps {
		switch step.StatementGraph {
		case "":
		case step.Graph:
			step.Triples += step.Statements
		default:
			counts := report.Step{Triples: step.Statements}
			statements = append(statements, DescribedStep{Step: counts, Graph: step.StatementGraph, Agent: step.Agent})
		}
		shares = append(shares, step)
	}
	return append(shares, statements...)
}

// isStatements tells a step's share of the statements from the step itself, which has a name.
func (s DescribedStep) isStatements() bool { return s.Name == "" }

func size(n int) rdf.Term { return rdf.Typed(strconv.Itoa(n), rdf.XSD+"long") }
