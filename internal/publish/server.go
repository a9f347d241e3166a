package publish

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/wikitab/wikitab/internal/web"
)

const maxReply = 64 << 20

// server is a sink that speaks HTTP.
type server struct {
	*web.Client
	address       *url.URL
	lane          *web.Lane
	authorization string
}

// newServer makes a client that goes to no address but the given ones: a redirect would take the login and the data along.
func (j *job) newServer(others ...*url.URL) (*server, error) {
	address, err := web.ParseURL(j.Address)
	if err != nil {
		return nil, err
	}
	policy := j.Policy
	policy.Timeout = cmp.Or(policy.Timeout, 30*time.Minute) // one request may copy a whole graph
	client := &web.Client{UserAgent: j.UserAgent, Policy: policy, Notify: j.Notify, Admit: func(to *url.URL) error {
		if !slices.ContainsFunc(append(others, address), func(given *url.URL) bool { return given.Scheme == to.Scheme && given.Host == to.Host }) {
			return redirected(to)
		}
		return nil
	}}
	return &server{Client: client, address: address, lane: web.NewLane(web.Pace{InFlight: 1, PerSecond: 1000})}, nil
}

func redirected(to *url.URL) error {
	return fmt.Errorf("the server redirects to %s://%s%s; if you trust that address, publish to it", to.Scheme, to.Host, to.EscapedPath())
}

// newJSONServer logs in unasked, as Neo4j and the search engines expect.
func (j *job) newJSONServer() (*server, error) {
	s, err := j.newServer()
	switch {
	case err != nil:
	case j.User != "":
		s.authorization = "Basic " + j.basicLogin()
	case j.APIKey() != "":
		s.authorization = "ApiKey " + j.APIKey()
	}
	return s, err
}

// request follows no redirect at all, since a write may come out of one as a read that succeeds.
func (s *server) request(method string, address *url.URL, contentType string, body []byte) web.Request {
	header := http.Header{"Accept": {"application/json, */*;q=0.1"}}
	if body != nil {
		header.Set("Content-Type", contentType)
	}
	if s.authorization != "" {
		header.Set("Authorization", s.authorization)
	}
	return web.Request{URL: address, Method: method, Body: body, Header: header, Lane: s.lane, Limit: maxReply, Follow: redirected}
}

// send gives the reply to a request that succeeded.
func (s *server) send(ctx context.Context, request web.Request) (*web.Reply, error) {
	reply, err := s.Do(ctx, request)
	if err == nil && reply.Status/100 != 2 {
		return nil, reply.Err()
	}
	return reply, err
}

// ask sends a request whose reply is JSON.
func ask[Answer any](ctx context.Context, s *server, request web.Request) (answer Answer, err error) {
	reply, err := s.send(ctx, request)
	if err == nil && json.Unmarshal(reply.Body, &answer) != nil {
		err = s.foreign()
	}
	return answer, err
}

func (s *server) foreign() error {
	return fmt.Errorf("%s does not answer as this kind of store does; check the address", s.address.Host)
}
