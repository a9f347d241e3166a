//go:build servers

package main

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestServersRecipeExamplesAnswerTheirQuestions(t *testing.T) {
	for name, answers := range map[string]map[string]string{
		"actors": {
			"shared-films.rq": "Salt_Roads Ida_Marsh Otto_Quill",
			"role.rq":         "Ida_Marsh Low_Tide_(film); Otto_Quill Low_Tide_2",
		},
		"discographies": {
			"best-us.rq":        "The_Curlews 7; Una_Reed 22",
			"uk-number-ones.rq": `The_Curlews "Ebb"; The_Curlews Grey_Sea_(album); Una_Reed Paper_Boats_(song)`,
		},
		"footballers": {
			"goals.rq": "Bo_Lind Orm_F.C. Cup 1; Bo_Lind Orm_F.C. League 15; Bo_Lind Velmar_F.C. Cup 3; Bo_Lind Velmar_F.C. League 9; " +
				"Cy_Fen Orm_F.C. Norland_League 7",
			"totals.rq": "Bo_Lind 81 28; Cy_Fen 40 7",
		},
		"cities": {
			"places.rq":   "Orm,_Norland 9400 61.75 12.5; Velmar 46100 61.5 12.25",
			"censuses.rq": "Orm,_Norland 2000 9870; Orm,_Norland 2010 9400; Velmar 2000 41200; Velmar 2010 44950",
		},
	} {
		t.Run(name, func(t *testing.T) {
			u, turtle := runRecipeExample(t, name)
			graph := servertest.NewGraph(t)
			graph.Add(turtle)
			for query, want := range answers {
				var rows []string
				for _, row := range graph.Select(u.read(query)) {
					rows = append(rows, strings.ReplaceAll(strings.Join(row, " "), "http://dbpedia.org/resource/", ""))
				}
				if got := strings.Join(rows, "; "); got != want {
					t.Errorf("%s:\ngot  %s\nwant %s", query, got, want)
				}
			}
		})
	}
}
