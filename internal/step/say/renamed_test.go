package say_test

import (
	"slices"
	"strings"
	"testing"
)

func TestDividersRenamePoints(t *testing.T) {
	markup := table("! >2 Club|>2 League|>2 Cup", "! Year|Team|Apps|Goals|Apps|Goals",
		"! >2 Norland|>2 League|>2 Cup", "1921|a|1|2|3|4",
		"! >2 Sudmark|>2 League|>2 Shield", "1922|b|5|6|7|8",
		"! >6 Velmar", "1923|a|1|1|2|2")
	const columns = `columns: {year: "* / Year", goals: "{competition} / Goals"}, key: [year], `
	for name, lines := range map[string]string{
		"said by a line":  "say: [row numberOfGoals goals, row dbp:competition competition]",
		"kept on the row": "say: [row numberOfGoals goals]",
	} {
		triples, _ := example{markup: markup, recipe: columns + lines}.run(t, false)
		var got []string
		for _, triple := range triples {
			if _, competition, found := strings.Cut(triple, " competition "); found {
				got = append(got, competition)
			}
		}
		want := []string{`"Cup"`, `"League"`, `"Shield"`, `"League"`, `"Cup"`, `"League"`}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, triples)
		}
	}
}
