package publish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// singleValued are the properties of a run's description of which a newer value ends the older.
var singleValued = []rdf.IRI{
	voidTriples, rdf.VoID + "entities", rdf.FailedDocuments, rdf.Trial, rdf.SkippedSteps, rdf.DCTerms + "license",
}

// property is a subject's property in a graph.
type property struct {
	graph, subject string
	predicate      rdf.IRI
}

// descriptionUpdate is what the runs of an input change in a store, apart from adding triples.
type descriptionUpdate struct {
	subjects map[rdf.IRI][]rdf.IRI // the outputs and steps that each graph describes anew
	latest   map[property]rdf.Term // where several runs describe a subject, the last counts
	// shared are the graphs that hold only descriptions, also those of steps that did not run this time.
	shared map[rdf.IRI]bool
	empty  []rdf.IRI // the graphs of steps that ran and made nothing
}

// newDescriptionUpdate takes the graph for the triples that name none, or "".
func newDescriptionUpdate(files []*file, unnamed string) descriptionUpdate {
	u := descriptionUpdate{subjects: map[rdf.IRI][]rdf.IRI{}, latest: map[property]rdf.Term{}, shared: map[rdf.IRI]bool{}}
	for _, f := range files {
		for _, r := range f.about.runs {
			graph := rdf.IRI(cmp.Or(r.graph, unnamed, f.about.dataset()))
			for _, subject := range append([]rdf.Term{r.output}, r.steps...) {
				u.describe(graph, subject, f.about)
			}
			if r.graph == "" { // then the steps have no graphs either
				continue
			}
			u.shared[graph] = true
			for _, step := range r.steps {
				if slices.ContainsFunc(f.about.objects(step, voidTriples), func(count rdf.Term) bool { return count.Value == "0" }) {
					u.empty = append(u.empty, rdf.IRI(step.Value))
				}
			}
		}
	}
	return u
}

func (u descriptionUpdate) describe(graph rdf.IRI, subject rdf.Term, about description) {
	if name := rdf.IRI(subject.Value); !slices.Contains(u.subjects[graph], name) {
		u.subjects[graph] = append(u.subjects[graph], name)
	}
	for _, predicate := range singleValued {
		for _, value := range about.objects(subject, predicate) {
			u.latest[property{string(graph), subject.Value, predicate}] = value
		}
	}
}

// isOutdated tells whether a later run of the input gives the triple's property another value.
func (u descriptionUpdate) isOutdated(graph string, t rdf.Triple) bool {
	if !slices.Contains(singleValued, t.Predicate) {
		return false
	}
	latest, ok := u.latest[property{graph, t.Subject.Value, t.Predicate}]
	return ok && latest != t.Object
}

// removals are the updates that make room for the new description in a graph that is not swapped.
// Subsets always stay, since the graphs of the other steps do.
func (u descriptionUpdate) removals(graph rdf.IRI, replaces bool) (updates []string) {
	filter := fmt.Sprintf("?p != <%s>", voidSubset)
	if !replaces {
		var tests []string
		for _, predicate := range singleValued {
			tests = append(tests, fmt.Sprintf("?p = <%s>", predicate))
		}
		filter = strings.Join(tests, " || ")
	}
	const update = "DELETE { GRAPH <%[1]s> { <%[2]s> ?p ?o } } WHERE { GRAPH <%[1]s> { <%[2]s> ?p ?o } FILTER (%[3]s) }"
	for _, subject := range u.subjects[graph] {
		updates = append(updates, fmt.Sprintf(update, graph, subject, filter))
	}
	return updates
}
