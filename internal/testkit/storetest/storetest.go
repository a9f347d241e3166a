// Package storetest is a triple store for tests. It knows only the requests with which wikitab publishes.
package storetest

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	copyUpdate = regexp.MustCompile(`^COPY <(.*)> TO <(.*)>$`)
	listQuery  = regexp.MustCompile(`^SELECT DISTINCT \?s .* GRAPH <(.*?)>`)
	countQuery = regexp.MustCompile(`COUNT.* GRAPH <(.*?)>`)
)

// Store keeps each graph as a set of lines.
type Store struct {
	mutex  sync.Mutex
	graphs map[string]map[string]bool
}

// New makes an empty store.
func New() *Store { return &Store{graphs: map[string]map[string]bool{}} }

// Holds tells whether any triple has a text in it.
func (s *Store) Holds(text string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, graph := range s.graphs {
		for line := range graph {
			if strings.Contains(line, text) {
				return true
			}
		}
	}
	return false
}

func (s *Store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	graph := r.URL.Query().Get("graph")
	copied := copyUpdate.FindStringSubmatch(r.FormValue("update"))
	counted := countQuery.FindStringSubmatch(r.FormValue("query"))
	listed := listQuery.FindStringSubmatch(r.FormValue("query"))
	switch {
	case graph != "" && r.Method == http.MethodDelete:
		delete(s.graphs, graph)
	case graph != "":
		s.add(graph, r.Body)
	case copied != nil:
		s.graphs[copied[2]] = maps.Clone(s.graphs[copied[1]])
	case listed != nil:
		s.listSubjects(w, listed[1])
	case counted != nil:
		const reply = `{"results":{"bindings":[{"n":{"type":"literal","value":"%d"}}]}}`
		_, _ = fmt.Fprintf(w, reply, len(s.graphs[counted[1]]))
	}
}

func (s *Store) listSubjects(w io.Writer, graph string) {
	rows := map[string]bool{}
	for line := range s.graphs[graph] {
		subject, _, _ := strings.Cut(line[1:], ">")
		rows[fmt.Sprintf(`{"s":{"type":"uri","value":%q}}`, subject)] = true
	}
	_, _ = fmt.Fprintf(w, `{"results":{"bindings":[%s]}}`, strings.Join(slices.Collect(maps.Keys(rows)), ","))
}

func (s *Store) add(graph string, body io.Reader) {
	if s.graphs[graph] == nil {
		s.graphs[graph] = map[string]bool{}
	}
	triples, _ := io.ReadAll(body) // a short count shows a failure
	for line := range strings.Lines(string(triples)) {
		s.graphs[graph][line] = true
	}
}
