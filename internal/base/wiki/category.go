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

	"github.com/wikitab/wikitab/internal/base/web"
)

const (
	maxAPIReply    = 16 << 20
	maxIdleBatches = 20 // replies in a row that go on without naming a new member
)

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

// Batch is the articles in one reply of a category's listing.
type Batch struct {
	Titles []string
	Last   bool // of the whole listing
}

// Category lists the articles of a category, and of its subcategories to the given depth, breadth first.
// An article comes once for each of those categories that it is in. Leaving the loop ends the requests.
func (c *Client) Category(ctx context.Context, name string, depth int) iter.Seq2[Batch, error] {
	return func(yield func(Batch, error) bool) {
		root, err := c.categoryTitle(ctx, name, depth > 0)
		if err != nil {
			yield(Batch{}, err)
			return
		}
		type visit struct {
			title string
			depth int
		}
		seen := map[string]bool{root: true} // categories form cycles
		for queue := []visit{{root, depth}}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			for reply, err := range c.members(ctx, at.title, at.depth > 0) {
				if err != nil {
					yield(Batch{}, err)
					return
				}
				var batch Batch
				for _, member := range reply.Query.Members {
					if c.config.Chapter.IsContentNamespace(member.Namespace) {
						batch.Titles = append(batch.Titles, member.Title)
					} else if member.Namespace == categoryNamespace && at.depth > 0 && !seen[member.Title] {
						seen[member.Title] = true
						queue = append(queue, visit{member.Title, at.depth - 1})
					}
				}
				batch.Last = len(reply.Continue) == 0 && len(queue) == 1
				if !yield(batch, nil) {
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

// members yields the replies that list one category.
func (c *Client) members(ctx context.Context, category string, subcategories bool) iter.Seq2[apiReply, error] {
	return func(yield func(apiReply, error) bool) {
		asked, named := map[string]bool{}, map[string]bool{}
		query := membersQuery(category, subcategories)
		for idle := 0; idle < maxIdleBatches && !asked[c.apiKey(query)]; idle++ {
			asked[c.apiKey(query)] = true
			reply, err := c.query(ctx, query)
			// A short or empty batch is not the end; only the lack of a continuation is.
			if !yield(reply, err) || len(reply.Continue) == 0 {
				return
			}
			for _, member := range reply.Query.Members {
				if !named[member.Title] {
					named[member.Title] = true
					idle = 0
				}
			}
			query = membersQuery(category, subcategories)
			for key, value := range reply.Continue {
				query.Set(key, value)
			}
		}
		for key := range asked {
			c.cache.ForgetListing(key)
		}
		yield(apiReply{}, fmt.Errorf("%s lists %q in a circle", c.Host(), category))
	}
}

func (c *Client) apiKey(query url.Values) string {
	return c.base.Redacted() + "/w/api.php?" + query.Encode()
}

// query calls the Action API, or finds the same call's reply in the cache.
func (c *Client) query(ctx context.Context, query url.Values) (apiReply, error) {
	if err := ctx.Err(); err != nil {
		return apiReply{}, err
	}
	if body, ok := c.cache.Listing(c.apiKey(query)); ok {
		if cached, err := c.parseAPI(body); err == nil {
			return cached, nil
		}
	}
	body, err := c.callAPI(ctx, query)
	if err != nil {
		return apiReply{}, err
	}
	parsed, err := c.parseAPI(body)
	if err == nil {
		c.cache.SaveListing(c.apiKey(query), body)
	}
	return parsed, err
}

// callAPI gives the body of the Action API's reply.
func (c *Client) callAPI(ctx context.Context, query url.Values) ([]byte, error) {
	address, err := c.address("/w/api.php?" + query.Encode())
	if err != nil {
		return nil, err
	}
	reply, err := c.do(ctx, web.Request{URL: address, Lane: c.lanes.api, Limit: maxAPIReply, Busy: c.lagged})
	if err != nil {
		return nil, err
	}
	if reply.Status != http.StatusOK {
		return nil, reply.Err()
	}
	return reply.Body, nil
}

func (c *Client) parseAPI(body []byte) (apiReply, error) {
	var reply apiReply
	err := json.Unmarshal(body, &reply)
	switch {
	case err == nil && reply.Error != nil:
		return apiReply{}, reply.Error
	case err != nil || reply.Query == nil || reply.Query.Members == nil:
		return apiReply{}, fmt.Errorf("the reply from %s/w/api.php is broken, or is not MediaWiki's",
			web.WithoutLogin(c.base.String()))
	}
	return reply, nil
}

func (c *Client) lagged(reply *web.Reply) bool {
	_, err := c.parseAPI(reply.Body)
	refusal, ok := errors.AsType[*apiError](err)
	return ok && (refusal.Code == "maxlag" || refusal.Code == "ratelimited")
}
