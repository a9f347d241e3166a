package compare

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/url"
	"slices"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

const (
	// portionSize is how many statements are asked about at once. The client cuts them into batches of subjects.
	portionSize = 2000
	// mostRemembered is how many objects are not asked about again.
	mostRemembered = 50_000
)

// asker fetches from an endpoint the part of its graph that a file would have given to the comparison.
type asker struct {
	client  *sparql.Client
	address string
	cache   sparql.Cache
	cached  []string
	graph   *graphWriter
	asked   map[string]bool // the objects whose redirects are known
}

func (job Job) ask(ctx context.Context, address *url.URL, ours *scratch, graph *graphWriter) error {
	job.Fetch.Chapter = cmp.Or(job.Fetch.Chapter, "en") // its wiki is not contacted
	site, err := wiki.NewClient(job.Fetch)
	if err != nil {
		return err
	}
	a := &asker{
		client:  sparql.NewClient(address, site.Web(address, job.Fetch.Retry)),
		address: address.String(), cache: site.Cache(), graph: graph, asked: map[string]bool{},
	}
	if _, err := a.follow(ctx, slices.Collect(maps.Keys(graph.terms.properties)), []rdf.IRI{typeProperty}); err != nil {
		return err
	}
	var portion []statement
	done := 0
	err = eachStatement(ctx, ours, ourTag, func(s statement, _ []byte) error {
		portion = append(portion, s)
		done++
		if len(portion) < portionSize && done < ours.Summary {
			return nil
		}
		err := a.askAbout(ctx, portion)
		portion = portion[:0]
		if job.Asked != nil {
			job.Asked(done, ours.Summary)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, key := range a.cached { // the next comparison must see what has been published since
		a.cache.ForgetListing(key)
	}
	return nil
}

func (a *asker) askAbout(ctx context.Context, portion []statement) error {
	terms := a.graph.terms
	var subjects []string
	var properties []rdf.IRI
	for _, s := range portion {
		subjects = append(subjects, s.subject)
		properties = append(properties, terms.wanted(s.property).forms...)
	}
	theirs, err := a.follow(ctx, subjects, properties)
	if err != nil {
		return err
	}
	// An object's redirect matters only under a property that both sides use.
	isShared := map[*property]bool{}
	for _, s := range theirs {
		isShared[terms.wanted(s.property)] = s.property != typeProperty && s.property != redirectProperty
	}
	if len(a.asked) > mostRemembered {
		clear(a.asked)
	}
	var objects []string
	for _, s := range slices.Concat(portion, theirs) {
		if isShared[terms.wanted(s.property)] && !a.asked[s.object.IRI] {
			a.asked[s.object.IRI] = true
			objects = append(objects, s.object.IRI)
		}
	}
	_, err = a.follow(ctx, objects, nil)
	return err
}

// follow fetches some properties of resources and of those that they redirect to.
func (a *asker) follow(ctx context.Context, resources []string, properties []rdf.IRI) (found []statement, err error) {
	predicates := []rdf.IRI{redirectProperty}
	for _, iri := range distinct(properties) {
		predicates = append(predicates, rdf.Repair(string(iri)))
	}
	for hop := 0; hop <= mostHops && len(resources) > 0; hop++ {
		var subjects []rdf.IRI
		for _, iri := range distinct(resources) {
			if rdf.HasScheme(iri) { // and so is neither a literal nor a blank node
				subjects = append(subjects, spellings(iri)...)
			}
		}
		triples, err := a.describe(ctx, subjects, predicates)
		if err != nil {
			return nil, err
		}
		resources = nil
		for _, triple := range triples {
			if err := a.graph.add(triple); err != nil {
				return nil, err
			}
			s := statementOf(triple)
			found = append(found, s)
			if s.property == redirectProperty {
				resources = append(resources, s.object.IRI)
			}
		}
	}
	return found, nil
}

func distinct[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

// describe keeps each reply until the job has them all, so that an interrupted one goes on where it was.
func (a *asker) describe(ctx context.Context, subjects, predicates []rdf.IRI) (triples []rdf.Triple, err error) {
	key := "compare " + digest.Of([][]rdf.IRI{{rdf.IRI(a.address)}, subjects, predicates})
	a.cached = append(a.cached, key)
	if data, isCached := a.cache.Listing(key); isCached && json.Unmarshal(data, &triples) == nil {
		return triples, nil
	}
	triples, err = a.client.Describe(ctx, subjects, predicates, func(int) {})
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(triples)
	if err == nil {
		a.cache.SaveListing(key, data)
	}
	return triples, err
}
