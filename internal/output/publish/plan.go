package publish

import (
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// graphPlan says what becomes of each graph of a store.
type graphPlan struct {
	sorted      *tripleFile
	swapped     []graph // one without triples is cleared
	added       []graph
	description descriptionUpdate
}

func (j *job) planGraphs(ctx context.Context) (*graphPlan, error) {
	description := newDescriptionUpdate(j.input.files, j.Graph)
	sorted, err := j.sortedTriples(ctx, description)
	if err != nil {
		return nil, err
	}
	plan := &graphPlan{sorted: sorted, description: description}
	for _, g := range sorted.Summary {
		if j.Replaces() && !description.shared[g.Name] {
			plan.swapped = append(plan.swapped, g)
		} else {
			plan.added = append(plan.added, g)
		}
	}
	for _, name := range description.empty {
		if j.Replaces() && !hasGraph(slices.Concat(plan.swapped, plan.added), name) {
			plan.swapped = append(plan.swapped, graph{Name: name})
		}
	}
	return plan, nil
}

func (p *graphPlan) String() string {
	text := describeGraphs(p.sorted.Summary)
	for _, g := range p.swapped {
		if g.Triples == 0 {
			text += ", and none in <" + string(g.Name) + ">"
		}
	}
	return text
}

// hasDefaultName tells whether a graph is named after a run's selection, as another job's may be too.
func (j *job) hasDefaultName(name rdf.IRI) bool {
	isDefaultIn := func(f *file) bool { return !f.isNamed && f.about.isUnderOutput(name) }
	return string(name) != j.Graph && slices.ContainsFunc(j.input.files, isDefaultIn)
}

// hasNameFromSettings tells whether a settings file has named a graph: by its name, a step's graph or a sink's.
func (j *job) hasNameFromSettings(name rdf.IRI) bool {
	if string(name) == j.Graph {
		return !j.isTyped("graph")
	}
	return slices.ContainsFunc(j.input.files, func(f *file) bool {
		isOfStep := slices.ContainsFunc(f.about.runs, func(r run) bool { return slices.Contains(r.steps, name.Term()) })
		return isOfStep || f.isNamed && f.about.isUnderOutput(name)
	})
}

// isUnderOutput tells whether a graph is named after one of the file's runs.
func (d *description) isUnderOutput(name rdf.IRI) bool {
	return slices.ContainsFunc(d.runs, func(r run) bool {
		rest, isUnder := strings.CutPrefix(string(name), r.output.Value)
		return isUnder && (rest == "" || rest[0] == ':' || rest[0] == '/')
	})
}
