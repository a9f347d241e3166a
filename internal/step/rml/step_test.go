package rml

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

const stepMapping = coreHead + `
x:Mention :logicalSource [ :source "terms" ; :iterator "$.mentions[*]" ] ;
	:subjectMap [ :termType :BlankNode ] ;
	:predicateObjectMap [ :predicate x:in ; :objectMap [ :parentTriplesMap x:Part ; :joinCondition [ :child "part" ; :parent "name" ] ] ] ,
		[ :predicate x:of ; :graph x:g ; :objectMap [ :parentTriplesMap x:Term ; :joinCondition [ :child "term" ; :parent "word" ] ] ] .
x:Part :logicalSource [ :source "terms" ; :iterator "$.parts[*]" ] ; :subjectMap [ :template "x:{id}" ] .
x:Term :logicalSource [ :source "terms.csv" ] ; :subjectMap [ :template "x:{id}" ; :class x:T ] .`

func spell(graphs []Graph) string {
	var text []byte
	for _, g := range graphs {
		text = rdf.NewEncoder(rdf.NQuads, nil, g.Name).Append(text, g.Triples)
	}
	return shorten(string(text))
}

func newStep(t *testing.T, mapping, name string) (*Step, error) {
	m, err := load(t, mapping, files{"terms.csv": "id,word\nt1,rice\n"}, Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return m.ForStep(t.Context(), name)
}

func TestStepKeepsDocumentsApart(t *testing.T) {
	step, err := newStep(t, stepMapping, "terms")
	if err != nil {
		t.Fatal(err)
	}
	var blanks sync.Map
	var group sync.WaitGroup
	for worker := range 4 {
		group.Go(func() {
			var out Output
			for i := range 20 {
				id := fmt.Sprint("d", worker, "-", i)
				out.Reset()
				err := step.Apply(&out, fmt.Appendf(nil, `{"mentions": [{"part": "title", "term": "rice"}], "parts": [{"name": "title", "id": %q}]}`, id), id)
				got := spell(out.Graphs)
				blank, _, _ := strings.Cut(got, " ")
				if _, taken := blanks.LoadOrStore(blank, true); err != nil || taken || got != blank+" in "+id+"|"+blank+" of t1 g|" {
					t.Errorf("%s: %s, %v", id, got, err)
				}
			}
		})
	}
	group.Wait()
	others := ""
	if _, err := step.RunOthers(t.Context(), func(graphs []Graph) error { others += spell(graphs); return nil }); err != nil || others != "t1 type T|" {
		t.Errorf("the other sources give %s, %v", others, err)
	}
}

func TestStepFindsItsSource(t *testing.T) {
	if _, err := newStep(t, stepMapping, "term"); err == nil || !strings.Contains(err.Error(), `did you mean terms`) {
		t.Errorf("got %v", err)
	}
	if _, err := newStep(t, stepMapping, "terms.csv"); err == nil || !strings.Contains(err.Error(), "cannot be the parent") {
		t.Errorf("got %v", err)
	}
	step, err := newStep(t, simple(`:source "any.json"`, `:reference "n" ; :datatype xsd:int`), "count")
	if err != nil {
		t.Fatal(err)
	}
	var out Output
	if err := step.Apply(&out, []byte(`{"id": 1, "n": 2}`), "a"); err != nil || spell(out.Graphs) != `1 p "2"^^int|` {
		t.Errorf("got %s, %v", spell(out.Graphs), err)
	}
	if err := step.Apply(&out, []byte(`{"id": 1, "n": "x"}`), "b"); err == nil || err.Error() != `m.ttl:3: record 1: "x" is not a valid xsd:int` {
		t.Errorf("got %v", err)
	}
}

func TestDigestFollowsMappingAndFiles(t *testing.T) {
	digest := func(mapping, terms string) string {
		step, err := newStep(t, mapping, "terms")
		if err != nil {
			t.Fatal(err)
		}
		write(t, "terms.csv", terms)
		sum, err := step.Digest(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	first := digest(stepMapping, "a")
	if first != digest(stepMapping, "a") || first == digest(stepMapping, "b") || first == digest(strings.ReplaceAll(stepMapping, "x:of", "x:to"), "a") {
		t.Error("the digest does not follow the content")
	}
}
