package wiki

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"strings"

	"github.com/wikitab/wikitab/internal/web"
)

const maxAPIReply = 16 << 20

type member struct {
	Namespace int    `json:"ns"`
	Title     string `json:"title"`
}

type apiReply struct {
	Error    *apiError         `json:"error"`
	Continue map[string]string `json:"continue"`
	Query    *struct {
		Members []member `json:"categorymembers"`
	} `json:"query"`
}

type apiError struct {
	Code string `json:"code"`
	Info string `json:"info"`
}

func (e *apiError) Error() string { return fmt.Sprintf("the wiki answered %q (%q)", e.Info, e.Code) }

// Category lists the articles of a category, and of its subcategories to the given depth, breadth first.
// An article comes once for each of those categories that it is in. Leaving the loop ends the requests.
func (c *Client) Category(ctx context.Context, name string, depth int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		root, err := c.categoryTitle(ctx, name, depth > 0)
		if err != nil {
			yield("", err)
			return
		}
		type visit struct {
			title string
			depth int
		}
		seen := map[string]bool{root: true} // categories form cycles
		for queue := []visit{{root, depth}}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			for member, err := range c.members(ctx, at.title, at.depth > 0) {
				switch {
				case err != nil:
					yield("", err)
					return
				case member.Namespace == categoryNamespace && at.depth > 0 && !seen[member.Title]:
					seen[member.Title] = true
					queue = append(queue, visit{member.Title, at.depth - 1})
				case c.config.Chapter.IsContentNamespace(member.Namespace) && !yield(member.Title, nil):
					return
				}
			}
		}
	}
}

// categoryTitle puts the namespace before a name, unless it is there. Only the wiki can tell
// "Categoria:Fiumi" from "Star Trek: Voyager".
func (c *Client) categoryTitle(ctx context.Context, name string, subcategories bool) (string, error) {
	if err := checkTitle(name); err != nil {
		return "", err
	}
	if strings.HasPrefix(name, "Category:") {
		return name, nil
	}
	if strings.Contains(name, ":") {
		_, err := c.query(ctx, membersQuery(name, subcategories))
		if refusal, ok := errors.AsType[*apiError](err); !ok || refusal.Code != "invalidcategory" {
			return name, err
		}
	}
	return "Category:" + name, nil
}

func membersQuery(category string, subcategories bool) url.Values {
	query := url.Values{
		"action": {"query"}, "list": {"categorymembers"}, "cmtitle": {category}, "cmtype": {"page"},
		"cmlimit": {"500"}, "format": {"json"}, "formatversion": {"2"}, "maxlag": {"5"},
	}
	if subcategories {
		query.Set("cmtype", "page|subcat")
	}
	return query
}

func (c *Client) members(ctx context.Context, category string, subcategories bool) iter.Seq2[member, error] {
	return func(yield func(member, error) bool) {
		asked := map[string]bool{}
		for query := membersQuery(category, subcategories); !asked[query.Encode()]; {
			asked[query.Encode()] = true
			reply, err := c.query(ctx, query)
			if err != nil {
				yield(member{}, err)
				return
			}
			for _, member := range reply.Query.Members {
				if !yield(member, nil) {
					return
				}
			}
			// A short or empty batch is not the end; only the lack of a continuation is.
			if len(reply.Continue) == 0 {
				return
			}
			query = membersQuery(category, subcategories)
			for key, value := range reply.Continue {
				query.Set(key, value)
			}
		}
		yield(member{}, fmt.Errorf("%s lists %q in a circle", c.Host(), category))
	}
}

// query calls the Action API, or finds the same call's reply in the cache.
func (c *Client) query(ctx context.Context, query url.Values) (apiReply, error) {
	if err := ctx.Err(); err != nil {
		return apiReply{}, err
	}
	address, err := c.address("/w/api.php?" + query.Encode())
	if err != nil {
		return apiReply{}, err
	}
	if body, ok := c.cache.Listing(address.Redacted()); ok {
		return c.parseAPI(body)
	}
	reply, err := c.do(ctx, web.Request{URL: address, Lane: c.lanes.api, Limit: maxAPIReply, Busy: c.lagged})
	if err != nil {
		return apiReply{}, err
	}
	if reply.Status != http.StatusOK {
		return apiReply{}, reply.Err()
	}
	parsed, err := c.parseAPI(reply.Body)
	if err == nil {
		c.cache.SaveListing(address.Redacted(), reply.Body)
	}
	return parsed, err
}

func (c *Client) parseAPI(body []byte) (apiReply, error) {
	var reply apiReply
	err := json.Unmarshal(body, &reply)
	switch {
	case err == nil && reply.Error != nil:
		return apiReply{}, reply.Error
	case err != nil || reply.Query == nil:
		return apiReply{}, fmt.Errorf("the reply from %s/w/api.php is broken, or is not MediaWiki's", c.base.Redacted())
	}
	return reply, nil
}

func (c *Client) lagged(reply *web.Reply) bool {
	_, err := c.parseAPI(reply.Body)
	refusal, ok := errors.AsType[*apiError](err)
	return ok && (refusal.Code == "maxlag" || refusal.Code == "ratelimited")
}
