package wiki

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// Summary is what a wiki says of the article that a name leads to. A look-up fills in only its own fields.
type Summary struct {
	Title            string // after redirects; "" if the name leads to no article
	Length           int    // of its source, in bytes
	IsDisambiguation bool
	Item             string // its Wikidata id
	Links            []string
	Abstract         string
}

// Resolve finds the articles that names lead to, with their length, their id, and whether they are disambiguation pages.
func (c *Client) Resolve(ctx context.Context, names []string) (map[string]Summary, error) {
	// The template is for a wiki that lacks the extension which sets the page property.
	return c.lookUp(ctx, names, url.Values{
		"prop": {"info|pageprops|templates"}, "ppprop": {"disambiguation|wikibase_item"},
		"tltemplates": {"Template:Disambiguation"}, "tllimit": {"max"},
	})
}

// Links finds the titles that articles link to.
func (c *Client) Links(ctx context.Context, titles []string) (map[string]Summary, error) {
	return c.lookUp(ctx, titles, url.Values{"prop": {"links"}, "plnamespace": {"0"}, "pllimit": {"max"}})
}

// Abstracts finds the first words of articles. A wiki without the extension TextExtracts gives none.
func (c *Client) Abstracts(ctx context.Context, titles []string) (map[string]Summary, error) {
	return c.lookUp(ctx, titles, url.Values{
		"prop": {"extracts"}, "exintro": {"1"}, "explaintext": {"1"}, "exchars": {"1200"}, "exlimit": {"max"},
	})
}

// lookUp leaves out the names that lead to no article. The cache has an entry for each name, as batches seldom repeat.
func (c *Client) lookUp(ctx context.Context, names []string, props url.Values) (map[string]Summary, error) {
	key := func(name string) string { return c.apiKey(props) + " " + name }
	found := map[string]Summary{}
	var unknown []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if checkTitle(CleanTitle(name)) != nil { // the API would read a | as two names, and cut a name at #
			continue
		}
		var cached Summary
		data, isCached := c.cache.Listing(key(name))
		if isCached && json.Unmarshal(data, &cached) == nil {
			found[name] = cached
		} else {
			unknown = append(unknown, name)
		}
	}
	for len(unknown) > 0 {
		batch := unknown[:batchLength(unknown)]
		unknown = unknown[len(batch):]
		answers, err := c.askAbout(ctx, batch, props)
		if err != nil {
			return nil, fmt.Errorf("cannot look names up on %s: %w", c.Host(), err)
		}
		for name, summary := range answers {
			found[name] = summary
			data, _ := json.Marshal(summary) // it has only text and numbers
			c.cache.SaveListing(key(name), data)
		}
	}
	maps.DeleteFunc(found, func(_ string, s Summary) bool { return s.Title == "" })
	return found, nil
}

// batchLength is how many of the first names fit in one request.
func batchLength(names []string) int {
	const mostTitles, mostBytes = 50, 6000 // servers refuse an address of 8 KB
	size := 0
	for i, name := range names {
		size += len(url.QueryEscape(name + "|"))
		if i == mostTitles || i > 0 && size > mostBytes {
			return i
		}
	}
	return len(names)
}

// askAbout has an answer for each name, or fails.
func (c *Client) askAbout(ctx context.Context, names []string, props url.Values) (map[string]Summary, error) {
	titles := make([]string, len(names))
	for i, name := range names {
		titles[i] = CleanTitle(name)
	}
	query := url.Values{
		"action": {"query"}, "titles": {strings.Join(titles, "|")}, "redirects": {"1"},
		"format": {"json"}, "formatversion": {"2"}, "maxlag": {"5"},
	}
	maps.Copy(query, props)
	pages, err := c.queryPages(ctx, query)
	if err != nil {
		return nil, err
	}
	answers := map[string]Summary{}
	for i, name := range names {
		summary, isAnswered := pages.follow(titles[i])
		if !isAnswered {
			return nil, fmt.Errorf("its reply says nothing of %q", name)
		}
		answers[name] = summary
	}
	return answers, nil
}
