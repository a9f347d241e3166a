package source

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// Options says where and how pages are fetched. The zero value reads the public services, without a cache.
type Options struct {
	Endpoint string // replaces the chapter's SPARQL endpoint, and rules out every fallback
	Wiki     string // replaces the chapter's Wikipedia
	Contact  string
	CacheDir string
	Store    string // the file that holds the datasets
	Version  string // the program's, for the User-Agent
	Refresh  bool   // revalidate cached pages, and ask for listings again
	AskAgain bool   // ask for the pages that the cache remembers as missing; other failures are never cached
	Offline  bool   // send no request, and use cached pages of any age

	NoEvidence bool // the endpoint is not asked what it knows of the pages

	Titles        []string // the selection's titles, if already collected
	WikidataClass string   // the topic's item, such as Q11424, for the last fallback
	Public        Endpoints
	// FindTopic checks the name of a class, as Ontology.Topic does. If it is nil, the built-in ontology decides.
	FindTopic func(name string) (topic, wikidata string, err error)

	// Consent decides on the servers and paths that a settings file names; those given here need none.
	// If it is nil, a file may name no server and no list outside its folder, but any saved pages.
	Consent *consent.Gate

	Remote Remote // has the archives that a selection names, in place of this machine; may be nil

	HTTP  *http.Client
	Retry web.Policy

	Notify   func(string)        // hears notices in plain words, one call at a time, from any goroutine
	Progress func(found int)     // hears the number of titles now and then while they are collected
	Indexing func(share float64) // hears how far a first pass over archives is, one call at a time, from any goroutine
}

// Open collects the list of a selection's documents. With saved pages alone it opens no connection.
func Open(ctx context.Context, chosen selection.Selection, options Options) (*Source, error) {
	all, _, err := OpenSample(ctx, chosen, options, 0, 0)
	return all, err
}

// OpenSample is Open for a random sample of a size, or for all if that is 0 or covers them. It also gives the number of all.
// Only the sample counts towards the need for a contact.
func OpenSample(ctx context.Context, chosen selection.Selection, options Options, size int, seed uint64) (*Source, int, error) {
	c, err := newCollector(chosen, options)
	if err != nil {
		return nil, 0, err
	}
	if size > 0 && len(c.Files) > 0 {
		return nil, 0, errors.New("files are only read through, so no sample of them can be drawn")
	}
	open := c.openLive
	switch {
	case len(c.Files) > 0:
		open = c.openFiles
	case len(c.Datasets) > 0:
		open = c.openDatasets
	case options.Remote != nil:
		open = c.openRemote
	case len(c.Pages) > 0:
		open = c.openSaved
	}
	list := &Source{}
	if list.list, err = open(ctx); err != nil {
		return nil, 0, err
	}
	hasEndpoint := c.Topic != "" || c.Where != "" || options.Endpoint != "" && len(c.Datasets)+len(c.Files) == 0
	if hasEndpoint && !options.NoEvidence {
		list.endpoint = c
	}
	all := list.Len()
	if size > 0 && size < all {
		list = list.Sample(size, seed)
	}
	if saved, ok := list.list.(savedList); ok {
		if entry, ok := saved.unseenBreak(); ok {
			c.options.Notify(saved.name(entry) + ": " + entry.Detail)
		}
	} else if list.Live() {
		if err := c.client.CheckAllowance(list.Titles()); err != nil {
			return nil, 0, err
		}
	}
	return list, all, nil
}

// Count gives the size of a selection without downloading a page. For a class or a pattern it is the
// endpoint's own count, which can include a few resources that are not pages.
func Count(ctx context.Context, chosen selection.Selection, options Options) (int, error) {
	c, err := newCollector(chosen, options)
	if err != nil {
		return 0, err
	}
	count, err := c.count(ctx)
	if c.Limit > 0 {
		count = min(count, c.Limit)
	}
	if errors.Is(err, ErrEmpty) {
		return count, nil
	}
	return count, err
}

func newCollector(chosen selection.Selection, options Options) (*collector, error) {
	chosen, err := chosen.Resolve()
	if err != nil {
		return nil, err
	}
	return collectorOf(chosen, options)
}

// collectorOf takes a selection as it is.
func collectorOf(chosen selection.Selection, options Options) (_ *collector, err error) {
	needsWiki := chosen.ByTitle() && len(chosen.Pages) == 0 || chosen.Category != ""
	if base, err := wiki.ParseBase(options.Wiki); err == nil && needsWiki && web.LacksKey(base) {
		return nil, fmt.Errorf("the wiki %s was saved without its key; give its whole address with --wiki", web.WithoutLogin(options.Wiki))
	}
	options.Notify = oneAtATime(options.Notify)
	c := &collector{Selection: chosen, options: options}
	if chosen.ByTitle() || options.Endpoint != "" {
		c.client, err = WikiClient(c.Chapter, options)
	}
	return c, err
}

// WikiClient makes the client of a chapter's wiki, or of the one that the options name.
func WikiClient(chapter wiki.Chapter, options Options) (*wiki.Client, error) {
	return wiki.NewClient(wiki.Config{
		Chapter: chapter, BaseURL: options.Wiki, Contact: options.Contact, Version: options.Version, CacheDir: options.CacheDir,
		Refresh: options.Refresh, AskAgain: options.AskAgain, Offline: options.Offline,
		HTTP: options.HTTP, Retry: options.Retry, Notify: options.Notify,
	})
}

func oneAtATime(notify func(string)) func(string) {
	var mu sync.Mutex
	return func(notice string) {
		mu.Lock()
		defer mu.Unlock()
		if notify != nil {
			notify(notice)
		}
	}
}

func (c *collector) openLive(ctx context.Context) (list, error) {
	titles, err := c.titles(ctx, c.Limit)
	return liveList{c.client, c.Chapter, titles}, err
}
