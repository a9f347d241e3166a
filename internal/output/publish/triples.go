package publish

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

const maxGraphs = 1_000_000

// graph is a graph of the input, without its repeated triples.
type graph struct {
	Name    rdf.IRI
	Triples int
	// Alike counts the triples that a store may take for another: Virtuoso keeps one of 1, 01 and 1.0.
	Alike int
}

// tripleFile is the triples of an input, sorted on disk.
type tripleFile = diskmap.File[[]graph]

// least is the fewest triples that a store may hold of the graph.
func (g graph) least() int { return g.Triples - g.Alike }

func countTriples(graphs []graph) (total int) {
	for _, g := range graphs {
		total += g.Triples
	}
	return total
}

func hasGraph(graphs []graph, name rdf.IRI) bool {
	return slices.ContainsFunc(graphs, func(g graph) bool { return g.Name == name })
}

func describeGraphs(graphs []graph) string {
	if len(graphs) == 1 {
		return message.Count(graphs[0].Triples, "triple") + " in <" + string(graphs[0].Name) + ">"
	}
	return message.Count(countTriples(graphs), "triple") + " in " + message.Count(len(graphs), "graph")
}

// sortedTriples gives batches, each the name of a graph on a line and then N-Triples.
func (j *job) sortedTriples(ctx context.Context, description descriptionUpdate) (*tripleFile, error) {
	in := j.input
	if sorted := in.triples[j.Graph]; sorted != nil {
		return sorted, nil
	}
	sorted, drop, err := diskmap.Temporary(func(w *diskmap.Writer) ([]graph, error) {
		batches := &tripleBatcher{out: w}
		err := sortLong(ctx, func(add addLine) error { return j.readLines(ctx, description, add) }, batches.add)
		batches.flush()
		return batches.graphs, err
	})
	if err == nil {
		in.triples[j.Graph] = sorted
		in.drops = append(in.drops, drop)
	}
	return sorted, err
}

// readLines gives each triple as a line of N-Triples, after its graph and a space.
func (j *job) readLines(ctx context.Context, description descriptionUpdate, add addLine) error {
	encoder := rdf.NewEncoder(rdf.NTriples, nil, "")
	done, total, unnamed := 0, 0, false
	for _, f := range j.input.files {
		total += f.statements
		unnamed = unnamed || f.unnamed
	}
	if j.Graph != "" && !unnamed {
		j.notify("Every triple names its own graph, so none goes to <" + j.Graph + ">.")
	}
	var line []byte
	var lastGraph, name string
	for _, f := range j.input.files {
		otherwise := cmp.Or(j.Graph, f.about.dataset())
		err := f.readQuads(ctx, func(q rdf.Quad) error {
			graph := cmp.Or(q.Graph.Value, otherwise)
			if description.isOutdated(graph, q.Triple) {
				return nil
			}
			if graph != lastGraph {
				lastGraph, name = graph, strings.Trim(encoder.Term(rdf.IRI(graph).Term()), "<>")
			}
			line = encoder.Append(append(append(line[:0], name...), ' '), []rdf.Triple{q.Triple})
			add(line, max(len(name), bytes.IndexByte(line, '"'))) // a property's literals stay together
			done++
			if done%progressEvery == 0 {
				j.progress("Sorting", done, total)
			}
			return nil
		})
		if err != nil {
			return fmt.Errorf("%s: %w", f.path, err)
		}
	}
	return nil
}

// tripleBatcher takes sorted lines.
type tripleBatcher struct {
	out         *diskmap.Writer
	graphs      []graph
	batch, last []byte
	// Of the latest literal: its graph, subject and predicate; and whether one with these had a datatype.
	property []byte
	typed    bool
}

func (b *tripleBatcher) add(line []byte) error {
	if bytes.Equal(line, b.last) {
		return nil
	}
	b.last = line
	name, triple, _ := bytes.Cut(line, []byte(" "))
	if len(b.graphs) == 0 || string(b.graphs[len(b.graphs)-1].Name) != string(name) {
		if len(b.graphs) >= maxGraphs {
			return fmt.Errorf("the input is past the limit of %s", message.Count(maxGraphs, "graph"))
		}
		b.flush()
		b.graphs = append(b.graphs, graph{Name: rdf.IRI(name)})
	} else if len(b.batch)+len(triple) > batchBytes {
		b.flush()
	}
	if len(b.batch) == 0 {
		b.batch = append(append(b.batch, name...), '\n')
	}
	b.batch = append(b.batch, triple...)
	g := &b.graphs[len(b.graphs)-1]
	g.Triples++
	if property, _, isLiteral := bytes.Cut(line, []byte(`"`)); isLiteral {
		again := bytes.Equal(property, b.property)
		hasDatatype := bytes.HasSuffix(line, []byte("> .\n"))
		b.property = property
		b.typed = hasDatatype || again && b.typed
		if again && b.typed {
			g.Alike++
		}
	}
	return b.out.Err()
}

func (b *tripleBatcher) flush() {
	if len(b.batch) > 0 {
		b.out.Add(b.batch)
	}
	b.batch = b.batch[:0]
}

// eachBatch hands over the N-Triples of some of the graphs, one graph after another, and shows the progress.
func (j *job) eachBatch(ctx context.Context, sorted *tripleFile, graphs []graph, doing string, use func(rdf.IRI, []byte) error) error {
	done, total := 0, countTriples(graphs)
	if total == 0 {
		return nil
	}
	wanted := map[rdf.IRI]bool{}
	for _, g := range graphs {
		wanted[g.Name] = true
	}
	for batch, err := range sorted.Records() {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		name, triples, _ := bytes.Cut(batch, []byte("\n"))
		if !wanted[rdf.IRI(name)] {
			continue
		}
		if err := use(rdf.IRI(name), triples); err != nil {
			return err
		}
		done += bytes.Count(triples, []byte("\n"))
		j.progress(doing, done, total)
	}
	return nil
}
