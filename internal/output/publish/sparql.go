package publish

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
)

// graphStore is a store that takes the Graph Store protocol, queries and updates.
type graphStore struct {
	*job
	server           *server
	graphs           *url.URL
	queries, updates *sparql.Client
}

func (j *job) toSPARQL(ctx context.Context) (string, error) {
	s, err := j.openGraphStore(ctx)
	if err != nil {
		return "", err
	}
	plan, err := j.planGraphs(ctx)
	if err != nil {
		return "", err
	}
	held := 0
	err = j.asOwner(s.targets(ctx, plan), func() error {
		swapped, err := s.replace(ctx, plan)
		if err != nil {
			return err
		}
		added, err := s.append(ctx, plan)
		held = swapped + added
		return err
	})
	summary := plan.String() + "; the store counts " + message.Number(held) + " there"
	if held < countTriples(plan.sorted.Summary) {
		summary += ", since it keeps one of equal values such as 1 and 1.0"
	}
	return summary, err
}

const graphAdvice = "`name:` in the settings file, or --graph for Turtle and N-Triples"

// targets are the plan's graphs whose names come from a selection or a settings file.
func (s *graphStore) targets(ctx context.Context, plan *graphPlan) (targets []target) {
	for _, g := range slices.Concat(plan.swapped, plan.added) {
		isDefault := s.hasDefaultName(g.Name)
		if !isDefault && !s.hasNameFromSettings(g.Name) {
			continue
		}
		holdsAllSteps := slices.ContainsFunc(s.input.files, func(f *file) bool {
			return f.about.output() == string(g.Name)
		})
		t := target{
			name:     "<" + string(g.Name) + ">",
			noun:     "triple",
			advice:   graphAdvice,
			owners:   s.input.owners(holdsAllSteps),
			replaces: hasGraph(plan.swapped, g.Name),
			content: func() (outputs.Content, error) {
				count, err := s.queries.CountTriples(ctx, g.Name)
				return outputs.Content{Count: count}, err
			},
		}
		if !isDefault {
			t.owners = s.input.ownersOfChosenName()
			t.isShared = true
			t.isRenewed = func() bool { return s.keepsSubjects(ctx, plan, g) }
		}
		targets = append(targets, t)
	}
	return targets
}

// keepsSubjects tells whether a graph's new triples are about nearly all that the store has in it, by a sample.
// That shows the same job where the project has no notes, as in a fresh checkout. A store that cannot say gives false.
func (s *graphStore) keepsSubjects(ctx context.Context, plan *graphPlan, g graph) bool {
	const sampled, leastKept = 1000, 0.8
	query := fmt.Sprintf("SELECT DISTINCT ?s WHERE { GRAPH <%s> { ?s ?p ?o } } LIMIT %d", g.Name, sampled)
	rows, err := s.queries.Select(ctx, query)
	if err != nil || len(rows) == 0 {
		return false
	}
	lost := map[string]bool{}
	for _, row := range rows {
		lost["<"+row["s"].Value+">"] = true
	}
	err = s.eachBatch(ctx, plan.sorted, []graph{g}, "Comparing", func(_ rdf.IRI, triples []byte) error {
		for line := range bytes.Lines(triples) {
			subject, _, _ := bytes.Cut(line, []byte(" "))
			delete(lost, string(subject))
		}
		return nil
	})
	return err == nil && float64(len(rows)-len(lost)) >= leastKept*float64(len(rows))
}

func (j *job) openGraphStore(ctx context.Context) (*graphStore, error) {
	given, err := j.storeAddress(ctx)
	if err != nil {
		return nil, err
	}
	at := func(path string) string {
		other := *given
		other.Path, other.RawPath = path, ""
		return other.String()
	}
	graphsPath, queryPath, updatePath := servicePaths(given.Path, j.User != "")
	graphs, errGraphs := web.ParseURL(at(graphsPath))
	queries, errQueries := web.ParseURL(cmp.Or(j.QueryURL, at(queryPath)))
	updates, errUpdates := web.ParseURL(cmp.Or(j.UpdateURL, at(updatePath)))
	server, err := j.newServer(queries, updates)
	if err := errors.Join(errGraphs, errQueries, errUpdates, err); err != nil {
		return nil, err
	}
	return &graphStore{j, server, graphs, sparql.NewClient(queries, server.Client), sparql.NewClient(updates, server.Client)}, nil
}

// storeAddress is the sink's, or the Graph Store service of an Oxigraph of which the user has named another page.
func (j *job) storeAddress(ctx context.Context) (*url.URL, error) {
	server, err := j.newServer()
	if err != nil {
		return nil, err
	}
	address := *server.address
	if !slices.Contains([]string{"", "/", "/sparql", "/query", "/update"}, address.Path) {
		return &address, nil
	}
	reply, err := server.Do(ctx, server.request(http.MethodGet, server.address, "", nil))
	if errors.Is(err, web.ErrUnavailable) {
		return nil, err
	}
	if err == nil && strings.HasPrefix(reply.Header.Get("Server"), "Oxigraph") { // another store may answer anyhow
		address.Path = "/store"
	}
	return &address, nil
}

// servicePaths finds a store's three services by the customs of the common stores.
func servicePaths(path string, withLogin bool) (graphs, queries, updates string) {
	folder, last := "", path
	if at := strings.LastIndexByte(path, '/'); at >= 0 {
		folder, last = path[:at], path[at:]
	}
	switch {
	case strings.HasPrefix(last, virtuosoGraphs) || last == "/sparql-auth" || path == "/sparql": // Virtuoso
		ending := ""
		if withLogin || strings.HasSuffix(last, "-auth") {
			ending = "-auth"
		}
		return folder + virtuosoGraphs + ending, folder + "/sparql" + ending, folder + "/sparql" + ending
	case last == "/data" || last == "/store": // Fuseki, Oxigraph
		return path, folder + "/query", folder + "/update"
	}
	if repository, ok := strings.CutSuffix(path, "/rdf-graphs/service"); ok { // RDF4J, GraphDB
		return path, repository, repository + "/statements"
	}
	return path, path, path
}

