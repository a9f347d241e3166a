// Package web makes HTTP requests politely: paced, retried within bounds, and paused when a server asks.
package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

const (
	maxRedirects = 5
	maxTimeouts  = 2 // of one request; each has cost the server and the user the whole time limit
)

// Client is safe for concurrent use. Its fields must not change after the first request.
type Client struct {
	HTTP      *http.Client // nil means a client shared by the process
	UserAgent string
	Policy    Policy
	Notify    func(string) // hears of waits; may be nil
	// Admit, if set, may refuse each request before it is sent, retries and redirects included.
	Admit func(*url.URL) error

	answered atomic.Bool
}

// Request is a request that is safe to repeat.
type Request struct {
	URL    *url.URL
	Form   url.Values // if set, the request is a POST
	Method string     // if set, the request is sent so, with Body
	Body   []byte
	Header http.Header
	Lane   *Lane
	Limit  int    // most bytes of the body, after decompression
	Buffer []byte // storage to reuse for the body
	// Busy, if set, recognises a 200 that means "come back later".
	Busy func(*Reply) bool
	// Final, if set, recognises a refusal that the same request would only get again.
	Final func(*Reply) bool
	// Follow, if set, may refuse a redirect.
	Follow func(to *url.URL) error
}

// Reply is a response, read whole.
type Reply struct {
	URL    *url.URL // after redirects
	Status int
	Header http.Header
	Body   []byte
}

// brokenError is a try that ended without a whole reply.
type brokenError struct{ error }

// Do sends the request until it gets a reply that trying again would not change, whatever its status.
func (c *Client) Do(ctx context.Context, request Request) (*Reply, error) {
	timeouts := 0
	for tries := 1; ; tries++ {
		policy := c.Policy.withDefaults()
		reply, err := c.follow(ctx, request)
		broken, isBroken := errors.AsType[brokenError](err)
		paused := false
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case isBroken:
			err = broken.error
			// A server that has never answered is more likely absent than having a bad moment.
			// One whose reply breaks off is there, and has not asked for a pause.
			if !c.answered.Load() || errors.Is(err, errBrokeOff) {
				policy = policy.hasty()
			}
			if errors.Is(err, ErrTimeout) {
				timeouts++
			}
		case err != nil:
			return nil, err
		case request.Final != nil && request.Final(reply):
			return reply, nil
		case request.asksForPause(reply):
			err, paused = reply.Err(), true
			c.pause(request, reply, policy, tries)
		case reply.Status == http.StatusBadGateway || reply.Status == http.StatusGatewayTimeout:
			err = reply.Err()
		default:
			return reply, nil
		}
		if tries >= policy.Attempts || timeouts >= maxTimeouts {
			return nil, unavailable(request, err)
		}
		if !paused {
			if err := c.backOff(ctx, request, policy.backoff(tries), err); err != nil {
				return nil, err
			}
		}
	}
}

// Again waits before the next try of a request whose reply refused a part of the work for now. It fails once the tries are used up.
func (c *Client) Again(ctx context.Context, request Request, tries int, cause error) error {
	policy := c.Policy.withDefaults()
	if tries >= policy.Attempts {
		return unavailable(request, cause)
	}
	return c.backOff(ctx, request, policy.backoff(tries), cause)
}

func unavailable(request Request, cause error) error {
	return fmt.Errorf("%s is %w: %w", request.URL.Host, ErrUnavailable, cause)
}

func (r Request) asksForPause(reply *Reply) bool {
	return reply.Status == http.StatusTooManyRequests || reply.Status == http.StatusServiceUnavailable ||
		reply.Status == http.StatusOK && r.Busy != nil && r.Busy(reply)
}

// pause stops every worker of the request's lane.
func (c *Client) pause(request Request, reply *Reply, policy Policy, tries int) {
	delay, told := retryAfter(reply.Header)
	switch {
	case !told:
		delay = policy.backoff(tries)
	case reply.Status == http.StatusOK: // MediaWiki wants 5 s after a lag, whatever the header says
		delay = max(delay, policy.Delay)
	}
	if request.Lane.pause.extend(delay) && delay <= policy.MaxWait {
		c.announce(request.URL.Host+" is busy", delay)
	}
}

