package source

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// Link is a link from one page to another, by their titles.
type Link struct{ From, To string }

// Graph asks a selection's endpoint what it already knows of the pages. It is for one goroutine at a time.
type Graph struct {
	collector *collector
	client    *sparql.Client // nil until the cache lacks an answer
}

// Graph is nil unless an endpoint is in use: the selection is a class or a pattern, or the options name one.
func (s *Source) Graph() *Graph {
	if s.endpoint == nil {
		return nil
	}
	return &Graph{collector: s.endpoint}
}

// Joins gives, for each link, the properties that lead from its page to its target: directly, or from one of the page's
// intermediate nodes, such as a career station. It makes one query, and does not try again.
func (g *Graph) Joins(ctx context.Context, links []Link) ([][]rdf.IRI, error) {
	c := g.collector
	query := joinsQuery(c.Chapter, links)
	cache, key := c.client.Cache(), fmt.Sprintf("joins %q %q %s", c.options.Endpoint, c.options.Public, query)
	var joins [][]rdf.IRI
	if data, ok := cache.Listing(key); ok && json.Unmarshal(data, &joins) == nil && len(joins) == len(links) {
		return joins, nil
	}
	if err := g.connect(ctx); err != nil {
		return nil, err
	}
	rows, err := g.client.Select(ctx, query)
	if err != nil {
		return nil, err
	}
	joins = make([][]rdf.IRI, len(links))
	for _, row := range rows {
		i, err := strconv.Atoi(row["link"].Value)
		if property := rdf.IRI(row["p"].Value); err == nil && i >= 0 && i < len(links) && !slices.Contains(joins[i], property) {
			joins[i] = append(joins[i], property)
		}
	}
	data, err := json.Marshal(joins)
	if err != nil {
		return nil, err
	}
	cache.SaveListing(key, data)
	return joins, nil
}

// connect takes no fallback, since other endpoints do not have the chapter's resources.
func (g *Graph) connect(ctx context.Context) (err error) {
	if g.client != nil {
		return nil
	}
	quiet := *g.collector
	quiet.silent = true
	address, public := quiet.options.Endpoint, quiet.options.Public.withDefaults(quiet.Chapter)
	if address == "" && quiet.Chapter == wiki.English {
		address = public.English
	} else if address == "" {
		var answers bool
		if address, answers = quiet.probe(ctx, public.Chapter); !answers {
			return fmt.Errorf("the %s chapter of DBpedia has no endpoint that answers", quiet.Chapter)
		}
	}
	g.client, err = quiet.endpoint(address, web.Policy{Attempts: 1, Timeout: 30 * time.Second})
	return err
}

// joinsQuery numbers the links, so that no IRI has to come back as it was sent. LocalName keeps a title inside its IRI.
// A step through another page would be no evidence: a birthplace's country is not the person's.
func joinsQuery(chapter wiki.Chapter, links []Link) string {
	var values strings.Builder
	for i, link := range links {
		fmt.Fprintf(&values, "(%d <%s%s> <%[2]s%[4]s>)\n", i, chapter.Resources(), wiki.LocalName(link.From), wiki.LocalName(link.To))
	}
	return fmt.Sprintf(`SELECT DISTINCT ?link ?p WHERE { VALUES (?link ?s ?o) { %s}
{ ?s ?p ?o } UNION { ?s ?via ?node . ?node ?p ?o FILTER(isBlank(?node) || CONTAINS(STR(?node), "__")) }
FILTER(!STRSTARTS(STR(?p), %s)) }`, &values, sparql.Quote(string(rdf.DBO)+"wikiPage"))
}
