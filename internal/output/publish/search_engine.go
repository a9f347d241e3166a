package publish

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/sink"
)

//go:embed search_index.json
var searchIndex []byte

// searchEngine is Elasticsearch or OpenSearch. The user's name for the index is an alias of one that wikitab made.
type searchEngine struct {
	*job
	server *server
	alias  string
	sorted *recordFile
}

// indexes gives the aliases of each index.
type indexes map[string]struct {
	Aliases map[string]struct{} `json:"aliases"`
}

func (j *job) toSearch(ctx context.Context) (string, error) {
	server, err := j.newServer()
	if err != nil {
		return "", err
	}
	s := &searchEngine{job: j, server: server, alias: cmp.Or(j.Index, sink.DefaultName)}
	if s.sorted, err = j.input.sortedRecords(ctx); err != nil {
		return "", err
	}
	existing, err := ask[indexes](ctx, server, s.request(http.MethodGet, "_alias", nil))
	if err != nil {
		return "", err
	}
	if _, taken := existing[s.alias]; taken {
		return "", fmt.Errorf("the index %s is not one of wikitab's; delete it, or choose another name", s.alias)
	}
	var current []string
	for name, index := range existing {
		if _, ok := index.Aliases[s.alias]; ok && !s.made(name) {
			return "", fmt.Errorf("%s is an alias of %s, which is not one of wikitab's; choose another name", s.alias, name)
		} else if ok {
			current = append(current, name)
		} else if s.made(name) && len(index.Aliases) == 0 { // left by a run that failed
			if err := s.send(ctx, http.MethodDelete, name+"?ignore_unavailable=true", nil); err != nil {
				return "", err
			}
		}
	}
	targets := j.recordTarget("search-index", j.Index, target{
		name: "the index " + s.alias, noun: "document",
		content: func() (outputs.Content, error) { return s.content(ctx) },
	})
	err = j.asOwner(targets, func() error {
		if j.Replaces() || len(current) == 0 {
			return s.replace(ctx, current)
		}
		return s.append(ctx)
	})
	if err != nil {
		return "", err
	}
	held, err := s.count(ctx, s.alias, math.MaxInt)
	return fmt.Sprintf("%s; %s holds %s", s.sorted.Summary, s.alias, message.Count(held, "document")), err
}

// content is marked by the index behind the alias, which each replace makes anew.
func (s *searchEngine) content(ctx context.Context) (content outputs.Content, err error) {
	existing, err := ask[indexes](ctx, s.server, s.request(http.MethodGet, "_alias", nil))
	for name, index := range existing {
		if _, isBehind := index.Aliases[s.alias]; isBehind {
			content.Mark = max(content.Mark, name)
		}
	}
	if err != nil || content.Mark == "" {
		return content, err
	}
	content.Count, err = s.documents(ctx, s.alias)
	return content, err
}

func (s *searchEngine) made(index string) bool {
	made, _ := regexp.MatchString("^"+regexp.QuoteMeta(s.alias)+`-wikitab-\d{19}$`, index)
	return made
}

func (s *searchEngine) replace(ctx context.Context, current []string) error {
	index := fmt.Sprintf("%s-wikitab-%019d", s.alias, time.Now().UnixNano())
	if err := s.stage(ctx, index); err != nil {
		return fmt.Errorf("%w (nothing was replaced)", err)
	}
	type action map[string]map[string]string
	actions := []action{{"add": {"index": index, "alias": s.alias}}}
	for _, old := range current {
		actions = append(actions, action{"remove_index": {"index": old}})
	}
	body, err := json.Marshal(map[string][]action{"actions": actions})
	if err != nil {
		return err
	}
	return s.send(ctx, http.MethodPost, "_aliases", body)
}

func (s *searchEngine) stage(ctx context.Context, index string) error {
	if err := s.send(ctx, http.MethodPut, index, searchIndex); err != nil {
		return err
	}
	if err := s.index(ctx, index); err != nil {
		return err
	}
	_, err := s.count(ctx, index, s.sorted.Summary.Parts)
	return err
}

func (s *searchEngine) append(ctx context.Context) error {
	if err := s.index(ctx, s.alias); err != nil {
		return err
	}
	later, err := s.laterParts(ctx)
	if err != nil {
		return err
	}
	surplus, err := s.surplusParts(ctx, s.sorted, later)
	if err != nil {
		return err
	}
	var items []bulkItem
	for _, part := range surplus {
		items = append(items, newBulkItem("delete", part, nil))
	}
	return s.bulk(ctx, s.alias, items)
}

