package rml

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Graph is triples with the graph that they go to; "" is the default graph.
type Graph struct {
	Name    rdf.IRI
	Triples []rdf.Triple
}

// Output collects triples by graph. The zero Output is empty.
type Output struct {
	Graphs   []Graph  // in the order in which they got their first triple
	Warnings []string // of values that Apply left out

	places map[rdf.IRI]int
	last   int
	count  int
	text   int // bytes in the subjects and objects
}

// Len counts the triples.
func (o *Output) Len() int { return o.count }

// Reset empties the output, and keeps its memory for the next triples.
func (o *Output) Reset() {
	o.Graphs, o.Warnings, o.count, o.text = o.Graphs[:0], nil, 0, 0
	clear(o.places)
}

func (o *Output) add(graph rdf.IRI, triple rdf.Triple) {
	if o.last >= len(o.Graphs) || o.Graphs[o.last].Name != graph {
		o.last = o.place(graph)
	}
	g := &o.Graphs[o.last]
	g.Triples = append(g.Triples, triple)
	o.count++
	o.text += len(triple.Subject.Value) + len(triple.Object.Value)
}

func (o *Output) place(graph rdf.IRI) int {
	at, ok := o.places[graph]
	if ok {
		return at
	}
	if o.places == nil {
		o.places = map[rdf.IRI]int{}
	}
	at = len(o.Graphs)
	o.places[graph] = at
	o.Graphs = slices.Grow(o.Graphs, 1)[:at+1]
	o.Graphs[at] = Graph{graph, o.Graphs[at].Triples[:0]}
	return at
}
