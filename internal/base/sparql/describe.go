package sparql

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// largestBatch is how many subjects one query names.
const largestBatch = 200

// Describe gives all triples that have one of the subjects and one of the predicates, which must be valid IRIs.
// It asks in batches, and halves one that is too much for the server. Progress hears how many subjects are done.
func (c *Client) Describe(ctx context.Context, subjects, predicates []rdf.IRI, progress func(done int)) ([]rdf.Triple, error) {
	var triples []rdf.Triple
	// Given the predicates as IRIs, Virtuoso reads all their triples and not just the subjects', which takes it minutes.
	filter := fmt.Sprintf("FILTER(STR(?p) IN (%s))", joinIRIs(predicates, `"%s"`, ", "))
	for done, size := 0, largestBatch; done < len(subjects); {
		batch := subjects[done:min(done+size, len(subjects))]
		where := fmt.Sprintf("VALUES ?s { %s } ?s ?p ?o %s", joinIRIs(batch, "<%s>", " "), filter)
		rows, err := c.selectCounted(ctx, where)
		if errors.Is(err, ErrIncomplete) && len(batch) > 1 {
			size = len(batch) / 2
			continue
		} else if err != nil {
			return nil, err
		}
		for _, row := range rows {
			triples = append(triples, rdf.Triple{Subject: row["s"], Predicate: rdf.IRI(row["p"].Value), Object: row["o"]})
		}
		done += len(batch)
		progress(done)
	}
	return triples, nil
}

// selectCounted holds a pattern's rows against the server's own count, since not every server says that it has a row cap.
func (c *Client) selectCounted(ctx context.Context, where string) ([]Row, error) {
	rows, err := c.Select(ctx, "SELECT ?s ?p ?o WHERE { "+where+" }")
	if err != nil {
		return nil, err
	}
	count, err := c.count(ctx, "SELECT (COUNT(*) AS ?wikitabCount) WHERE { "+where+" }", "wikitabCount")
	if err == nil && count > len(rows) {
		err = c.incomplete(fmt.Sprintf("it counts %d rows but sent %d", count, len(rows)))
	}
	return rows, err
}

func joinIRIs(iris []rdf.IRI, form, between string) string {
	written := make([]string, len(iris))
	for i, iri := range iris {
		written[i] = fmt.Sprintf(form, iri)
	}
	return strings.Join(written, between)
}