func (s *graphStore) append(ctx context.Context, plan *graphPlan) (held int, err error) {
	before := make([]int, len(plan.added))
	for i, g := range plan.added {
		if before[i], err = s.makeRoom(ctx, g.Name, plan.description.removals(g.Name, s.Replaces())); err != nil {
			return 0, err
		}
	}
	if err := s.send(ctx, plan.sorted, plan.added, "Sending"); err != nil {
		return 0, err
	}
	for i, g := range plan.added {
		found, err := s.count(ctx, g.Name, max(before[i], g.least()), before[i]+g.Triples)
		if err != nil {
			return 0, err
		}
		held += found
	}
	return held, nil
}

// makeRoom removes what is outdated in a graph's description, and counts the triples that stay.
func (s *graphStore) makeRoom(ctx context.Context, name rdf.IRI, removals []string) (int, error) {
	held, err := s.queries.CountTriples(ctx, name)
	if err != nil {
		return 0, fmt.Errorf("cannot count the graph's triples: %w", err)
	} else if held == 0 || len(removals) == 0 {
		return held, nil
	}
	for _, update := range removals {
		if err := s.updates.Update(ctx, update); err != nil {
			return 0, fmt.Errorf("cannot update the description in <%s>: %w", name, err)
		}
	}
	return s.queries.CountTriples(ctx, name)
}

func (s *graphStore) send(ctx context.Context, sorted *tripleFile, graphs []graph, doing string) error {
	return s.eachBatch(ctx, sorted, graphs, doing, func(name rdf.IRI, triples []byte) error { return s.post(ctx, name, triples) })
}

// replace touches no graph until all are staged and counted.
func (s *graphStore) replace(ctx context.Context, plan *graphPlan) (held int, err error) {
	staged, err := s.stage(ctx, plan)
	if err != nil {
		return 0, fmt.Errorf("%w (nothing was replaced)", err)
	}
	for i, g := range plan.swapped {
		s.progress("Swapping graphs", i, len(staged))
		if err := s.swap(ctx, plan.sorted, g, staged[i]); err != nil {
			return 0, fmt.Errorf("cannot replace <%s>: %w", g.Name, err)
		}
		if _, err := s.count(ctx, g.Name, staged[i], staged[i]); err != nil {
			return 0, err
		}
		if err := s.drop(ctx, staging(g.Name)); err != nil {
			return 0, err
		}
		held += staged[i]
	}
	return held, nil
}

func (s *graphStore) stage(ctx context.Context, plan *graphPlan) (staged []int, err error) {
	for _, g := range plan.swapped {
		// The count also meets a demand for a login with a small request.
		if left, err := s.queries.CountTriples(ctx, staging(g.Name)); err != nil {
			return nil, fmt.Errorf("cannot count the graph's triples: %w", err)
		} else if left > 0 {
			if err := s.drop(ctx, staging(g.Name)); err != nil {
				return nil, err
			}
		}
	}
	toStaging := func(name rdf.IRI, triples []byte) error { return s.post(ctx, staging(name), triples) }
	if err := s.eachBatch(ctx, plan.sorted, plan.swapped, "Sending", toStaging); err != nil {
		return nil, err
	}
	for _, g := range plan.swapped {
		found, err := s.count(ctx, staging(g.Name), g.least(), g.Triples)
		if err != nil {
			return nil, err
		}
		staged = append(staged, found)
	}
	return staged, nil
}

// staging has the same name in each run, so that a run clears what a failed one left.
func staging(name rdf.IRI) rdf.IRI { return rdf.IRI("urn:wikitab:staging:" + digest(string(name))) }

// swap copies. A MOVE that is sent again, after its reply was lost, would empty the graph.
func (s *graphStore) swap(ctx context.Context, sorted *tripleFile, g graph, staged int) error {
	if g.Triples == 0 { // a store may have no staging graph to copy
		return s.drop(ctx, g.Name)
	}
	update := fmt.Sprintf("COPY <%s> TO <%s>", staging(g.Name), g.Name)
	if strings.Contains(s.graphs.Path, virtuosoGraphs) {
		return s.swapInVirtuoso(ctx, sorted, g, staged, update)
	}
	return s.updates.Update(ctx, update)
}

func (s *graphStore) post(ctx context.Context, name rdf.IRI, triples []byte) error {
	_, err := s.server.send(ctx, s.server.request(http.MethodPost, s.addressOf(name), "text/turtle", triples))
	return err
}

func (s *graphStore) drop(ctx context.Context, name rdf.IRI) error {
	reply, err := s.server.Do(ctx, s.server.request(http.MethodDelete, s.addressOf(name), "", nil))
	if err == nil && reply.Status/100 != 2 && reply.Status != http.StatusNotFound {
		return reply.Err()
	}
	return err
}

func (s *graphStore) addressOf(name rdf.IRI) *url.URL {
	address, query := *s.graphs, s.graphs.Query()
	query.Set("graph", string(name))
	address.RawQuery = query.Encode()
	return &address
}

func (s *graphStore) count(ctx context.Context, name rdf.IRI, least, most int) (int, error) {
	s.progress("Counting", 0, 0)
	found, err := s.queries.CountTriples(ctx, name)
	if err != nil {
		return 0, err
	}
	return found, checkCount("<"+string(name)+">", "triple", found, least, most)
}
