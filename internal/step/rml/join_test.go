package rml

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const twoJoins = coreHead + `
	x:P :logicalSource [ :source "p.csv" ] ; :subjectMap [ :template "x:parent{id}" ] .
	x:C :logicalSource [ :source "c.csv" ] ; :subjectMap [ :template "x:child{k}" ] ;
		:predicateObjectMap [ :predicate x:byKey ; :objectMap [ :parentTriplesMap x:P ; :joinCondition [ :child "k" ; :parent "k" ] ] ] ;
		:predicateObjectMap [ :predicate x:byID ; :objectMap [ :parentTriplesMap x:P ; :joinCondition [ :child "k" ; :parent "id" ] ] ] .`

// joined runs twoJoins with so much memory for its index. It also gives the most triples that were handed on at once.
func joined(t *testing.T, parents string, room int) (triples []string, largest int, w *worker, err error) {
	t.Helper()
	m, err := load(t, twoJoins, files{"p.csv": parents, "c.csv": "k\n0\n1\n7\nnone\n"}, Settings{})
	if err != nil {
		t.Fatal(err)
	}
	w = m.newWorker(&Output{}, "")
	w.indexRoom = room
	defer w.dropIndexes()
	if err := w.indexSources(t.Context(), m.sources); err != nil {
		return nil, 0, w, err
	}
	_, err = w.run(t.Context(), m.sources, func(graphs []Graph) error {
		for _, g := range graphs {
			largest = max(largest, len(g.Triples))
			for _, triple := range g.Triples {
				triples = append(triples, fmt.Sprint(triple))
			}
		}
		return nil
	})
	slices.Sort(triples)
	return triples, largest, w, err
}

func TestAJoinOnDiskGivesTheSameTriples(t *testing.T) {
	const many = 20_000
	var parents strings.Builder
	parents.WriteString("id,k\n7,1\n7,1\n8,1\n")
	for i := range many {
		fmt.Fprintf(&parents, "%d,0\n", 100+i)
	}
	want, _, w, err := joined(t, parents.String(), indexMemory)
	if err != nil || len(w.drops) != 0 || len(want) != many+3 {
		t.Fatalf("in memory: %d triples, %d files, %v", len(want), len(w.drops), err)
	}
	got, largest, w, err := joined(t, parents.String(), 1000)
	if err != nil || len(w.drops) != 1 || !slices.Equal(got, want) {
		t.Errorf("on disk: %d triples, %d files, %v", len(got), len(w.drops), err)
	}
	if largest > largeRecord*batchSize {
		t.Errorf("%d triples were held at once", largest)
	}
}

func TestAJoinOnDiskRefusesAHugeKey(t *testing.T) {
	_, _, _, err := joined(t, "id,k\n1,"+strings.Repeat("k", longestEntry)+"\n", 0)
	if err == nil || !strings.Contains(err.Error(), "p.csv, line 2: a key and its subject are past the limit") {
		t.Errorf("got %v", err)
	}
}

func TestOneRecordsMatchesHaveALimit(t *testing.T) {
	m, err := load(t, twoJoins, files{"p.csv": "id,k\n", "c.csv": "k\n0\n"}, Settings{})
	if err != nil {
		t.Fatal(err)
	}
	w := m.newWorker(&Output{}, "")
	for _, j := range m.joins {
		key := appendField(w.startKey(j), "0")
		w.indexes[j.number] = memoryIndex{string(key): slices.Repeat([]string{"x:" + strings.Repeat("a", 1<<20)}, 200)}
	}
	_, err = w.run(t.Context(), m.sources, func([]Graph) error { return nil })
	if !errors.Is(err, errMatches) {
		t.Errorf("got %v", err)
	}
}
