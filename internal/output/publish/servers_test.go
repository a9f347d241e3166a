//go:build servers

package publish

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/sink"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

var forcing = Options{Policy: quick.Policy, Force: true}

// held asks the server itself how many triples or documents it has.
func held(t *testing.T, target sink.Sink) (count int) {
	t.Helper()
	j, err := newJob(target, quick)
	must(t, err)
	switch target.Kind {
	case sink.SPARQL:
		s, err := j.openGraphStore(t.Context())
		must(t, err)
		count, err = s.queries.CountTriples(t.Context(), "urn:g")
		must(t, err)
	case sink.Mongo:
		must(t, j.withCollection(t.Context(), func(c *mongo.Collection) error {
			found, err := c.CountDocuments(t.Context(), bson.D{})
			count = int(found)
			return err
		}))
	default:
		_, err = fmt.Sscanf(askSearch(t, http.MethodGet, target.Address+"/"+target.Index+"/_count", ""), `{"count":%d`, &count)
		must(t, err)
	}
	return count
}

func askSearch(t *testing.T, method, address, body string) string {
	t.Helper()
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	must(t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	must(t, err)
	return string(reply)
}

func holds(t *testing.T, target sink.Sink, want int) {
	t.Helper()
	if got := held(t, target); got != want {
		t.Fatalf("the server holds %d, want %d", got, want)
	}
}

func TestServerThatStopsMidway(t *testing.T) {
	for _, c := range []struct {
		server  string
		kind    sink.Kind
		perPage int
	}{{"virtuoso", sink.SPARQL, 100}, {"mongodb", sink.Mongo, 1}, {"opensearch", sink.OpenSearch, 1}} {
		t.Run(c.server, func(t *testing.T) {
			server := servertest.StartOwn(t, c.server)
			target := sink.Sink{Kind: c.kind, Address: server.URL, Index: "pages", Collection: "pages"}
			crashing := quick
			crashing.Progress = func(p Progress) {
				if p.Doing == "Sending" {
					server.Crash()
				}
			}
			interrupted := func(target sink.Sink, path string) {
				if _, err := try(t, crashing, target, path); err == nil {
					t.Fatal("a crash went unnoticed")
				}
				server.Resume()
			}
			first, second := pages(t, "A", 400), pages(t, "B", 300)
			publishes(t, target, pages(t, "Old", 2))
			interrupted(target, first)
			for range 2 {
				publishes(t, target, first)
				holds(t, target, 402*c.perPage)
			}
			interrupted(replacing(target), first)
			holds(t, target, 402*c.perPage)
			for range 2 {
				publishes(t, replacing(target), second)
				holds(t, target, 300*c.perPage)
			}
		})
	}
}

const awkward = `<urn:g> { _:b <urn:p> [ <urn:q> 1, 1.0, 2.5e0, "東京 \"\\\n" ] . <urn:é> <urn:p> "a"@en } <urn:o'$u;é> { <urn:s> <urn:p> true }`

func bulkLoad(server, folder string) ([]byte, error) {
	return exec.Command("isql-vt", server, "dba", "dba", filepath.Join(folder, "wikitab-load.isql"), "-u", "DIR="+folder).CombinedOutput()
}

func testDescriptionUpdates(t *testing.T, target sink.Sink, output string, publish func(mode, path string)) {
	j, err := newJob(target, quick)
	must(t, err)
	s, err := j.openGraphStore(t.Context())
	must(t, err)
	for _, c := range []struct {
		mode  string
		steps []int
		graph string
		want  string // the counts that the graph gives for the output and its steps, and then the first step's triples
	}{
		{sink.Append, []int{2, 3}, "/provenance", "105 2 3 4"},
		{sink.Append, []int{4, 1}, "/provenance", "105 4 1 8"},
		{sink.Replace, []int{1}, "/provenance", "101 1 1 2"},
		{sink.Replace, []int{0, 5}, "/provenance", "105 0 5 0"},
		{sink.Append, []int{2, 3}, "", "105 2 3 0"},
		{sink.Append, []int{4}, "", "104 4 3 0"},
		{sink.Replace, []int{1}, "", "101 1 0"},
	} {
		publish(c.mode, runOutput(t, output, c.graph != "", c.steps...))
		rows, err := s.queries.Select(t.Context(), fmt.Sprintf(
			"SELECT DISTINCT ?s ?n WHERE { GRAPH <%s> { ?whole <%s> ?s . ?s <%s> ?n } } ORDER BY STR(?s)", output+c.graph, voidSubset, voidTriples))
		must(t, err)
		var got string
		for _, row := range rows {
			got += row["n"].Value + " "
		}
		first, err := s.queries.CountTriples(t.Context(), rdf.IRI(output+"/step0"))
		if got += fmt.Sprint(first); got != c.want || err != nil {
			t.Errorf("%s after %+v: %s, %v", output, c, got, err)
		}
	}
}

func TestVirtuoso(t *testing.T) {
	server := servertest.StartOwn(t, "virtuoso", "WIKITAB_SPARQL_SECONDS=2")
	t.Setenv("WIKITAB_SPARQL_PASSWORD", "dba")
	target := sink.Sink{Kind: sink.SPARQL, Address: server.URL, User: "dba"}
	odd := write(t, "odd.trig", awkward)

	t.Run("repeats", func(t *testing.T) {
		for _, target := range []sink.Sink{target, target, replacing(target)} {
			publishes(t, target, odd, "7 triples in 2 graphs; the store counts 6")
		}
	})
	t.Run("wrong password", func(t *testing.T) {
		t.Setenv("WIKITAB_SPARQL_PASSWORD", "s3cret")
		fails(t, target, odd, "401", "WIKITAB_SPARQL_PASSWORD")
	})
	t.Run("lost reply to the swap", func(t *testing.T) {
		address, err := url.Parse(strings.TrimSuffix(server.URL, "/sparql"))
		must(t, err)
		proxy, lost := httputil.NewSingleHostReverseProxy(address), false
		proxy.ModifyResponse = func(r *http.Response) error {
			if r.Request.Method == http.MethodPost && r.Request.URL.RawQuery == "" && !lost {
				r.StatusCode, lost = http.StatusBadGateway, true
			}
			return nil
		}
		publishes(t, sink.Sink{Kind: sink.SPARQL, Address: serve(t, proxy.ServeHTTP) + "/sparql", Mode: sink.Replace}, pages(t, "A", 3))
		if holds(t, target, 300); !lost {
			t.Error("no reply was lost")
		}
	})
	t.Run("too large for a transaction", func(t *testing.T) {
		var told string
		options := quick
		options.Notify = func(message string) { told += message }
		publishes(t, target, pages(t, "B", 2000))
		next := []string{pages(t, "B", 500), pages(t, "C", 500), odd}
		crashing := quick
		crashing.Progress = func(p Progress) {
			if p.Doing == "Adding" {
				server.Crash()
			}
		}
		if _, err := try(t, crashing, replacing(target), next...); err == nil {
			t.Fatal("a crash went unnoticed")
		}
		if server.Resume(); held(t, target) < 200_300 {
			t.Fatal("old triples are lost")
		}
		_, err := try(t, options, replacing(target), next...)
		must(t, err)
		has(t, told, "too large")
		holds(t, target, 100_005)
		publishes(t, replacing(target), odd)
		holds(t, target, 5)
	})
	t.Run("description", func(t *testing.T) {
		files := sink.Sink{Kind: sink.VirtuosoFiles, Address: filepath.Join(server.Dir, "load", "described")}
		testDescriptionUpdates(t, target, "https://example.org/graph/en/store", func(mode, path string) {
			_, err := try(t, forcing, sink.Sink{Kind: sink.SPARQL, Address: server.URL, User: "dba", Mode: mode}, path)
			must(t, err)
		})
		testDescriptionUpdates(t, target, "https://example.org/graph/en/é", func(mode, path string) {
			files.Mode = mode
			_, err := try(t, forcing, files, path)
			must(t, err)
			if said, err := bulkLoad(server.SQL, files.Address); err != nil {
				t.Fatalf("%v\n%s", err, said)
			}
		})
	})
	t.Run("owners", func(t *testing.T) {
		testOwners(t, target, func(nodes int) string { return runOutput(t, "urn:wikitab:en:store", true, nodes) }, nil)
		files := sink.Sink{Kind: sink.VirtuosoFiles, Address: filepath.Join(server.Dir, "load", "owned")}
		testOwners(t, files, func(nodes int) string { return runOutput(t, "urn:wikitab:en:files", true, nodes) }, func() error {
			if said, err := bulkLoad(server.SQL, files.Address); err != nil {
				return fmt.Errorf("%w\n%s", err, said)
			}
			return nil
		})
	})
	t.Run("bulk load", func(t *testing.T) {
		files := sink.Sink{Kind: sink.VirtuosoFiles, Address: filepath.Join(server.Dir, "load", "files")}
		load := func(succeeds bool, want int) {
			t.Helper()
			said, err := bulkLoad(server.SQL, files.Address)
			if succeeds != (err == nil) || succeeds == strings.Contains(string(said), "Error") {
				t.Fatalf("%v\n%s", err, said)
			}
			holds(t, target, want)
		}
		publishes(t, files, pages(t, "C", 300), "as 2 files")
		load(true, 30_005)
		load(true, 30_005)

		publishes(t, replacing(files), pages(t, "D", 300))
		parts, err := filepath.Glob(filepath.Join(files.Address, "*.gz"))
		if len(parts) != 2 {
			t.Fatalf("the folder has %q, %v", parts, err)
		}
		must(t, os.Truncate(parts[1], 2000))
		load(false, 30_005)

		publishes(t, replacing(files), write(t, "more.trig", awkward+`<urn:o'$u;é> { <urn:s> <urn:q> 2 }`))
		load(true, 5)
		j, err := newJob(target, quick)
		must(t, err)
		s, err := j.openGraphStore(t.Context())
		must(t, err)
		for name, want := range map[rdf.IRI]int{"urn:o'$u;é": 2, staging("urn:g"): 0} {
			_, err = s.count(t.Context(), name, want, want)
			must(t, err)
		}
	})
}

func TestRecordsInParts(t *testing.T) {
	address, index := servertest.NewIndex(t)
	huge := write(t, "huge.json", hugeLine("A")+hugeLine("B"))
	for _, target := range []sink.Sink{{Kind: sink.Mongo, Address: servertest.NewMongo(t)}, {Kind: sink.OpenSearch, Address: address, Index: index}} {
		publishes(t, target, huge, "2 records with 400 statements (2 in parts)", "holds 6 documents")
		publishes(t, target, write(t, "small.json", factsLine("A", "B")), "holds 4 documents")
	}
}

func TestMongoDocuments(t *testing.T) {
	target := sink.Sink{Kind: sink.Mongo, Address: servertest.NewMongo(t)}
	if _, err := OpenMongo(t.Context(), target, quick); err == nil {
		t.Error("an empty collection passes as input")
	}
	in := func(use func(context.Context, *mongo.Collection) error) {
		must(t, (&job{Sink: target}).withCollection(t.Context(), func(c *mongo.Collection) error { return use(t.Context(), c) }))
	}
	in(func(ctx context.Context, c *mongo.Collection) error {
		_, err := c.Indexes().CreateOne(ctx, mongo.IndexModel{Keys: bson.M{"entity_list.relation": 1}})
		return err
	})
	publishes(t, replacing(target), write(t, "a.json", factsLine("Ann", "$where.x")+factsLine("Bo")+hugeLine("Cy")), "holds 5 documents")
	in(func(ctx context.Context, c *mongo.Collection) error {
		if indexes, err := c.Indexes().ListSpecifications(ctx); len(indexes) != 2 {
			t.Errorf("the indexes are %v, %v", indexes, err)
		}
		document, err := c.FindOne(ctx, bson.M{"entity_list.object": "$where.x"}).Raw()
		has(t, document.String(), `"_id": "Ann"`, `"doc_name": "Ann"`, `"wiki_url": ""`, `"done": true`, `"subj_type": "PERSON"`, "!part")
		return err
	})

	input, err := OpenMongo(t.Context(), target, quick)
	must(t, err)
	defer input.Close()
	mock := &neo4jMock{t: t, edges: map[string]mockEdge{}}
	summary, err := input.To(t.Context(), withLogin(t, sink.Neo4j, serve(t, mock.ServeHTTP)))
	must(t, err)
	has(t, summary, "3 records", "holds 201 relationships")
}

func TestMongoLogin(t *testing.T) {
	target := withLogin(t, sink.Mongo, servertest.NewMongo(t))
	fails(t, target, pages(t, "A", 1), "AuthenticationFailed", "WIKITAB_MONGO_PASSWORD", "!s3cret")
	must(t, (&job{Sink: sink.Sink{Address: target.Address}}).withCollection(t.Context(), func(c *mongo.Collection) error {
		return c.Database().RunCommand(t.Context(), bson.D{
			{Key: "createUser", Value: "ann"}, {Key: "pwd", Value: "s3cret"}, {Key: "roles", Value: []string{"readWrite"}},
		}).Err()
	}))
	publishes(t, target, pages(t, "A", 1), "holds 1 document")
}

func TestSearchMapping(t *testing.T) {
	address, index := servertest.NewIndex(t)
	target := sink.Sink{Kind: sink.OpenSearch, Address: address, Index: index}
	var text strings.Builder
	for i := range 15_000 {
		fmt.Fprintf(&text, "<urn:a> <urn:p.%d> %[1]d . <urn:b> <urn:p.%[1]d> \"text\", true .\n", i)
	}
	fmt.Fprintf(&text, "<urn:%s> <urn:p> 1e999, %q .", strings.Repeat("x", 600), strings.Repeat("y", 50_000))
	path := write(t, "mixed.ttl", text.String())
	publishes(t, target, path, "holds 3 documents")
	publishes(t, replacing(target), path, "holds 3 documents")
	has(t, askSearch(t, http.MethodPost, address+"/"+index+"/_search?_source=record", `{"query":{"nested":{"path":"entity_list","query":{"bool":{"filter":[
		{"term":{"entity_list.rel_iri":"urn:p.7"}},{"range":{"entity_list.obj_number":{"gt":6}}}]}}}}}`), `"urn:a"`, `!"urn:b"`)
	if all := askSearch(t, http.MethodGet, address+"/_alias", ""); strings.Count(all, index+"-wikitab-") != 1 {
		t.Errorf("the old index stays: %s", all)
	}

	target.Index += "-theirs"
	askSearch(t, http.MethodPut, address+"/"+target.Index, "{}")
	fails(t, replacing(target), path, "not one of wikitab's")
}

func TestOwnersOfRecords(t *testing.T) {
	address, _ := servertest.NewIndex(t)
	t.Cleanup(func() { askSearch(t, http.MethodDelete, address+"/wikitab-wikitab-*", "") })
	for _, target := range []sink.Sink{{Kind: sink.Mongo, Address: servertest.NewMongo(t)}, {Kind: sink.OpenSearch, Address: address}} {
		testOwners(t, target, func(count int) string { return pages(t, "A", count) }, nil)
	}
}

func TestMongoGraph(t *testing.T) {
	target := sink.Sink{Kind: sink.Mongo, Address: servertest.NewMongo(t), Collection: "people"}
	target.UnlinkedNames = sink.Joined
	in := func(use func(nodes, edges *mongo.Collection) error) {
		must(t, (&job{Sink: target}).withCollection(t.Context(), func(c *mongo.Collection) error { return use(graphCollections(c)) }))
	}
	// said follows the edges of each node that has her name.
	said := func() (text string) {
		in(func(nodes, edges *mongo.Collection) error {
			cursor, err := nodes.Aggregate(t.Context(), []bson.M{
				{"$match": bson.M{"name": "Ana Brill"}},
				{"$lookup": bson.M{"from": edges.Name(), "localField": "_id", "foreignField": "from", "as": "edges"}},
			})
			must(t, err)
			var found []struct {
				Kind, IRI string
				Edges     []struct{ Type string }
			}
			must(t, cursor.All(t.Context(), &found))
			for _, n := range found {
				var types []string
				for _, e := range n.Edges {
					types = append(types, e.Type)
				}
				slices.Sort(types)
				text += fmt.Sprintln(n.Kind, nameOf(n.IRI), types)
			}
			return nil
		})
		return text
	}
	table, prose := tableAndProse(t)
	for _, step := range []struct {
		to         sink.Sink
		path, want string
	}{
		{target, table, "Person Ana Brill [BIRTH_PLACE HEIGHT TYPE]\n"},
		{target, prose, "Person Ana Brill [BIRTH_PLACE COACHED HEIGHT MARRIED MET TYPE]\n"},
		{target, prose, "Person Ana Brill [BIRTH_PLACE COACHED HEIGHT MARRIED MET TYPE]\n"},
		{replacing(target), table, "Person Ana Brill [BIRTH_PLACE HEIGHT TYPE]\n"},
	} {
		publishes(t, step.to, step.path, "its graph")
		if got := said(); got != step.want {
			t.Errorf("after %s the graph has %q, want %q", step.path, got, step.want)
		}
	}
	in(func(nodes, _ *mongo.Collection) error {
		_, err := nodes.InsertOne(t.Context(), bson.M{"mine": true})
		return err
	})
	fails(t, target, prose, "1 document that wikitab did not write")
}
