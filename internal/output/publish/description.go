package publish

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

const (
	voidSubset   = rdf.VoID + "subset"
	voidTriples  = rdf.VoID + "triples"
	attributedTo = rdf.PROV + "wasAttributedTo"
)

// stepAgent is the name of a step's agent, without a base or with one.
var stepAgent = regexp.MustCompile(`^urn:wikitab:|graph/[^/]+/[^/]+[/:][^/]+_agent$`)

// description is what a file says of itself in VoID.
type description struct {
	quads      map[rdf.Term][]rdf.Quad // about its datasets, their subsets, and the agents of these
	size, text int                     // of all those
	datasets   []rdf.Term
	byWikitab  bool
	failed     int // documents

	trial, skippedSteps string

	// What finish finds: the runs of wikitab, and the nodes that describe them.
	runs     []run
	runNodes map[rdf.Term]bool
}

// run is one output of wikitab's.
type run struct {
	output rdf.Term
	steps  []rdf.Term // their graphs
	graph  string     // of the description; "" in a format without graphs
}

func newDescription() description {
	return description{quads: map[rdf.Term][]rdf.Quad{}, runNodes: map[rdf.Term]bool{}}
}

func (d *description) note(q rdf.Quad) {
	switch q.Predicate {
	case attributedTo:
		d.byWikitab = d.byWikitab || isStepAgent(q.Object)
	case rdf.FailedDocuments:
		count, _ := strconv.Atoi(q.Object.Value)
		d.failed += count
	case rdf.Trial:
		d.trial = q.Object.Value
	case rdf.SkippedSteps:
		d.skippedSteps = q.Object.Value
	}
	const enough, enoughText = 10_000, 16 << 20 // more are a catalogue, which is data
	if d.size >= enough || d.text >= enoughText {
		return
	}
	_, isKnown := d.quads[q.Subject]
	switch {
	case q.Predicate == rdf.RDF+"type" && q.Object == (rdf.VoID+"Dataset").Term():
		if !slices.Contains(d.datasets, q.Subject) {
			d.datasets = append(d.datasets, q.Subject)
		}
	case q.Predicate == voidSubset, q.Predicate == attributedTo && isKnown:
		if _, ok := d.quads[q.Object]; !ok {
			d.quads[q.Object] = nil
		}
	case !isKnown:
		return
	}
	d.quads[q.Subject] = append(d.quads[q.Subject], q)
	d.size++
	d.text += provenance.TextSize(q)
}

func isStepAgent(node rdf.Term) bool { return stepAgent.MatchString(node.Value) }

func (d *description) objects(subject rdf.Term, predicate rdf.IRI) (objects []rdf.Term) {
	for _, q := range d.quads[subject] {
		if q.Predicate == predicate {
			objects = append(objects, q.Object)
		}
	}
	return objects
}

func (d *description) isCounted(node rdf.Term) bool { return d.objects(node, voidTriples) != nil }

// finish tells wikitab's own runs from the datasets that are data: their subsets are counted, and made by steps.
func (d *description) finish() {
	for _, dataset := range d.datasets {
		steps := slices.DeleteFunc(d.objects(dataset, voidSubset), func(graph rdf.Term) bool { return !d.isCounted(graph) })
		var agents []rdf.Term
		for _, graph := range steps {
			agents = append(agents, d.objects(graph, attributedTo)...)
		}
		if !d.isCounted(dataset) || !slices.ContainsFunc(agents, isStepAgent) {
			continue
		}
		about := d.quads[dataset]
		d.runs = append(d.runs, run{dataset, steps, about[len(about)-1].Graph.Value})
		for _, node := range slices.Concat([]rdf.Term{dataset}, steps, agents, d.holders(dataset, d.datasets)) {
			d.runNodes[node] = true
		}
	}
}

// holders picks the datasets of which another is a subset.
func (d *description) holders(part rdf.Term, among []rdf.Term) []rdf.Term {
	return slices.DeleteFunc(slices.Clone(among), func(dataset rdf.Term) bool {
		return !slices.Contains(d.objects(dataset, voidSubset), part)
	})
}

// output is the IRI of the file's one run, or "".
func (d *description) output() string {
	if len(d.runs) != 1 {
		return ""
	}
	return d.runs[0].output.Value
}

// dataset is the IRI of the file's run, else of the one dataset that is no part of another, or "".
func (d *description) dataset() string {
	if len(d.runs) > 0 {
		return d.output()
	}
	whole := slices.DeleteFunc(slices.Clone(d.datasets), func(dataset rdf.Term) bool { return len(d.holders(dataset, d.datasets)) > 0 })
	if len(whole) != 1 || strings.HasPrefix(whole[0].Value, blankNames) {
		return ""
	}
	return whole[0].Value
}

// isCutShort knows an output of wikitab's by its agents. A whole one ends with its description.
func (d *description) isCutShort() bool { return d.byWikitab && len(d.datasets) == 0 }
