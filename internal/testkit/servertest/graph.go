package servertest

import (
	"bytes"
	"crypto/rand"
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// Graph is a graph in the test Virtuoso that one test has to itself.
type Graph struct {
	Endpoint string // the value for --endpoint; queries there see this graph only
	store    string
	t        testing.TB
}

// NewGraph makes an empty graph at the endpoint that WIKITAB_TEST_SPARQL names.
func NewGraph(t testing.TB) *Graph {
	t.Helper()
	endpoint := address(t, "WIKITAB_TEST_SPARQL")
	name := url.QueryEscape("urn:wikitab:test:" + rand.Text())
	return &Graph{Endpoint: endpoint + "?default-graph-uri=" + name, store: endpoint + "-graph-crud?graph=" + name, t: t}
}

// Add loads Turtle.
func (g *Graph) Add(turtle string) {
	g.t.Helper()
	// A strings.Reader gives the request a Content-Length; Virtuoso ignores a chunked body.
	send(g.t, http.MethodPost, g.store, "text/turtle", strings.NewReader(turtle))
}

// Select gives the rows of a query's answer.
func (g *Graph) Select(query string) [][]string {
	g.t.Helper()
	form := url.Values{"query": {query}, "format": {"text/csv"}}
	answer := send(g.t, http.MethodGet, g.Endpoint+"&"+form.Encode(), "", nil)
	rows, err := csv.NewReader(bytes.NewReader(answer)).ReadAll()
	if err != nil || len(rows) == 0 {
		g.t.Fatalf("%v in %s", err, answer)
	}
	return rows[1:]
}

// AddClass makes a chapter's pages members of a class of the DBpedia ontology.
func (g *Graph) AddClass(chapter wiki.Chapter, class string, titles ...string) {
	g.t.Helper()
	var turtle strings.Builder
	for _, title := range titles {
		fmt.Fprintf(&turtle, "<%s%s> a <%s%s> .\n", chapter.Resources(), wiki.LocalName(title), rdf.DBO, class)
	}
	g.Add(turtle.String())
}

// AwkwardTitles are titles whose URL, IRI and file name all differ.
func AwkwardTitles() []string {
	return []string{"AC/DC", "Who?", "100% Love", "C++", "AT&T", `"Heroes" (album)`, "Shaquille O'Neal", "Émile Zola", "東京都"}
}

// ManyTitles gives n distinct titles, most of them not in ASCII.
func ManyTitles(n int) []string {
	stems := []string{"Player", "Émile", "Игрок", "選手", "Ōno's (100%)", "لاعب", "𠮷田"}
	titles := make([]string, n)
	for i := range titles {
		titles[i] = fmt.Sprintf("%s %d", stems[i%len(stems)], i)
	}
	return titles
}
