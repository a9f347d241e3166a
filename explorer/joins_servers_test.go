//go:build servers

package explorer

import (
	"fmt"
	"maps"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestServersJoins(t *testing.T) {
	graph := servertest.NewGraph(t)
	turtle := `@prefix dbo: <http://dbpedia.org/ontology/> . @prefix dbr: <http://dbpedia.org/resource/> .
		dbr:P0 dbo:birthPlace dbr:Rome ; dbo:award dbr:Cup ; dbo:wikiPageWikiLink dbr:Cup, dbr:Italy . dbr:Rome dbo:country dbr:Italy . `
	rows := []string{"Side|Prize|Land"}
	for i, title := range append(servertest.AwkwardTitles(), `A\u003E ") ?s ^ `+"`") {
		turtle += fmt.Sprintf("dbr:P0 dbo:careerStation dbr:P0__CareerStation__%d . dbr:P0__CareerStation__%[1]d dbo:team <%s%s> .\n",
			i, wiki.English.Resources(), wiki.LocalName(title))
		rows = append(rows, link(title)+"|"+link([]string{"Cup", "Shield"}[i%2])+"|"+link("Italy"))
	}
	graph.Add(turtle)
	survey, err := Take(t.Context(), withEndpoint(t, saved(t, table("Career", rows...)), Options{Endpoint: graph.Endpoint}), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]map[rdf.IRI]float64{"Side": {rdf.DBO + "team": 1}, "Prize": {rdf.DBO + "award": 0.5}}
	for _, header := range survey.Sections[0].Headers {
		if !maps.Equal(header.Joined, want[header.Name]) {
			t.Errorf("%s is joined by %v, want %v. %s", header.Name, header.Joined, want[header.Name], survey.inquired)
		}
	}
}
