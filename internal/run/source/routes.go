package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// EnglishEndpoint is the English DBpedia's, which also serves the ontology.
const EnglishEndpoint = "https://dbpedia.org/sparql"

// Endpoints replaces the public SPARQL services. An empty field keeps the public ones.
type Endpoints struct {
	Chapter  []string // addresses to try for the DBpedia of a chapter other than English
	English  string
	Wikidata []string // in order of preference
}

func (e Endpoints) withDefaults(chapter wiki.Chapter) Endpoints {
	if len(e.Chapter) == 0 {
		host := string(chapter) + ".dbpedia.org"
		e.Chapter = []string{"https://" + host + "/sparql", "http://" + host + "/sparql"}
	}
	e.English = cmp.Or(e.English, EnglishEndpoint)
	if len(e.Wikidata) == 0 {
		e.Wikidata = []string{"https://query-next.wikidata.org/sparql", "https://query.wikidata.org/sparql"}
	}
	return e
}

// route is one way to learn a selection's pages from an endpoint.
type route struct {
	endpoint string
	pattern  sparql.Pattern
	fallback string // what the user must know about the list, if this is not the route that they meant
}

// follow calls use on one route after another until it succeeds. It returns the notice, already given,
// that explains a fallback.
func (c *collector) follow(ctx context.Context, use func(route, *sparql.Client) error) (notice string, err error) {
	try := func(r route) error {
		client, err := c.endpoint(r.endpoint, c.options.Retry)
		if err != nil {
			return err
		}
		return use(r, client)
	}
	if c.options.Endpoint != "" {
		return "", try(c.direct(c.options.Endpoint))
	}
	public := c.options.Public.withDefaults(c.Chapter)
	if c.Chapter == wiki.English {
		return "", try(c.direct(public.English))
	}

	reason := fmt.Sprintf("The %s chapter of DBpedia has no endpoint that answers", c.Chapter)
	if endpoint, ok := c.probe(ctx, public.Chapter); ok {
		// That a pattern matches nothing is an answer; that a class is empty means the chapter does not map it.
		if err := try(c.direct(endpoint)); c.Topic == "" || !errors.Is(err, ErrEmpty) {
			return "", err
		}
		reason = fmt.Sprintf("The %s chapter of DBpedia has no %s", c.Chapter, c.Topic)
	}
	var failures []error
	for _, r := range c.fallbacks(public) {
		err := try(r)
		if err == nil {
			notice = reason + ", so " + r.fallback
			c.options.Notify(notice)
			return notice, nil
		}
		if ctx.Err() != nil || errors.Is(err, ErrNeedContact) {
			return "", err
		}
		failures = append(failures, err)
	}
	return "", noRoute(reason, failures)
}

// noRoute is ErrEmpty only if every fallback answered: one that failed might have had pages.
func noRoute(reason string, failures []error) error {
	const advice = "select the pages with --category or --resources, or name an --endpoint"
	cause := failures[0]
	for _, failure := range failures {
		if !errors.Is(failure, ErrEmpty) {
			cause = failure
			break
		}
	}
	return fmt.Errorf("%w\n%s, and no fallback gave a list; %s", cause, reason, advice)
}

// probe finds the first address at which an endpoint answers.
func (c *collector) probe(ctx context.Context, addresses []string) (string, bool) {
	policy := c.options.Retry
	policy.Attempts, policy.Timeout = 1, cmp.Or(policy.Timeout, 10*time.Second)
	for _, address := range addresses {
		if client, err := c.endpoint(address, policy); err == nil {
			if _, err := client.Ask(ctx, "ASK {}"); err == nil {
				return address, true
			}
		}
	}
	return "", false
}

