package publish

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/sink"
)

const ownOutput = "https://example.org/graph/en/all"

// runOutput is the output of a project with a base, in which each step makes some blank nodes of two triples.
func runOutput(t *testing.T, output string, withGraphs bool, nodes ...int) string {
	in := func(graph, triples string) string {
		if withGraphs {
			return fmt.Sprintf("<%s/%s> { %s }\n", output, graph, triples)
		}
		return triples
	}
	text, total := prefixes, 100
	var steps string
	for i, count := range nodes {
		graph := fmt.Sprintf("%s/step%d", output, i)
		for n := range count {
			text += in(fmt.Sprint("step", i), fmt.Sprintf("_:s%024xv%d <urn:p> %[2]d ; prov:wasAttributedTo <%s_agent> .\n", i, n, graph))
		}
		steps += fmt.Sprintf("<%s> void:subset <%s> . <%[2]s> void:triples %d ; prov:wasAttributedTo <%[2]s_agent> . <%[2]s_agent> a prov:Agent .\n", output, graph, count)
		total += count
	}
	return write(t, "run.trig", text+in("provenance",
		fmt.Sprintf("<%s> a void:Dataset ; void:triples %d . %s <https://example.org/> a void:Dataset ; void:subset <%[1]s> .", output, total, steps)))
}

func TestCollectionIsNoDefaultGraph(t *testing.T) {
	if _, got := triplesOf(t, "", runOutput(t, ownOutput, false, 1)); len(got) != 1 || got[0].Name != ownOutput {
		t.Errorf("got %v", got)
	}
}

func TestDescriptionIsNoRecord(t *testing.T) {
	for _, withGraphs := range []bool{false, true} {
		if got := recordsOf(t, runOutput(t, ownOutput, withGraphs, 1, 0)); len(got) != 1 || !strings.HasPrefix(got[0].ID, blankNames) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestRunsShareBlankNodesAndTheLastGivesTheCounts(t *testing.T) {
	got, _ := triplesOf(t, "", runOutput(t, ownOutput, true, 1, 7), runOutput(t, ownOutput, true, 2))
	has(t, got[ownOutput+"/provenance"], `"102"`, `!"108"`, `"2"`, `!"1"`, `"7"`)
	if first := got[ownOutput+"/step0"]; strings.Count(first, "\n") != 4 {
		t.Errorf("got %s", first)
	}
	other, _ := triplesOf(t, "", runOutput(t, ownOutput+"2", true, 1))
	has(t, got[ownOutput+"/step0"], "!"+strings.Fields(other[ownOutput+"2/step0"])[0])
}

func TestOnlyReplaceClearsTheGraphOfAStepThatMadeNothing(t *testing.T) {
	empty := runOutput(t, ownOutput, true, 0, 1)
	for _, c := range []struct {
		mode   string
		paths  []string
		clears bool
	}{
		{sink.Replace, []string{empty}, true},
		{sink.Append, []string{empty}, false},
		{sink.Replace, []string{runOutput(t, ownOutput, false, 0, 1)}, false},
		{sink.Replace, []string{runOutput(t, ownOutput, true, 1), empty}, false},
	} {
		input, err := Open(t.Context(), c.paths, quick)
		must(t, err)
		t.Cleanup(input.Close)
		plan, err := (&job{Sink: sink.Sink{Mode: c.mode}, input: input}).planGraphs(t.Context())
		must(t, err)
		if slices.Contains(plan.swapped, graph{Name: rdf.IRI(ownOutput + "/step0")}) != c.clears || hasGraph(plan.swapped, ownOutput+"/provenance") {
			t.Errorf("%+v swaps %v", c, plan.swapped)
		}
	}
}