// laterParts lists the parts after the first of all records in the index.
func (s *searchEngine) laterParts(ctx context.Context) (parts []Header, err error) {
	type found struct {
		Hits struct {
			Hits []struct {
				Part Header          `json:"_source"`
				Sort json.RawMessage `json:"sort"`
			} `json:"hits"`
		} `json:"hits"`
	}
	if err := s.send(ctx, http.MethodPost, s.alias+"/_refresh", nil); err != nil {
		return nil, err
	}
	const query = `{"size":1000,"_source":["record","part"],"query":{"range":{"part":{"gt":1}}},"sort":["record","part"]%s}`
	for after := ""; ; {
		page, err := ask[found](ctx, s.server, s.request(http.MethodPost, s.alias+"/_search", fmt.Appendf(nil, query, after)))
		if err != nil || len(page.Hits.Hits) == 0 {
			return parts, err
		}
		for _, hit := range page.Hits.Hits {
			parts = append(parts, hit.Part)
			after = `,"search_after":` + string(hit.Sort)
		}
	}
}

// count wants at least the input's documents in an index.
func (s *searchEngine) count(ctx context.Context, index string, most int) (int, error) {
	s.progress("Counting", 0, 0)
	found, err := s.documents(ctx, index)
	return found, cmp.Or(err, checkCount(index, "document", found, s.sorted.Summary.Parts, most))
}

func (s *searchEngine) documents(ctx context.Context, index string) (int, error) {
	if err := s.send(ctx, http.MethodPost, index+"/_refresh", nil); err != nil {
		return 0, err
	}
	found, err := ask[struct{ Count int }](ctx, s.server, s.request(http.MethodGet, index+"/_count", nil))
	return found.Count, err
}

func (s *searchEngine) index(ctx context.Context, index string) error {
	return s.eachRecords(ctx, s.sorted, "Sending", func(batch []record) error {
		items := make([]bulkItem, len(batch))
		for i, r := range batch {
			document, err := json.Marshal(r)
			if err != nil {
				return err
			}
			items[i] = newBulkItem("index", r.Header, append(document, '\n'))
		}
		return s.bulk(ctx, index, items)
	})
}

type bulkItem struct {
	name  string
	lines []byte
}

// newBulkItem hashes the key, since an _id may have only 512 bytes.
func newBulkItem(action string, h Header, document []byte) bulkItem {
	return bulkItem{h.key(), fmt.Appendf(nil, "{%q:{\"_id\":%q}}\n%s", action, digest(h.key()), document)}
}

type bulkReply struct {
	Items []map[string]struct {
		Status int
		Error  *struct{ Type, Reason string }
	}
}

// bulk reads each item's result, since the request succeeds even if they all fail. It sends again those that may succeed later.
func (s *searchEngine) bulk(ctx context.Context, index string, items []bulkItem) error {
	for tries := 1; len(items) > 0; tries++ {
		var body []byte
		for _, item := range items {
			body = append(body, item.lines...)
		}
		request := s.request(http.MethodPost, index+"/_bulk", body)
		request.Header.Set("Content-Type", "application/x-ndjson")
		reply, err := ask[bulkReply](ctx, s.server, request)
		if err != nil {
			return err
		} else if len(reply.Items) != len(items) {
			return s.server.foreign()
		}
		var refused []bulkItem
		var cause error
		for i, results := range reply.Items {
			for _, result := range results {
				if result.Error == nil {
					continue
				}
				why := fmt.Sprintf("%s was refused: %s: %s", items[i].name, result.Error.Type, result.Error.Reason)
				cause = errors.New(message.Shorten(why, longestRefusal))
				if result.Status != http.StatusTooManyRequests && result.Status != http.StatusServiceUnavailable {
					return cause
				}
				refused = append(refused, items[i])
			}
		}
		if len(refused) < len(items) { // only tries that get nowhere count against the limit
			tries = 1
		}
		items = refused
		if len(items) > 0 {
			if err := s.server.Again(ctx, request, tries, cause); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *searchEngine) request(method, path string, body []byte) web.Request {
	path, query, _ := strings.Cut(path, "?")
	address := s.server.address.JoinPath("/", path)
	address.RawQuery = query
	return s.server.request(method, address, "application/json", body)
}

func (s *searchEngine) send(ctx context.Context, method, path string, body []byte) error {
	_, err := s.server.send(ctx, s.request(method, path, body))
	return err
}
