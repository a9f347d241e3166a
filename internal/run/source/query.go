package source

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// maxCachedTitles bounds the memory for a queryResult's JSON. The pages of a longer listing are cached all the same.
const maxCachedTitles = 500_000

// queryResult is cached whole, so that repeating a selection takes neither a probe nor a count.
type queryResult struct {
	Titles []string `json:"titles"`
	Notice string   `json:"notice,omitempty"`
}

const unfairNotice = "The endpoint had no time to draw a fair sample, so these are the first pages that it found."

// queryTitles lists the pages of a class or a pattern.
func (c *collector) queryTitles(ctx context.Context, limit int) ([]string, error) {
	cache := c.client.Cache()
	key := fmt.Sprintf("pages %q %q %q %q %q %d",
		c.options.Endpoint, c.options.Public, c.Chapter, c.where(), c.options.WikidataClass, limit)
	var result queryResult
	if data, ok := cache.Listing(key); ok && json.Unmarshal(data, &result) == nil {
		if result.Notice != "" {
			c.options.Notify(result.Notice)
		}
		return result.Titles, nil
	}
	var unfair bool
	notice, err := c.follow(ctx, func(r route, client *sparql.Client) (err error) {
		unfair = false
		listing := sparql.Listing{
			Pattern: r.pattern, Wanted: limit, Cache: cache, Progress: c.options.Progress,
			Unfair: func() { unfair = true },
		}
		result.Titles, err = c.listPages(ctx, client, listing)
		return err
	})
	if err != nil {
		return nil, err
	}
	result.Notice = notice
	if unfair {
		c.options.Notify(unfairNotice)
		result.Notice = strings.TrimSpace(notice + " " + unfairNotice)
	}
	if len(result.Titles) > maxCachedTitles {
		return result.Titles, nil
	}
	data, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	cache.SaveListing(key, data)
	return result.Titles, nil
}

func (c *collector) listPages(ctx context.Context, client *sparql.Client, listing sparql.Listing) ([]string, error) {
	list := &titleList{limit: listing.Wanted}
	foreign, example := 0, ""
	for iri, err := range client.List(ctx, listing) {
		if err != nil {
			return nil, c.queryFailed(err)
		}
		page, err := wiki.ParseName(iri)
		switch {
		case err != nil || page.Chapter != c.Chapter:
			foreign, example = foreign+1, iri
		case strings.Contains(iri, "__"): // a part of a page, such as X__CareerStation__1
		case !list.add(page.Title):
			return list.titles, nil
		}
	}
	switch {
	case len(list.titles) == 0 && foreign > 0:
		return nil, fmt.Errorf("%w: the results, such as %q, are not under %s; check --chapter",
			ErrEmpty, example, c.Chapter.Resources())
	case len(list.titles) == 0:
		return nil, c.noMatch(client)
	case foreign > 0:
		c.options.Notify(fmt.Sprintf("Results that are not pages of the %s Wikipedia were left out: %d, such as %q.",
			c.Chapter, foreign, example))
	}
	return list.titles, nil
}

func (c *collector) queryCount(ctx context.Context) (count int, err error) {
	_, err = c.follow(ctx, func(r route, client *sparql.Client) (err error) {
		if count, err = client.Count(ctx, r.pattern); err != nil {
			return c.queryFailed(err)
		}
		if count == 0 {
			return c.noMatch(client)
		}
		return nil
	})
	return count, err
}

func (c *collector) noMatch(client *sparql.Client) error {
	if c.Topic != "" {
		return fmt.Errorf("%w: %s knows no %s in the %s Wikipedia", ErrEmpty, client.Host(), c.Topic, c.Chapter)
	}
	return fmt.Errorf("%w: on %s the pattern binds ?s to no page of the %s Wikipedia", ErrEmpty, client.Host(), c.Chapter)
}

func (c *collector) queryFailed(err error) error {
	if refusal, ok := errors.AsType[*web.StatusError](err); ok && refusal.Status == http.StatusBadRequest && c.Where != "" {
		return fmt.Errorf("the --where pattern was not accepted: %w", err)
	}
	if errors.Is(err, sparql.ErrIncomplete) {
		return fmt.Errorf("cannot list the pages: %w; try again later, or narrow the selection", err)
	}
	return fmt.Errorf("cannot list the pages: %w", err)
}
