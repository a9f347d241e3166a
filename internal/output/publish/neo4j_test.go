package publish

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/sink"
)

var fixedCypher = []string{constrainKeys, indexDatasets, countRun, countDataset, deleteOldEdges, deleteLoneNodes}

// typeInStatement allows nothing that could end the backticks or start an escape.
var typeInStatement = regexp.MustCompile("`([\\pL\\pN\\pM_]+)`")

// neo4jMock keeps to the Query API, and knows only wikitab's own statements.
type neo4jMock struct {
	t      *testing.T
	edges  map[string]mockEdge
	labels map[string]kind // of the nodes, by their keys
	faults []string        // the codes with which the next merges fail
}

type mockEdge struct{ dataset, run, sentence string }

func (m *neo4jMock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var query cypherRequest
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&query)
	user, password, _ := r.BasicAuth()
	if err != nil || r.Method != http.MethodPost || r.URL.Path != "/db/neo4j/query/v2" || r.Header.Get("Content-Type") != "application/json" ||
		user+":"+password != "ann:s3cret" || strings.Contains(query.Statement, "\n") {
		m.t.Errorf("%s %s %v: %v, %q", r.Method, r.URL, r.Header, err, query.Statement)
	}
	w.WriteHeader(http.StatusAccepted)
	now, count := mockEdge{dataset: query.Parameters.Dataset, run: query.Parameters.Run}, 0
	switch query.Statement {
	case constrainKeys, indexDatasets:
		_, _ = io.WriteString(w, `{"data":{"fields":[],"values":[]},"bookmarks":["b"]}`)
		return
	case deleteOldEdges:
		count = len(m.edges)
		maps.DeleteFunc(m.edges, func(_ string, e mockEdge) bool { return e.dataset == now.dataset && e.run != now.run })
		count -= len(m.edges)
	case countRun, countDataset:
		for _, e := range m.edges {
			if e.dataset == now.dataset && (e.run == now.run || query.Statement == countDataset) {
				count++
			}
		}
	case deleteLoneNodes:
	default:
		if len(m.faults) > 0 {
			_, _ = fmt.Fprintf(w, `{"errors":[{"code":%q,"message":"no"}]}`, m.faults[0])
			m.faults = m.faults[1:]
			return
		}
		for _, row := range query.Parameters.Rows {
			m.merge(query.Statement, row, now.run)
		}
	}
	_, _ = fmt.Fprintf(w, `{"data":{"fields":["count"],"values":[[%d]]},"bookmarks":["b"]}`, count)
}

// merge keeps an edge as a sentence of its ends' labels and its type. As in Cypher, one whose end is missing is not made.
func (m *neo4jMock) merge(statement string, row json.RawMessage, run string) {
	var n node
	var e edgeRow
	if err := cmp.Or(json.Unmarshal(row, &n), json.Unmarshal(row, &e)); err != nil {
		m.t.Error(err)
	}
	if m.labels == nil {
		m.labels = map[string]kind{}
	}
	edgeType := typeInStatement.FindStringSubmatch(statement)
	switch {
	case slices.Contains(allKinds, n.Kind) && statement == mergeNodes(n.Kind):
		m.labels[n.Key] = n.Kind
	case edgeType == nil || statement != mergeEdges(edgeType[1]):
		m.t.Errorf("unknown statement %q", statement)
	case m.labels[e.From] != "" && m.labels[e.To] != "":
		m.edges[e.Relationship.Key] = mockEdge{e.Relationship.Dataset, run, fmt.Sprint(m.labels[e.From], " ", edgeType[1], " ", m.labels[e.To])}
	}
}

func publishesToNeo4j(t *testing.T, target sink.Sink) {
	target.Dataset = "test" + rand.Text()
	other := target
	other.Dataset += "other"
	many, one := pages(t, "A", 30), write(t, "a.json", factsLine("O'Neal", `"}) RETURN 1 // $run`))
	publishes(t, other, one, "holds 1 relationship")
	publishes(t, target, many, "holds 3,000 relationships")
	publishes(t, target, many, "holds 3,000 relationships")
	publishes(t, target, one, "holds 3,001 relationships")
	publishes(t, replacing(target), one, "holds 1 relationship")
	publishes(t, other, pages(t, "B", 1), "holds 101 relationships")
}

func TestNeo4jMock(t *testing.T) {
	mock := &neo4jMock{t: t, edges: map[string]mockEdge{}, faults: []string{"Neo.TransientError.Transaction.DeadlockDetected"}}
	target := withLogin(t, sink.Neo4j, serve(t, mock.ServeHTTP))
	publishesToNeo4j(t, target)

	target.Dataset = "named"
	publishes(t, target, pages(t, "A", 1), "holds 100 relationships")
	before := maps.Clone(mock.edges)
	mock.faults = []string{"Neo.DatabaseError.General.UnknownError"}
	if fails(t, replacing(target), pages(t, "B", 1), "UnknownError: no"); !maps.Equal(mock.edges, before) {
		t.Error("a failed replace removed data")
	}
}

func TestNeo4jServer(t *testing.T) {
	if os.Getenv("NEO4J_URL") == "" {
		t.Skip("NEO4J_URL names no server")
	}
	publishesToNeo4j(t, sink.Sink{Kind: sink.Neo4j, Address: os.Getenv("NEO4J_URL"), User: os.Getenv("NEO4J_USER")})
}

func TestCypherIsValid(t *testing.T) {
	linter := os.Getenv("WIKITAB_CYPHER_LINT")
	if linter == "" {
		t.Skip("WIKITAB_CYPHER_LINT names no checker")
	}
	check := func(statements string) ([]byte, error) {
		command := exec.Command(linter, "check")
		command.Stdin = strings.NewReader(statements)
		return command.CombinedOutput()
	}
	all := append(slices.Clone(fixedCypher), mergeEdges("BIRTH_PLACE"), mergeEdges(typeName("3rd `é` 東京\\u0060")))
	for _, label := range allKinds {
		all = append(all, mergeNodes(label))
	}
	if said, err := check(strings.Join(all, ";\n")); err != nil {
		t.Errorf("%v\n%s", err, said)
	}
	if _, err := check(mergeEdges("A") + ", unknown.name"); err == nil {
		t.Error("the checker passes an unknown variable")
	}
}
