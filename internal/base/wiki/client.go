package wiki

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wikitab/wikitab/internal/base/web"
)

// The errors after which no other page would fare better.
var (
	ErrRefused     = errors.New("the wiki refuses to serve this client")
	ErrUnreachable = errors.New("request after request has failed; check the connection and run the command again")
)

// ErrOffline is the error of whatever an offline client would have to ask for.
var ErrOffline = errors.New("it is not in the cache")

// giveUpAfter is how many requests may fail with no success in between.
const giveUpAfter = 5

// Config sets a client up. Only Chapter is required.
type Config struct {
	Chapter  Chapter
	BaseURL  string // replaces the chapter's Wikipedia; pages are under /wiki/ and the API is /w/api.php
	Contact  string
	Version  string
	CacheDir string
	Refresh  bool // revalidate whatever is cached
	AskAgain bool // ask for the pages that the cache remembers as missing
	Offline  bool // send no request, and use cached pages of any age
	HTTP     *http.Client
	Retry    web.Policy
	Notify   func(string)
}

// Client reads one wiki. It is safe for concurrent use.
type Client struct {
	config Config
	base   *url.URL
	web    *web.Client
	lanes  lanes
	cache  *Cache

	anonymous atomic.Int64 // requests to Wikimedia without a contact
	successes atomic.Int64
	failures  atomic.Int64 // since the last success
}

type lanes struct{ pages, api *web.Lane }

// Wikimedia sums its limits over all its sites, so all clients of a process share these.
var wikimediaLanes = sync.OnceValue(politeLanes)

func politeLanes() lanes {
	pages := web.NewLane(web.Pace{InFlight: 6, PerSecond: 10})
	return lanes{pages, pages.Beside(web.Pace{InFlight: 1, PerSecond: 3, Rest: 5 * time.Second})}
}

func lanesTo(base *url.URL) lanes {
	switch {
	case IsWikimedia(base):
		return wikimediaLanes()
	case web.IsLoopback(base):
		lane := web.NewLane(web.Pace{InFlight: 6, PerSecond: 2000})
		return lanes{lane, lane}
	default:
		return politeLanes()
	}
}

// ParseBase reads a wiki's address, which may also be that of its pages or its API.
func ParseBase(address string) (*url.URL, error) {
	base, err := web.ParseURL(address)
	if err != nil {
		return nil, fmt.Errorf("--wiki: %w", err)
	}
	path := strings.TrimRight(base.Path, "/")
	base.Path, base.RawPath, base.RawQuery = strings.TrimSuffix(strings.TrimSuffix(path, "/w/api.php"), "/wiki"), "", ""
	return base, nil
}

// NewClient checks the configuration. It opens no connection.
func NewClient(config Config) (*Client, error) {
	base, err := ParseBase(cmp.Or(config.BaseURL, "https://"+config.Chapter.Host()))
	if err != nil {
		return nil, err
	}
	if config.Contact != "" {
		// An earlier version may have stored a form that Wikimedia takes for no contact at all.
		config.Contact, err = ParseContact(config.Contact)
		if err != nil && config.Notify != nil {
			config.Notify(fmt.Sprintf("Your contact is not used: %v. Change it with `wikitab config contact`.", err))
		}
	}
	client := &Client{
		config: config,
		base:   base,
		lanes:  lanesTo(base),
		cache:  &Cache{dir: config.CacheDir, refresh: config.Refresh, askAgain: config.AskAgain, notify: config.Notify},
	}
	policy := config.Retry
	policy.Timeout = cmp.Or(policy.Timeout, time.Minute)
	policy.Stall = cmp.Or(policy.Stall, 10*time.Second)
	client.web = client.newWeb(config.Contact, policy)
	return client, nil
}

// Web gives a client for another service of the same run. Only Wikimedia's services are told the contact,
// and their requests count against the same allowance.
func (c *Client) Web(service *url.URL, policy web.Policy) *web.Client {
	if IsWikimedia(service) {
		return c.newWeb(c.config.Contact, policy)
	}
	return c.newWeb("", policy)
}

func (c *Client) newWeb(contact string, policy web.Policy) *web.Client {
	return &web.Client{
		HTTP:      c.config.HTTP,
		UserAgent: UserAgent(c.config.Version, contact),
		Policy:    policy,
		Notify:    c.config.Notify,
		Admit:     c.admit,
	}
}

// Cache is where the client keeps what it has read.
func (c *Client) Cache() *Cache { return c.cache }

// Host is the wiki's host, with its port if it has one.
func (c *Client) Host() string { return c.base.Host }

// Concurrency is how many pages may be asked for at once.
func (c *Client) Concurrency() int { return c.lanes.pages.InFlight() }

// Anonymous tells whether the wiki is Wikimedia's and is read without a contact, within the Allowance.
func (c *Client) Anonymous() bool { return c.rationed(c.base) }

func (c *Client) rationed(address *url.URL) bool {
	return c.config.Contact == "" && IsWikimedia(address)
}

func (c *Client) admit(address *url.URL) error {
	if c.config.Offline {
		return ErrOffline
	}
	if c.rationed(address) && c.anonymous.Add(1) > Allowance {
		return ErrNeedContact
	}
	return nil
}

// CheckAllowance returns ErrNeedContact if reading the pages would take more requests than are left without one.
func (c *Client) CheckAllowance(titles []string) error {
	if !c.Anonymous() || c.config.Offline {
		return nil
	}
	requests := c.anonymous.Load()
	for _, title := range titles {
		key := c.pageKey(title)
		if c.cache.fresh(pageEntry, key) || c.cache.knowsMissing(key) {
			continue
		}
		requests++
		if requests > Allowance {
			return ErrNeedContact
		}
	}
	return nil
}

// address is a place in the wiki, given as an escaped path and query.
func (c *Client) address(rest string) (*url.URL, error) { return url.Parse(c.base.String() + rest) }

// do sends a request, and tells a wiki that is down or shut from one page's trouble.
func (c *Client) do(ctx context.Context, request web.Request) (*web.Reply, error) {
	request.Follow = func(to *url.URL) error { return checkRedirect(request.URL, to) }
	successes := c.successes.Load()
	reply, err := c.web.Do(ctx, request)
	if err != nil {
		// Bad pages end late and together; they say nothing of the wiki if others came through meanwhile.
		if errors.Is(err, web.ErrUnavailable) && c.successes.Load() == successes && c.failures.Add(1) >= giveUpAfter {
			return nil, fmt.Errorf("%w; %w", err, ErrUnreachable)
		}
		return nil, err
	}
	c.successes.Add(1)
	c.failures.Store(0)
	if reply.Status == http.StatusForbidden || reply.Status == http.StatusUnauthorized {
		if c.Anonymous() {
			return nil, fmt.Errorf("%w (%w); a contact may help: see `wikitab config contact`", ErrRefused, reply.Err())
		}
		return nil, fmt.Errorf("%w (%w)", ErrRefused, reply.Err())
	}
	return reply, nil
}

// checkRedirect keeps a request on its wiki: "it:Roma" leads to a page that this chapter's IRIs do not name.
// A Wikipedia may move as a whole, as be-x-old did.
func checkRedirect(from, to *url.URL) error {
	if strings.EqualFold(from.Hostname(), to.Hostname()) || IsWikimedia(from) && IsWikimedia(to) && from.Path == to.Path {
		return nil
	}
	return fmt.Errorf("%s redirects to another wiki, %q; name that one with --chapter or --wiki", from.Host, to.Host)
}
