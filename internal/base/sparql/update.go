package sparql

import (
	"context"
	"fmt"
	"net/url"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
)

// Update runs an update, which must be safe to repeat.
func (c *Client) Update(ctx context.Context, update string) error {
	reply, err := c.web.Do(ctx, web.Request{URL: c.endpoint, Form: url.Values{"update": {update}}, Lane: c.lane, Limit: maxReply})
	if err != nil {
		return err
	}
	return c.check(reply)
}

// CountTriples says how many triples a graph holds. Its name must be a valid IRI.
func (c *Client) CountTriples(ctx context.Context, graph rdf.IRI) (int, error) {
	rows, err := c.Select(ctx, fmt.Sprintf("SELECT (COUNT(*) AS ?n) WHERE { GRAPH <%s> { ?s ?p ?o } }", graph))
	if err != nil || len(rows) == 0 {
		return 0, err
	}
	count, err := strconv.Atoi(rows[0]["n"].Value)
	if err != nil {
		return 0, c.notSPARQL()
	}
	return count, nil
}
