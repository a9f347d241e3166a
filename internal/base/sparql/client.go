// Package sparql asks a SPARQL endpoint, and never takes a partial reply for a whole one.
package sparql

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
)

const (
	maxReply   = 128 << 20
	longestGet = 2000 // bytes of query string that every proxy lets through
)

// ErrIncomplete marks a reply that the server cut short, or a query that was too much for it.
var ErrIncomplete = errors.New("the reply is incomplete")

// Cache keeps the pages of a listing, so that an interrupted one can go on.
type Cache interface {
	Listing(key string) ([]byte, bool)
	SaveListing(key string, data []byte)
	ForgetListing(key string)
}

// Client asks one endpoint, one query at a time. A refusal is a *web.StatusError.
type Client struct {
	endpoint *url.URL
	web      *web.Client
	lane     *web.Lane
}

// NewClient makes a client. It opens no connection.
func NewClient(endpoint *url.URL, client *web.Client) *Client {
	pace := web.Pace{InFlight: 1, PerSecond: 10}
	if web.IsLoopback(endpoint) {
		pace.PerSecond = 2000
	}
	return &Client{endpoint: endpoint, web: client, lane: web.NewLane(pace)}
}

// Host is the endpoint's host, for messages.
func (c *Client) Host() string { return c.endpoint.Host }

// Row gives the term of each bound variable.
type Row map[string]rdf.Term

type results struct {
	Boolean *bool `json:"boolean"`
	Results *struct {
		Bindings []map[string]binding `json:"bindings"`
	} `json:"results"`
}

type binding struct {
	Type     string  `json:"type"`
	Value    string  `json:"value"`
	Datatype rdf.IRI `json:"datatype"`
	Language string  `json:"xml:lang"`
}

func (b binding) term() rdf.Term {
	switch b.Type {
	case "uri":
		return rdf.IRI(b.Value).Term()
	case "bnode":
		return rdf.Term{Kind: rdf.Blank, Value: b.Value}
	default: // "literal", and Virtuoso's "typed-literal"
		return rdf.Term{Kind: rdf.Literal, Value: b.Value, Datatype: b.Datatype, Language: b.Language}
	}
}

// Ask runs an ASK query.
func (c *Client) Ask(ctx context.Context, query string) (bool, error) {
	found, _, err := c.run(ctx, query)
	if err != nil {
		return false, err
	}
	if found.Boolean == nil { // old Virtuosos answer with one row or none
		return len(found.Results.Bindings) > 0, nil
	}
	return *found.Boolean, nil
}

// Select runs a SELECT query. Reaching the server's row cap is ErrIncomplete; List pages past it.
func (c *Client) Select(ctx context.Context, query string) ([]Row, error) {
	rows, capped, err := c.selectSome(ctx, query)
	if capped {
		return nil, c.incomplete(fmt.Sprintf("it stops at the server's cap of %d rows", len(rows)))
	}
	return rows, err
}

func (c *Client) selectSome(ctx context.Context, query string) (rows []Row, capped bool, err error) {
	found, header, err := c.run(ctx, query)
	if err != nil {
		return nil, false, err
	}
	if found.Results == nil {
		return nil, false, c.notSPARQL()
	}
	rows = make([]Row, len(found.Results.Bindings))
	for i, bindings := range found.Results.Bindings {
		rows[i] = make(Row, len(bindings))
		for name, binding := range bindings {
			rows[i][name] = binding.term()
		}
	}
	return rows, header.Get("X-SPARQL-MaxRows") != "", nil
}

func (c *Client) run(ctx context.Context, query string) (results, http.Header, error) {
	reply, err := c.web.Do(ctx, c.request(query))
	if errors.Is(err, web.ErrTimeout) {
		return results{}, nil, fmt.Errorf("%w: %w", errTimeout, err)
	}
	if err != nil {
		return results{}, nil, err
	}
	if err := c.check(reply); err != nil {
		return results{}, nil, err
	}
	body := bytes.TrimSpace(reply.Body)
	if len(body) > 0 && body[0] != '{' {
		return results{}, nil, c.notSPARQL()
	}
	var found results
	if err := json.Unmarshal(body, &found); err != nil {
		if bytes.Contains(body, []byte(blazegraphTimeout)) { // its stack trace follows the rows
			return results{}, nil, c.timedOut("")
		}
		return results{}, nil, c.incomplete("its JSON breaks off")
	}
	if found.Boolean == nil && (found.Results == nil || found.Results.Bindings == nil) {
		return results{}, nil, c.notSPARQL()
	}
	return found, reply.Header, nil
}

func (c *Client) request(query string) web.Request {
	address := *c.endpoint
	request := web.Request{
		URL:    &address,
		Header: http.Header{"Accept": {"application/sparql-results+json"}},
		Lane:   c.lane,
		Limit:  maxReply,
		Final:  tooSlow(),
	}
	form := address.Query() // such as default-graph-uri
	form.Set("query", query)
	address.RawQuery = form.Encode()
	if len(address.RawQuery) > longestGet {
		address.RawQuery, request.Form = "", form
	}
	return request
}

func (c *Client) incomplete(why string) error {
	return fmt.Errorf("%s: %w: %s", c.endpoint.Host, ErrIncomplete, why)
}

func (c *Client) notSPARQL() error {
	return fmt.Errorf("%s does not answer as a SPARQL endpoint does; the address usually ends in /sparql",
		web.WithoutLogin(c.endpoint.String()))
}

// Update runs an update, which must be safe to repeat.
func (c *Client) Update(ctx context.Context, update string) error {
	reply, err := c.web.Do(ctx, web.Request{URL: c.endpoint, Form: url.Values{"update": {update}}, Lane: c.lane, Limit: maxReply})
	if err != nil {
		return err
	}
	return c.check(reply)
}
