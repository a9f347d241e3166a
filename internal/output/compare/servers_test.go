//go:build servers

package compare

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func loadTurtle(t *testing.T, turtle string) string {
	t.Helper()
	graph := servertest.NewGraph(t)
	graph.Add(prefixes + turtle + " .\n")
	return graph.Endpoint
}

func TestServersGiveTheVerdictsOfAFile(t *testing.T) { checkVerdicts(t, loadTurtle) }

func TestServersAreAskedInPortions(t *testing.T) {
	const each = portionSize / 2
	var ours, theirs []string
	for i, title := range servertest.ManyTitles(3 * each) {
		subject := "<http://dbpedia.org/resource/" + wiki.LocalName(title) + ">"
		ours = append(ours, subject+" o:populationTotal 5")
		if i >= each {
			theirs = append(theirs, fmt.Sprintf("%s o:populationTotal %d", subject, 5+i%2))
		}
	}
	got := map[Verdict]int{}
	for _, result := range resultsOf(t, strings.Join(ours, " .\n"), loadTurtle(t, strings.Join(theirs, " .\n"))) {
		got[result.Verdict]++
	}
	if !maps.Equal(got, map[Verdict]int{New: each, Known: each, Conflict: each}) {
		t.Errorf("got %v", got)
	}
}
