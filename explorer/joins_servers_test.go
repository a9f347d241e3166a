//go:build servers

package explorer

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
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

// atUniversities reads the corpus's sample of DBpedia up to the first few people whom a property joins to a university.
// It also gives their triples.
func atUniversities(t *testing.T, property string) (pairs [][2]string, triples string) {
	t.Helper()
	const wanted = 8
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(corpus, "kb", "dbpedia-2014.nt"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	triple := regexp.MustCompile(`^<[^ ]*/resource/([A-Z]\w+)> <[^ ]*/ontology/(\w+)> <[^ ]*/resource/(\w+)> \.$`)
	bySubject := map[string]string{}
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, 1<<20)
	for len(pairs) < wanted && lines.Scan() {
		parts := triple.FindStringSubmatch(lines.Text())
		if parts == nil {
			continue
		}
		bySubject[parts[1]] += lines.Text() + "\n"
		isNew := !slices.ContainsFunc(pairs, func(pair [2]string) bool { return pair[0] == parts[1] })
		if parts[2] == property && strings.Contains(parts[3], "University") && isNew {
			pairs = append(pairs, [2]string{parts[1], parts[3]})
		}
	}
	for _, pair := range pairs {
		triples += bySubject[pair[0]]
	}
	return pairs, triples
}

func TestServersConfirmOrVetoARelation(t *testing.T) {
	for _, c := range []struct {
		heading, property string
		want              [2]string // without the endpoint, and with it
	}{
		{"Seen at", "almaMater", [2]string{"", "fellow almaMater seenAt"}},
		{"Alma mater", "college", [2]string{"fellow almaMater almaMater", "fellow college almaMater"}},
	} {
		pairs, triples := atUniversities(t, c.property)
		graph := servertest.NewGraph(t)
		graph.Add(triples)
		rows := []string{"! Fellow|" + c.heading}
		for _, pair := range pairs {
			rows = append(rows, strings.ReplaceAll("[["+pair[0]+"]]|[["+pair[1]+"]]", "_", " "))
		}
		pages := saved(t, "<h2>Fellows</h2>"+pagetest.Table(rows...))
		for i, opened := range []Pages{pages, withEndpoint(t, pages, Options{Endpoint: graph.Endpoint})} {
			done := explore(t, opened, Job{Dir: t.TempDir()})
			if got := strings.Join(relationsOf(done.File), ", "); got != c.want[i] {
				t.Errorf("%s: got %q, want %q. %s", c.heading, got, c.want[i], done.inquired)
			}
		}
	}
}