func (c *collector) endpoint(text string, policy web.Policy) (*sparql.Client, error) {
	address, err := web.ParseURL(text)
	if err != nil {
		return nil, fmt.Errorf("--endpoint: %w", err)
	}
	if web.LacksKey(address) {
		return nil, fmt.Errorf("the endpoint %s was saved without its key; give its whole address with --endpoint",
			web.WithoutLogin(text))
	}
	client := c.client.Web(address, policy)
	if c.silent {
		client.Notify = nil
	}
	return sparql.NewClient(address, client), nil
}

// where is the selection as a pattern on ?s. Escaping keeps a class's name inside its IRI.
func (c *collector) where() string {
	if c.Topic != "" {
		return fmt.Sprintf("?s a <%s%s>", rdf.DBO, wiki.LocalName(c.Topic))
	}
	return c.Where
}

func (c *collector) direct(endpoint string) route {
	return route{endpoint: endpoint, pattern: sparql.Pattern{Prefixes: prefixes(c.Chapter), Where: c.where(), Variable: "s"}}
}

func (c *collector) fallbacks(public Endpoints) []route {
	english := route{
		endpoint: public.English,
		pattern: sparql.Pattern{
			Prefixes: prefixes(wiki.English),
			Where: fmt.Sprintf("{ %s\n} ?s owl:sameAs ?wikitabPage FILTER(STRSTARTS(STR(?wikitabPage), %s))",
				c.where(), sparql.Quote(c.Chapter.Resources())),
			Variable: "wikitabPage",
		},
		fallback: "the list comes from the English DBpedia's links to it. Pages with no English article are missing.",
	}
	if c.Where != "" {
		english.fallback += " In the pattern, dbr: and dbp: were the English ones."
	}
	routes := []route{english}
	item := regexp.MustCompile(`\bQ\d+$`).FindString(c.options.WikidataClass)
	if c.Topic == "" || item == "" {
		return routes
	}
	// Wikidata has a person's trade (P106) where DBpedia has a class.
	where := fmt.Sprintf("{ ?item wdt:P31|wdt:P106 wd:%s } UNION { ?class wdt:P279+ wd:%[1]s . ?item wdt:P31|wdt:P106 ?class } "+
		"?page schema:about ?item ; schema:isPartOf <https://%s/>", item, c.Chapter.Host())
	for _, endpoint := range public.Wikidata {
		routes = append(routes, route{
			endpoint: endpoint,
			pattern:  sparql.Pattern{Prefixes: prefixes(c.Chapter), Where: where, Variable: "page"},
			fallback: fmt.Sprintf("the list comes from Wikidata's class %s, as the English DBpedia gave none either.", item),
		})
	}
	return routes
}

// prefixes are those that people know from DBpedia's query form.
func prefixes(chapter wiki.Chapter) []rdf.Prefix {
	return []rdf.Prefix{
		{Name: "dbo", Namespace: rdf.DBO},
		{Name: "dbr", Namespace: rdf.IRI(chapter.Resources())},
		{Name: "dbp", Namespace: rdf.IRI(chapter.Properties())},
		{Name: "dbc", Namespace: rdf.IRI(chapter.Resources() + "Category:")},
		{Name: "rdf", Namespace: rdf.RDF},
		{Name: "rdfs", Namespace: rdf.RDFS},
		{Name: "owl", Namespace: rdf.OWL},
		{Name: "xsd", Namespace: rdf.XSD},
		{Name: "foaf", Namespace: rdf.FOAF},
		{Name: "prov", Namespace: rdf.PROV},
		{Name: "dct", Namespace: rdf.DCTerms},
		{Name: "dcterms", Namespace: rdf.DCTerms},
		{Name: "skos", Namespace: rdf.SKOS},
		{Name: "geo", Namespace: rdf.Geo},
		{Name: "schema", Namespace: rdf.Schema},
		{Name: "yago", Namespace: "http://dbpedia.org/class/yago/"},
		{Name: "wd", Namespace: "http://www.wikidata.org/entity/"},
		{Name: "wdt", Namespace: "http://www.wikidata.org/prop/direct/"},
	}
}
