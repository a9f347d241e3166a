package main

import (
	"os"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// runRecipeExample gives the Turtle of an example that has pages of its own.
func runRecipeExample(t *testing.T, name string) (*user, string) {
	u := newUser(t)
	if err := os.RemoveAll(u.path("pages")); err != nil {
		t.Fatal(err)
	}
	u.takeExample(name)
	return u, u.followReadme()
}

func TestRecipeExamples(t *testing.T) {
	const mostLines = 30
	for name, c := range map[string]struct{ says, never []string }{
		"actors": {
			[]string{"dbr:Salt_Roads dbo:starring dbr:Otto_Quill", "dbr:Harbour_Watch dbo:starring dbr:Ida_Marsh", `"Captain Orm"`},
			[]string{"dbr:The_Ferry_Bell dbo:starring dbr:Ida_Marsh", "roducer", "Lighthouse"},
		},
		"discographies": {
			[]string{"dbo:artist dbr:The_Curlews", `__Songs_that_charted__row1__US dbp:peak "7"`, `Una_Reed__Hits__row1__UK dbp:peak "1"`},
			[]string{"dbo:artist dbr:The_Curlews_discography", "US_Rock"},
		},
		"footballers": {
			[]string{"dbr:Bo_Lind dbo:team ", `__Cup dbo:numberOfGoals "3"`, "dbp:competition dbr:Norland_League", "dbo:CareerStation"},
			[]string{"Total", `dbo:numberOfGoals "28"`},
		},
		"cities": {
			[]string{`dbr:Velmar dbo:populationTotal "46100"`, `dbr:Velmar dbo:areaLand "38500000"`, `__Velmar__(2000_census) dbo:year "2000"`},
			[]string{`dbo:populationTotal "41200"`, "dbr:Eastholm "},
		},
	} {
		t.Run(name, func(t *testing.T) {
			u, turtle := runRecipeExample(t, name)
			lines, err := statements(turtle, rdf.Turtle)
			if err != nil {
				t.Fatal(err)
			}
			triples := strings.Join(lines, "\n")
			contains(t, triples, c.says...)
			for _, phrase := range c.never {
				if strings.Contains(triples, phrase) {
					t.Errorf("%q is in:\n%s", phrase, triples)
				}
			}
			if length := strings.Count(u.read("domain_settings.yaml"), "\n"); length > mostLines {
				t.Errorf("the settings have %d lines", length)
			}
		})
	}
}
