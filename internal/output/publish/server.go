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

	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/sink"
)

const (
	maxReply       = 64 << 20
	longestRefusal = 500 // of a server's own words, in an error
)

// server is a sink that speaks HTTP.
type server struct {
	*web.Client
	address *url.URL
	lane    *web.Lane
}

// newServer makes a client that goes to no address but the given ones: a redirect would take the login and the data along.
func (j *job) newServer(others ...*url.URL) (*server, error) {
	address, err := web.ParseURL(j.Address)
	if err != nil {
		return nil, err
	}
	policy := j.Policy
	policy.Timeout = cmp.Or(policy.Timeout, 30*time.Minute) // one request may copy a whole graph
	sender, err := j.httpClient()
	if err != nil {
		return nil, err
	}
	admit := func(to *url.URL) error {
		isSame := func(given *url.URL) bool { return given.Scheme == to.Scheme && given.Host == to.Host }
		if !isSame(address) && !slices.ContainsFunc(others, isSame) {
			return redirected(to)
		}
		return nil
	}
	client := &web.Client{HTTP: sender, UserAgent: j.UserAgent, Policy: policy, Notify: j.Notify, Admit: admit}
	return &server{Client: client, address: address, lane: web.NewLane(web.Pace{InFlight: 1, PerSecond: 1000})}, nil
}

func redirected(to *url.URL) error {
	path := web.HidePathKeys(to.EscapedPath())
	return fmt.Errorf("the server redirects to %s://%s%s; if you trust that address, publish to it", to.Scheme, to.Host, path)
}

// httpClient logs in to any server, so its requests must not follow redirects. A SPARQL store says how it wants a
// password; the others expect it unasked.
func (j *job) httpClient() (*http.Client, error) {
	transport, err := web.Transport(j.CAFile)
	if err != nil {
		return nil, fmt.Errorf("ca-file: %w", err)
	}
	scheme, token := j.Token()
	switch {
	case j.User != "" && j.Kind == sink.SPARQL:
		return web.WithLogin(transport, j.User, j.password), nil
	case j.User != "":
		transport = authorized{transport, "Basic " + j.basicLogin()}
	case token != "":
		transport = authorized{transport, scheme + " " + token}
	}
	return &http.Client{Transport: transport}, nil
}

// authorized gives each request an Authorization header.
type authorized struct {
	next   http.RoundTripper
	header string
}

func (a authorized) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", a.header)
	return a.next.RoundTrip(request)
}

// request follows no redirect at all, since a write may come out of one as a read that succeeds.
func (s *server) request(method string, address *url.URL, contentType string, body []byte) web.Request {
	header := http.Header{"Accept": {"application/json, */*;q=0.1"}}
	if body != nil {
		header.Set("Content-Type", contentType)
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
