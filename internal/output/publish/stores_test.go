package publish

import (
	"bytes"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/sink"
	"github.com/wikitab/wikitab/internal/testkit/storetest"
)

func TestServerWithItsOwnAuthority(t *testing.T) {
	server := httptest.NewUnstartedServer(storetest.New())
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	for _, kind := range overHTTP {
		fails(t, sink.Sink{Kind: kind, Address: server.URL}, pages(t, "A", 1), "--ca-file")
	}
	target := withLogin(t, sink.SPARQL, server.URL+"/data")
	target.CAFile = write(t, "ca.crt", "private notes")
	fails(t, target, pages(t, "A", 1), "no certificate", "!private")
	target.CAFile = write(t, "ca.crt", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	publishes(t, target, pages(t, "A", 1), "the store counts 100")
	target.Kind, target.User = sink.Elasticsearch, ""
	fails(t, target, pages(t, "A", 1), "!certificate") // it is no search engine, but is trusted
}

func TestNeo4jGetsLargeIntegersAsFloats(t *testing.T) {
	mock := &neo4jMock{t: t, edges: map[string]mockEdge{}}
	var sent []byte
	target := withLogin(t, sink.Neo4j, serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent, r.Body = append(sent, body...), io.NopCloser(bytes.NewReader(body))
		mock.ServeHTTP(w, r)
	}))
	publishes(t, target, write(t, "a.ttl", "<urn:s> <urn:p> 82, 9223372036854775808, -20000000000000000000 ."))
	has(t, string(sent), `"number":82}`, `"number":9.223372036854776e+18}`, `"number":-2e+19}`)
}

func TestStoreThatWantsAToken(t *testing.T) {
	store := storetest.New()
	target := sink.Sink{Kind: sink.SPARQL, Mode: sink.Replace, Address: serve(t, func(w http.ResponseWriter, r *http.Request) {
		if login := r.Header.Get("Authorization"); r.Method != http.MethodGet && login != "Bearer t0ken" {
			http.Error(w, "not "+login, http.StatusForbidden)
			return
		}
		store.ServeHTTP(w, r)
	})}
	t.Setenv("WIKITAB_SPARQL_TOKEN", "wr0ng")
	fails(t, target, pages(t, "A", 1), "WIKITAB_SPARQL_TOKEN", "!wr0ng")
	t.Setenv("WIKITAB_SPARQL_TOKEN", "t0ken")
	publishes(t, target, pages(t, "A", 1), "the store counts 100")
}

func TestOxigraphIsFoundAtItsStore(t *testing.T) {
	store, software := storetest.New(), "Oxigraph/0.5"
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Server", software)
		if r.URL.Query().Has("graph") && r.URL.Path != "/store" {
			http.NotFound(w, r)
			return
		}
		store.ServeHTTP(w, r)
	})
	for _, path := range []string{"", "/sparql", "/query", "/store"} {
		publishes(t, sink.Sink{Kind: sink.SPARQL, Address: address + path}, pages(t, "A", 1), "the store counts 100")
	}
	software = "a proxy"
	fails(t, sink.Sink{Kind: sink.SPARQL, Address: address + "/sparql"}, pages(t, "A", 1), "Oxigraph's ends in /store")
}

func TestKeyInAnAddressIsNotRepeated(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/site" {
			w.WriteHeader(http.StatusBadRequest)
		}
		_, _ = io.WriteString(w, "no "+r.URL.RawQuery)
	})
	for _, path := range []string{"/data", "/site"} {
		target := sink.Sink{Kind: sink.SPARQL, Address: address + path + "?access-token=very/s3cret"}
		fails(t, target, pages(t, "A", 1), "!s3cret")
	}
}

func TestNeo4jCSVSaysWhatItIsFor(t *testing.T) {
	target := sink.Sink{Kind: sink.Neo4jCSV, Address: t.TempDir()}
	publishes(t, target, write(t, "a.json", factsLine("=1+1", `C:\`)), "neo4j-admin only", "--legacy-style-quoting=false")
}

func TestNeo4jCSVKeepsTextExact(t *testing.T) {
	const text = "=1+1 \x1b[31mred"
	line := strings.ReplaceAll(factsLine("A", text), `\x1b`, `\u001b`)
	target := sink.Sink{Kind: sink.Neo4jCSV, Address: t.TempDir()}
	publishes(t, target, write(t, "a.json", line), "neo4j-admin only")
	nodes, err := os.ReadFile(filepath.Join(target.Address, "wikitab-nodes.csv"))
	must(t, err)
	has(t, string(nodes), `"`+text+`"`)
}
