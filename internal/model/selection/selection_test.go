package selection

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

func TestResolve(t *testing.T) {
	const roma = "https://it.wikipedia.org/wiki/Roma"
	for selection, want := range map[*Selection]wiki.Chapter{
		{Topic: "Film"}: "en", {Chapter: "PT", Pages: []string{"."}}: "pt", {Single: roma}: "it", {Chapter: "it", Category: roma}: "it",
	} {
		if got, err := selection.Resolve(); got.Chapter != want || err != nil {
			t.Errorf("%+v: got %q, %v", *selection, got.Chapter, err)
		}
	}
	for selection, words := range map[*Selection]string{
		{}:                                    "say which pages",
		{Topic: "Film", Single: "A"}:          "--topic and --single cannot be combined",
		{Topic: "Film", Depth: 1}:             "--depth goes with --category",
		{Topic: "Film", Limit: -1}:            "negative",
		{Topic: "Film", Chapter: "en/x"}:      "not a Wikipedia's code",
		{Where: "?film a dbo:Film"}:           "must bind ?s",
		{Single: roma, Chapter: "en"}:         "use --chapter it",
		{Single: "https://en.wikipedia.org/"}: "names no page",
		{Single: " _ "}:                       "names no page",
	} {
		if err := selection.Validate(); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got the error %v, want one with %q", err, words)
		}
	}
}

func TestName(t *testing.T) {
	for selection, want := range map[*Selection]string{
		{Topic: "Film"}: "Film", {Where: "?s ?p ?o"}: "custom", {Single: "../AC/DC: \x1b*"}: "AC_DC", {Single: "???"}: "pages",
		{Single: "https://ja.wikipedia.org/wiki/東京都"}: "東京都", {Category: "Category:Rivers of Italy"}: "Rivers_of_Italy",
		{Resources: "lists/my films.txt"}: "my_films", {Pages: []string{"saved/en/"}}: "en", {Pages: []string{"."}}: "selection",
		{Single: "a" + strings.Repeat("é", 99)}: "a" + strings.Repeat("é", 29),
	} {
		if got := selection.Name(); got != want {
			t.Errorf("%+v is named %q, want %q", *selection, got, want)
		}
	}
}

func TestSame(t *testing.T) {
	groups := [][]Selection{
		{{Topic: "Film"}, {Topic: "Film", Chapter: "en", Limit: 3}},
		{{Topic: "Film", Chapter: "it"}},
		{{Topic: "Film", Pages: []string{"a"}}},
		{{Single: "kobe_Bryant"}, {Single: "https://en.wikipedia.org/wiki/Kobe_Bryant"}},
		{{Category: "Kobe Bryant"}, {Category: "Category:Kobe_Bryant"}},
		{{Category: "Kobe Bryant", Depth: 1}},
		{{Pages: []string{"a", "b"}}, {Pages: []string{"./b/", "a"}}},
	}
	for i, group := range groups {
		for j, others := range groups {
			if a, b := group[0], others[len(others)-1]; a.Same(b) != (i == j) {
				t.Errorf("Same(%+v, %+v) should be %v", a, b, i == j)
			}
		}
	}
}
