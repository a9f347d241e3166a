package publish

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/sink"
)

var overHTTP = []sink.Kind{sink.SPARQL, sink.Neo4j, sink.Elasticsearch, sink.OpenSearch}

func withLogin(t *testing.T, kind sink.Kind, address string) sink.Sink {
	t.Setenv("WIKITAB_"+strings.ToUpper(string(kind))+"_PASSWORD", "s3cret")
	return sink.Sink{Kind: kind, Address: address, User: "ann"}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	other := serve(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was followed", r.URL) })
	address := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other, http.StatusTemporaryRedirect) })
	for _, kind := range overHTTP {
		fails(t, withLogin(t, kind, address), pages(t, "A", 1), "redirects to "+other)
	}
}

func TestRefusalRepeatsNoSecret(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		http.Error(w, "not "+password+" or "+r.Header.Get("Authorization"), http.StatusUnauthorized)
	})
	for _, kind := range overHTTP {
		fails(t, withLogin(t, kind, address), pages(t, "A", 1), "not *** or Basic ***;", "_PASSWORD")
	}
}

func TestWebSiteIsNoStore(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Welcome") })
	for _, kind := range overHTTP {
		fails(t, sink.Sink{Kind: kind, Address: address}, pages(t, "A", 1), "does not answer as")
	}
}

func TestStoreThatLosesTriplesKeepsItsGraph(t *testing.T) {
	held := 0
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "s3cret" {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		body, _ := io.ReadAll(r.Body)
		switch {
		case r.URL.Path == "/ds/query":
			_, _ = fmt.Fprintf(w, `{"results":{"bindings":[{"n":{"type":"literal","value":"%d"}}]}}`, held)
		case r.URL.Path != "/ds/data" || r.URL.Query().Get("graph") == "urn:g":
			t.Errorf("%s %s touches the graph", r.Method, r.URL)
		case r.ContentLength != int64(len(body)) || len(body) > batchBytes:
			t.Errorf("a body of %d bytes says %d", len(body), r.ContentLength)
		default:
			held += bytes.Count(body, []byte("\n")) - 1
		}
	})
	fails(t, replacing(withLogin(t, sink.SPARQL, address+"/ds/data")), pages(t, "A", 250), "24,998 triples where 25,000", "nothing was replaced")
}

func TestVirtuosoIsPrunedInPortions(t *testing.T) {
	const inTime = mostPruned / 5
	held := 2*inTime + 101
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		count := held
		switch update, query := r.FormValue("update"), r.FormValue("query"); {
		case strings.Contains(update, fmt.Sprint("LIMIT ", inTime, " ")):
			held = max(held-inTime, 100)
		case update != "":
			has(t, update, fmt.Sprint("LIMIT ", mostPruned, " "))
			http.Error(w, "S1T00", http.StatusInternalServerError)
			return
		case strings.Contains(query, "staging"):
			count = 100
		}
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[{"n":{"type":"literal","value":"%d"}}]}}`, count)
	})
	publishes(t, sink.Sink{Kind: sink.SPARQL, Address: address + "/sparql", Mode: sink.Replace}, pages(t, "A", 1), "the store counts 100")
}

// searchMock answers each item of a bulk request with a status.
func searchMock(t *testing.T, status func(document string) int) (target sink.Sink, swapped *bool) {
	held := 0
	swapped = new(bool)
	return sink.Sink{Kind: sink.Elasticsearch, Address: serve(t, func(w http.ResponseWriter, r *http.Request) {
		*swapped = *swapped || r.URL.Path == "/_aliases"
		switch {
		case r.Header.Get("Authorization") != "ApiKey k3y":
			w.WriteHeader(http.StatusUnauthorized)
		case strings.HasSuffix(r.URL.Path, "/_count"):
			_, _ = fmt.Fprintf(w, `{"count":%d}`, held)
		case strings.HasSuffix(r.URL.Path, "/_bulk"):
			body, _ := io.ReadAll(r.Body)
			var items []string
			for i, line := range strings.Split(string(body), "\n") {
				if i%2 == 0 {
					continue
				} else if code := status(line); code == http.StatusCreated {
					held, items = held+1, append(items, `{"index":{"status":201}}`)
				} else {
					items = append(items, fmt.Sprintf(`{"index":{"status":%d,"error":{"type":"some_exception","reason":"no"}}}`, code))
				}
			}
			_, _ = fmt.Fprintf(w, `{"items":[%s]}`, strings.Join(items, ","))
		default:
			_, _ = io.WriteString(w, "{}")
		}
	})}, swapped
}

func TestBulkItemsAreChecked(t *testing.T) {
	t.Setenv("WIKITAB_ELASTICSEARCH_API_KEY", "k3y")
	calls := 0
	busy, _ := searchMock(t, func(string) int {
		calls++
		return []int{http.StatusCreated, http.StatusTooManyRequests}[calls%2]
	})
	publishes(t, busy, pages(t, "A", 100), "holds 100 documents")

	for code, phrase := range map[int]string{http.StatusBadRequest: "A7 was refused: some_exception", http.StatusTooManyRequests: "not available"} {
		target, swapped := searchMock(t, func(document string) int {
			if strings.Contains(document, `"doc_name":"A7"`) {
				return code
			}
			return http.StatusCreated
		})
		if fails(t, replacing(target), pages(t, "A", 10), phrase); *swapped {
			t.Error("the alias was moved")
		}
	}
}

func TestServicePaths(t *testing.T) {
	for path, want := range map[string]string{
		"/sparql":                            "/sparql-graph-crud /sparql /sparql",
		"/v/sparql-graph-crud-auth":          "/v/sparql-graph-crud-auth /v/sparql-auth /v/sparql-auth",
		"/store":                             "/store /query /update",
		"/repositories/r/rdf-graphs/service": "/repositories/r/rdf-graphs/service /repositories/r /repositories/r/statements",
		"/ds":                                "/ds /ds /ds",
	} {
		if graphs, queries, updates := servicePaths(path, false); graphs+" "+queries+" "+updates != want {
			t.Errorf("%s: %s %s %s", path, graphs, queries, updates)
		}
	}
}
