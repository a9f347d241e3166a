package publish

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/rdf"
	"github.com/wikitab/wikitab/internal/sparql"
	"github.com/wikitab/wikitab/internal/store"
	"github.com/wikitab/wikitab/internal/web"
)

const (
	virtuosoGraphs = "/sparql-graph-crud"
	// Virtuoso refuses a COPY whose log is too long, and commits half of one that reaches its time limit.
	// So many triples, old and new together, stay far from both.
	mostCopied    = 200_000
	logTooLong    = "SR325"
	commitEachRow = "DEFINE sql:log-enable 3 "
)

// swapInVirtuoso replaces a large graph in two steps. Wherever it stops, the graph has all the old triples or all the new.
func (s *graphStore) swapInVirtuoso(ctx context.Context, sorted *store.File[[]graph], g graph, atOnce string) error {
	old, err := s.queries.CountTriples(ctx, g.Name)
	if err != nil {
		return err
	}
	if old+g.Triples <= mostCopied {
		err := s.updates.Update(ctx, atOnce)
		refusal, refused := errors.AsType[*web.StatusError](err)
		if atLimit := errors.Is(err, sparql.ErrIncomplete) || refused && strings.Contains(refusal.Message, logTooLong); !atLimit {
			return err
		}
	}
	s.notify(fmt.Sprintf("<%s> is too large for one of Virtuoso's transactions, so the new triples are added before the old ones are removed.", g.Name))
	// An ADD would meet the time limit too.
	err = s.send(ctx, sorted, []graph{g}, "Adding")
	if err != nil || old == 0 {
		return err
	}
	return s.prune(ctx, g.Name)
}

// prune goes on after Virtuoso's time limit, for as long as each try removes something.
func (s *graphStore) prune(ctx context.Context, name rdf.IRI) error {
	for before := -1; ; {
		s.progress("Removing the old triples", 0, 0)
		cut := s.updates.Update(ctx, pruneUpdate(name))
		if !errors.Is(cut, sparql.ErrIncomplete) {
			return cut
		}
		left, err := s.queries.CountTriples(ctx, name)
		if err != nil {
			return err
		} else if left == before {
			return fmt.Errorf("the new triples are in, but removing the old ones needs a higher MaxQueryExecutionTime, or --virtuoso-files: %w", cut)
		}
		before = left
	}
}

// pruneUpdate removes from a graph what its staging graph lacks.
func pruneUpdate(name rdf.IRI) string {
	return fmt.Sprintf(commitEachRow+"DELETE { GRAPH <%[1]s> { ?s ?p ?o } } WHERE { GRAPH <%[1]s> { ?s ?p ?o } FILTER NOT EXISTS { GRAPH <%[2]s> { ?s ?p ?o } } }",
		name, staging(name))
}
