package sparql

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// request is what a query for a page asks.
type request struct {
	sorted, distinct bool
	start, size      int
}

// largeEndpoint serves sorted and unsorted pages of numbered resources, unless its fault takes over.
type largeEndpoint struct {
	total    int
	fault    func(http.ResponseWriter, request) bool
	requests []request
}

func (e *largeEndpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	query := r.FormValue("query")
	if strings.Contains(query, "COUNT") {
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[{"wikitabCount":{"type":"literal","value":"%d"}}]}}`, e.total)
		return
	}
	number := func(before string) int {
		n, _ := strconv.Atoi(regexp.MustCompile(before + `(\d*)`).FindStringSubmatch(query)[1])
		return n
	}
	asked := request{
		sorted: strings.Contains(query, "ORDER BY"), distinct: strings.Contains(query, "DISTINCT"),
		start: number(`(?:OFFSET |> ")`), size: number("LIMIT "),
	}
	e.requests = append(e.requests, asked)
	if e.fault == nil || !e.fault(w, asked) {
		_, _ = io.WriteString(w, rows(asked.start, min(asked.start+asked.size, e.total)))
	}
}

func (e *largeEndpoint) sorts() (n int) {
	for _, asked := range e.requests {
		if asked.sorted {
			n++
		}
	}
	return n
}

func TestLargeListingIsSortedOnlyIfItsPagesLeaveGaps(t *testing.T) {
	for name, test := range map[string]struct {
		isFaulty func(request) bool // which requests get the first rows again
		sorts    bool
	}{
		"a steady order":         {func(request) bool { return false }, false},
		"many rows a resource":   {func(r request) bool { return !r.distinct }, false},
		"an order that changes":  {func(r request) bool { return !r.sorted && r.start == largestPage }, true},
		"OFFSET is not honoured": {func(r request) bool { return !r.sorted }, true},
	} {
		server := &largeEndpoint{total: largestPage + 10, fault: func(w http.ResponseWriter, asked request) bool {
			if test.isFaulty(asked) {
				_, _ = io.WriteString(w, rows(0, 10))
			}
			return test.isFaulty(asked)
		}}
		n, err := list(t, connect(t, server), memory{})
		if n != server.total || err != nil || server.sorts() > 0 != test.sorts {
			t.Errorf("%s: listed %d with %d sorts, %v", name, n, server.sorts(), err)
		}
	}
}

func TestTimeoutIsNotRepeatedAndASampleTakesAPlainLimit(t *testing.T) {
	for name, test := range map[string]struct {
		status, tries int
		header, body  string
	}{
		"QLever":   {429, 1, "X-Other", `{"exception": "Operation timed out. Last operation: Sort"}`},
		"Fuseki":   {503, 1, "X-Other", "Query timed out"},
		"Virtuoso": {500, 1, "X-Other", "Virtuoso S1T00 Error SR171: Transaction timed out"},
		"anytime":  {200, 1, "X-SQL-State", rows(0, 3)},
		"gateway":  {504, 2, "X-Other", ""},
	} {
		server := &largeEndpoint{total: resources, fault: func(w http.ResponseWriter, asked request) bool {
			if asked.sorted {
				w.Header().Set(test.header, "S1TAT")
				w.WriteHeader(test.status)
				_, _ = io.WriteString(w, test.body)
			}
			return asked.sorted
		}}
		client, n, unfair := connect(t, server), 0, false
		for _, err := range client.List(t.Context(), Listing{Pattern: anything, Wanted: 20, Unfair: func() { unfair = true }}) {
			n++
			if err != nil || n == 20 {
				break
			}
		}
		if n != 20 || !unfair || server.sorts() != test.tries || len(server.requests) != test.tries+1 {
			t.Errorf("%s: a sample of %d after %+v", name, n, server.requests)
		}
		if _, err := list(t, client, nil); !errors.Is(err, errTimeout) || server.sorts() != 2*test.tries {
			t.Errorf("%s: the whole list gave %v after %+v", name, err, server.requests)
		}
	}
}

func TestListingPastTheLimitIsRefusedAtOnce(t *testing.T) {
	server := &largeEndpoint{total: maxListing + 1}
	if _, err := list(t, connect(t, server), nil); !errors.Is(err, errTooMany) || len(server.requests) > 0 {
		t.Errorf("got %v after %d pages", err, len(server.requests))
	}
}
