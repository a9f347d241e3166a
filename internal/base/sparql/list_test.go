package sparql

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
)

const resources = 250

var anything = Pattern{Where: "?s ?p ?o", Variable: "s"}

// endpoint lists numbered resources, at most 100 a reply, unless its fault takes over.
type endpoint struct {
	count int
	fault func(w http.ResponseWriter, after, size int) bool
	pages []int // where each page that was asked for starts
}

func rows(from, to int) string {
	var rows []string
	for i := from + 1; i <= to; i++ {
		rows = append(rows, fmt.Sprintf(`{"s":{"type":"uri","value":"urn:%05d"},"wikitabKey":{"type":"literal","value":"%05d"}}`, i, i))
	}
	return `{"results":{"bindings":[` + strings.Join(rows, ",") + `]}}`
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	paging := regexp.MustCompile(`> "(\d*)".* LIMIT (\d+)`).FindStringSubmatch(r.FormValue("query"))
	if paging == nil {
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[{"wikitabCount":{"type":"typed-literal","value":"%d"}}]}}`, e.count)
		return
	}
	after, _ := strconv.Atoi(paging[1])
	size, _ := strconv.Atoi(paging[2])
	e.pages = append(e.pages, after)
	if e.fault == nil || !e.fault(w, after, size) {
		w.Header().Set("X-SPARQL-MaxRows", "100")
		_, _ = io.WriteString(w, rows(after, min(after+min(size, 100), resources)))
	}
}

func connect(t *testing.T, handler http.Handler) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	address, err := web.ParseURL(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	return NewClient(address, &web.Client{Policy: web.Policy{Delay: time.Microsecond}})
}

func list(t *testing.T, client *Client, cache Cache) (int, error) {
	n := 0
	for iri, err := range client.List(t.Context(), Listing{Pattern: anything, Cache: cache}) {
		if err != nil {
			return n, err
		}
		if n++; iri != fmt.Sprintf("urn:%05d", n) {
			t.Fatalf("resource %d is %s", n, iri)
		}
	}
	return n, nil
}

func TestPartialRepliesAreDiscarded(t *testing.T) {
	gapped := rows(7, 20)
	for name, reply := range map[string]struct {
		status       int
		header, body string
	}{
		"old timeout":   {200, "X-SQL-State", gapped},
		"anytime":       {200, "X-SPARQL-Anytime", gapped},
		"partial":       {206, "X-Other", gapped},
		"broken JSON":   {200, "X-Other", gapped[:200]},
		"trace in JSON": {200, "X-Other", gapped + "java.util.concurrent.TimeoutException"},
		"no body":       {200, "X-Other", ""},
		"timeout":       {500, "X-Other", "Virtuoso S1TAT Error"},
		"sort cap":      {500, "X-Other", "Virtuoso 22023 Error SR353"},
	} {
		for _, bearable := range []int{200, 0} {
			server := &largeEndpoint{total: largestPage + 1, fault: func(w http.ResponseWriter, query request) bool {
				if query.size > bearable {
					w.Header().Set(reply.header, "S1TAT")
					w.WriteHeader(reply.status)
					_, _ = io.WriteString(w, reply.body)
				}
				return query.size > bearable
			}}
			n, err := list(t, connect(t, server), nil)
			if bearable > 0 && (n != server.total || err != nil) || bearable == 0 && (n != 0 || !errors.Is(err, ErrIncomplete)) {
				t.Errorf("%s above %d rows: listed %d, %v", name, bearable, n, err)
			}
		}
	}
}

type memory map[string][]byte

func (m memory) Listing(key string) ([]byte, bool)   { return m[key], m[key] != nil }
func (m memory) SaveListing(key string, data []byte) { m[key] = data }
func (m memory) ForgetListing(key string)            { delete(m, key) }

func TestDoubtfulListingsFailAndAreForgotten(t *testing.T) {
	for words, server := range map[string]*endpoint{
		"counts 251 resources but listed 250": {count: resources + 1},
		"does not advance": {fault: func(w http.ResponseWriter, _, _ int) bool {
			_, _ = io.WriteString(w, rows(0, 10))
			return true
		}},
	} {
		cache := memory{}
		if _, err := list(t, connect(t, server), cache); !errors.Is(err, ErrIncomplete) || !strings.Contains(err.Error(), words) || len(cache) > 0 {
			t.Errorf("got %v and %d cached pages, want %q", err, len(cache), words)
		}
	}
}

func TestInterruptedListingGoesOn(t *testing.T) {
	server, cache := &endpoint{count: resources}, memory{}
	server.fault = func(w http.ResponseWriter, _, _ int) bool {
		if len(server.pages) == 3 {
			http.Error(w, "out of order", http.StatusInternalServerError)
		}
		return len(server.pages) == 3
	}
	client := connect(t, server)
	_, err := list(t, client, cache)
	if refusal, ok := errors.AsType[*web.StatusError](err); !ok || refusal.Message != "out of order" {
		t.Fatalf("got %v", err)
	}
	if n, err := list(t, client, cache); n != resources || err != nil || !slices.Equal(server.pages, []int{0, 100, 200, 200, 250}) {
		t.Errorf("listed %d, %v, from the pages %v", n, err, server.pages)
	}
}

func TestSelectReadsEveryKindOfTerm(t *testing.T) {
	client := connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"results":{"bindings":[{"a":{"type":"typed-literal","datatype":"urn:t","value":"1"},
			"b":{"type":"literal","datatype":"urn:t","value":"1"},"c":{"type":"literal","xml:lang":"it","value":"sì"},
			"d":{"type":"bnode","value":"n"}}]}}`)
	}))
	got, err := client.Select(t.Context(), "SELECT * {}")
	if err != nil {
		t.Fatal(err)
	}
	if row := got[0]; row["a"] != rdf.Typed("1", "urn:t") || row["b"] != row["a"] || row["c"] != rdf.Text("sì", "it") || row["d"].Kind != rdf.Blank {
		t.Errorf("got %v", row)
	}
}

func TestOtherServersAreNotEndpoints(t *testing.T) {
	for _, body := range []string{"<html>This domain is for sale</html>", `{"hello":1}`, `{"results":{}}`} {
		client := connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }))
		if _, err := client.Ask(t.Context(), "ASK {}"); err == nil || !strings.Contains(err.Error(), "does not answer as a SPARQL endpoint") {
			t.Errorf("%s gave %v", body, err)
		}
	}
}

func TestMentions(t *testing.T) {
	for where, want := range map[string]bool{
		"?s a dbo:Film": true, "?x <urn:a#b> $s": true, `dbr:O\'Neal ?p ?s . ?s ?q 'a'`: true, "FILTER(?a<3) ?s ?p ?o": true,
		"?subject a dbo:Film": false, `?x ?p "?s"`: false, "?x ?p <urn:x?s>": false, "?x ?p ?o # ?s": false, "?S ?p ?o": false,
	} {
		if Mentions(where, "s") != want {
			t.Errorf("Mentions(%q) should be %v", where, want)
		}
	}
}
