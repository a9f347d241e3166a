package publish

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
)

const (
	virtuosoGraphs = "/sparql-graph-crud"
	// Virtuoso refuses a COPY whose log is too long, and commits half of one that reaches its time limit.
	// So many triples, old and new together, stay far from both.
	mostCopied = 200_000
	// Virtuoso refuses to delete more triples at once than its MaxVectorSize, by default a million.
	mostPruned    = 500_000
	fewestPruned  = 4000
	logTooLong    = "SR325"
	commitEachRow = "DEFINE sql:log-enable 3 "
)

// swapInVirtuoso replaces a large graph in two steps. Wherever it stops, the graph has all the old triples or all the new.
func (s *graphStore) swapInVirtuoso(ctx context.Context, sorted *tripleFile, g graph, staged int, atOnce string) error {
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
	s.notify(fmt.Sprintf("<%s> is too large for one of Virtuoso's transactions, "+
		"so the new triples are added before the old ones are removed.", g.Name))
	// An ADD would meet the time limit too.
	err = s.send(ctx, sorted, []graph{g}, "Adding")
	if err != nil || old == 0 {
		return err
	}
	return s.prune(ctx, g.Name, staged)
}

// prune removes the old triples in portions, which shrink whenever one meets Virtuoso's time limit.
func (s *graphStore) prune(ctx context.Context, name rdf.IRI, staged int) error {
	var cut error
	for before, portion := -1, mostPruned; ; {
		left, err := s.queries.CountTriples(ctx, name)
		switch {
		case err != nil:
			return err
		case left <= staged, left == before && cut == nil:
			return nil
		case cut != nil && portion > fewestPruned:
			portion /= 5
		case left == before:
			return fmt.Errorf("the new triples are in, but removing the old ones "+
				"needs a higher MaxQueryExecutionTime, or --virtuoso-files: %w", cut)
		}
		before = left
		s.progress("Removing the old triples", 0, 0)
		cut = s.updates.Update(ctx, pruneUpdate(name, portion))
		if cut != nil && !errors.Is(cut, sparql.ErrIncomplete) {
			return cut
		}
	}
}

// pruneUpdate removes from a graph some of what its staging graph lacks.
func pruneUpdate(name rdf.IRI, most int) string {
	return fmt.Sprintf(commitEachRow+"DELETE { GRAPH <%[1]s> { ?s ?p ?o } } WHERE { { SELECT ?s ?p ?o WHERE { "+
		"GRAPH <%[1]s> { ?s ?p ?o } FILTER NOT EXISTS { GRAPH <%[2]s> { ?s ?p ?o } } } LIMIT %[3]d } }", name, staging(name), most)
}
