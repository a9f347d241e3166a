package wiki

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"strings"
)

// pagesReply is the Action API's reply to a query by titles.
type pagesReply struct {
	Error    *apiError                  `json:"error"`
	Continue map[string]json.RawMessage `json:"continue"` // strings and numbers
	Query    *struct {
		Normalized []titleChange `json:"normalized"`
		Redirects  []titleChange `json:"redirects"`
		Interwiki  []member      `json:"interwiki"`
		Pages      []apiPage     `json:"pages"`
	} `json:"query"`
}

type titleChange struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Section string `json:"tofragment"`
}

type apiPage struct {
	member
	Missing   bool              `json:"missing"`
	Invalid   bool              `json:"invalid"`
	Length    int               `json:"length"`
	Props     map[string]string `json:"pageprops"`
	Templates []member          `json:"templates"`
	Links     []member          `json:"links"`
	Extract   string            `json:"extract"`
}

// pageSet is the sum of a query's replies.
type pageSet struct {
	changes map[string]titleChange
	pages   map[string]Summary
}

// queryPages follows a query's continuations to their end.
func (c *Client) queryPages(ctx context.Context, query url.Values) (pageSet, error) {
	const mostReplies = 200
	set := pageSet{map[string]titleChange{}, map[string]Summary{}}
	asked := map[string]bool{}
	for next := query; !asked[next.Encode()] && len(asked) < mostReplies; {
		asked[next.Encode()] = true
		reply, err := c.requestPages(ctx, next)
		if err != nil {
			return set, err
		}
		set.add(reply, c.config.Chapter)
		if len(reply.Continue) == 0 {
			return set, nil
		}
		next = maps.Clone(query)
		for key, raw := range reply.Continue {
			var text string
			if json.Unmarshal(raw, &text) != nil {
				text = string(raw)
			}
			next.Set(key, text)
		}
	}
	return set, errors.New("its replies go on without an end")
}

func (c *Client) requestPages(ctx context.Context, query url.Values) (parsed pagesReply, err error) {
	body, err := c.callAPI(ctx, query)
	if err != nil {
		return parsed, err
	}
	err = json.Unmarshal(body, &parsed)
	switch {
	case parsed.Error != nil:
		return parsed, parsed.Error
	case err != nil || parsed.Query == nil:
		return parsed, errors.New("its reply is broken, or is not MediaWiki's")
	}
	return parsed, nil
}

func (s pageSet) add(reply pagesReply, chapter Chapter) {
	for _, change := range append(reply.Query.Normalized, reply.Query.Redirects...) {
		s.changes[change.From] = change
	}
	for _, foreign := range reply.Query.Interwiki {
		s.pages[foreign.Title] = Summary{}
	}
	for _, page := range reply.Query.Pages {
		summary := s.pages[page.Title]
		if !page.Missing && !page.Invalid && chapter.IsContentNamespace(page.Namespace) {
			summary.add(page)
		}
		s.pages[page.Title] = summary
	}
}

func (s *Summary) add(page apiPage) {
	_, isMarked := page.Props["disambiguation"]
	s.Title = page.Title
	s.Length = max(s.Length, page.Length)
	s.IsDisambiguation = s.IsDisambiguation || isMarked || len(page.Templates) > 0 || strings.HasSuffix(page.Title, " (disambiguation)")
	s.Item = cmp.Or(s.Item, page.Props["wikibase_item"])
	s.Abstract = cmp.Or(s.Abstract, page.Extract)
	for _, link := range page.Links {
		s.Links = append(s.Links, link.Title)
	}
}

// follow gives no article for a loop of redirects, nor for a redirect to a section, whose article is about something else.
func (s pageSet) follow(title string) (summary Summary, isAnswered bool) {
	for range len(s.changes) + 1 {
		change, isChanged := s.changes[title]
		if !isChanged {
			summary, isAnswered = s.pages[title]
			return summary, isAnswered
		}
		if change.Section != "" {
			break
		}
		title = change.To
	}
	return Summary{}, true
}