func (c *Client) backOff(ctx context.Context, request Request, delay time.Duration, cause error) error {
	c.announce(fmt.Sprintf("A request to %s failed (%v)", request.URL.Host, cause), delay)
	return sleep(ctx, delay)
}

// announce explains a wait that is long enough to be noticed.
func (c *Client) announce(reason string, delay time.Duration) {
	if c.Notify != nil && delay >= time.Second {
		c.Notify(fmt.Sprintf("%s; waiting %s before trying again.", reason, delay.Round(time.Second)))
	}
}

// follow handles redirects itself: net/http would neither pace them nor keep a POST's form.
func (c *Client) follow(ctx context.Context, request Request) (*Reply, error) {
	for range maxRedirects + 1 {
		reply, err := c.send(ctx, request)
		if err != nil {
			return nil, err
		}
		location := reply.Header.Get("Location")
		if reply.Status/100 != 3 || reply.Status == http.StatusNotModified || location == "" {
			return reply, nil
		}
		to, err := request.URL.Parse(location)
		if err != nil {
			return nil, fmt.Errorf("%s redirects to %q, which is not an address", request.URL.Host, location)
		}
		if request.Follow != nil {
			if err := request.Follow(to); err != nil {
				return nil, err
			}
		}
		if reply.Status == http.StatusSeeOther {
			request.Form, request.Method, request.Body = nil, "", nil
		}
		request.URL = to
	}
	return nil, fmt.Errorf("%s redirects more than %d times", request.URL.Host, maxRedirects)
}

func (c *Client) send(ctx context.Context, request Request) (*Reply, error) {
	policy := c.Policy.withDefaults()
	leave, err := request.Lane.enter(ctx, policy.MaxWait)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", request.URL.Host, err)
	}
	defer leave()
	if c.Admit != nil {
		if err := c.Admit(request.URL); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, policy.Timeout, ErrTimeout)
	defer cancel()
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	outgoing, err := request.outgoing(ctx)
	if err != nil {
		return nil, err
	}
	outgoing.Header.Set("User-Agent", c.UserAgent)

	client := *cmp.Or(c.HTTP, sharedClient())
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(outgoing)
	if err != nil {
		return nil, broke(ctx, err, policy)
	}
	defer func() { _ = response.Body.Close() }()
	c.answered.Store(true)
	var content io.Reader = response.Body
	if policy.Stall > 0 {
		timer := time.AfterFunc(policy.Stall, func() { abort(errStalled) })
		defer timer.Stop()
		content = onProgress(content, func() { timer.Reset(policy.Stall) })
	}
	body, err := buffer.ReadAll(content, request.Buffer, response.ContentLength, request.Limit)
	if buffer.IsTooLarge(err) {
		return nil, err
	}
	if err != nil {
		return nil, broke(ctx, fmt.Errorf("%w: %w", errBrokeOff, cmp.Or(context.Cause(ctx), err)), policy)
	}
	return &Reply{URL: request.URL, Status: response.StatusCode, Header: response.Header, Body: body}, nil
}

// outgoing leaves Accept-Encoding unset, so that net/http asks for gzip and decodes it.
func (r Request) outgoing(ctx context.Context) (*http.Request, error) {
	method, body := cmp.Or(r.Method, http.MethodGet), r.Body
	if r.Form != nil {
		method, body = http.MethodPost, []byte(r.Form.Encode())
	}
	// A bytes.Reader gives a Content-Length. Virtuoso takes a chunked body for an empty one.
	request, err := http.NewRequestWithContext(ctx, method, r.URL.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, r.Header)
	if r.Form != nil {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return request, nil
}

// broke marks a failure as worth another try. A timeout loses its identity, lest it pass for the caller's own.
func broke(try context.Context, err error, policy Policy) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err // without the address, which may hold a whole query
	}
	switch {
	case errors.Is(context.Cause(try), ErrTimeout):
		err = fmt.Errorf("%w (the limit is %s)", ErrTimeout, policy.Timeout)
	case errors.Is(err, context.DeadlineExceeded):
		err = errors.New("the connection timed out")
	}
	return brokenError{err}
}
