package rml

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// worker turns records into triples, on one goroutine.
type worker struct {
	mapping *Mapping
	out     *Output
	scope   string  // starts the label of each blank node
	merges  bool    // all triples go to the default graph
	indexes []index // by the join's number
	inStep  bool    // the records are a step's, and have no file
	seen    seen
	skipped []skipped
	err     error // the first fault

	indexRoom int          // the bytes of memory that further indexes may take
	drops     []func()     // of the indexes on disk
	flush     func() error // if set, hands on and empties out

	// Room that is used again for each record.
	subjects, predicates, objects, graphs []rdf.Term
	values, parts                         []value
	ends, chosen                          []int
	text                                  []byte
	key                                   [256]byte
}

// skipped counts the terms of one map that were left out.
type skipped struct {
	termMap *termMap
	first   error
	count   int
}

func (w *worker) locate(m *termMap, from *iteration, err error) error {
	place := fmt.Sprintf("%s, record %d", m.owner.source.place(), from.number)
	if w.inStep {
		place = fmt.Sprintf("record %d", from.number)
	} else if from.columns != nil {
		place = fmt.Sprintf("%s, line %d", m.owner.source.place(), from.number)
	}
	return w.mapping.failure(m.line, "%s: %w", place, err)
}

func (w *worker) fail(m *termMap, from *iteration, err error) {
	if w.err == nil {
		w.err = w.locate(m, from, err)
	}
}

func (w *worker) skip(m *termMap, from *iteration, err error) {
	if at := slices.IndexFunc(w.skipped, func(s skipped) bool { return s.termMap == m }); at >= 0 {
		w.skipped[at].count++
	} else {
		w.skipped = append(w.skipped, skipped{m, w.locate(m, from, err), 1})
	}
}

func (w *worker) warnings() (warnings []string) {
	for _, s := range w.skipped {
		warnings = append(warnings, fmt.Sprintf("%v (%s left out)", s.first, message.Count(s.count, "such value")))
	}
	return warnings
}

// apply adds the triples that the maps of a source make of one of its records.
func (w *worker) apply(s *source, from *iteration) error {
	for _, t := range s.maps {
		w.subjects = w.appendTerms(w.subjects[:0], t.subject, from)
		if len(w.subjects) == 0 {
			continue
		}
		w.graphs = w.appendAll(w.graphs[:0], t.graphs, from)
		shared := len(w.graphs)
		for i := range t.pairs {
			p := &t.pairs[i]
			w.graphs = w.appendAll(w.graphs[:shared], p.graphs, from)
			if len(w.graphs) == 0 {
				w.graphs = append(w.graphs, rdf.Term{})
			}
			w.applyPair(p, from)
		}
	}
	return w.err
}

func (w *worker) appendAll(dst []rdf.Term, maps []*termMap, from *iteration) []rdf.Term {
	for _, m := range maps {
		dst = w.appendTerms(dst, m, from)
	}
	return dst
}

func (w *worker) applyPair(p *pair, from *iteration) {
	w.predicates = w.appendAll(w.predicates[:0], p.predicates, from)
	if len(w.predicates) == 0 {
		return
	}
	for _, m := range p.objects {
		w.objects = w.appendTerms(w.objects[:0], m, from)
		if m.gathers != "" && len(w.objects) > 0 {
			w.objects = append(w.objects[:0], w.gather(m, from))
		}
		for s := range w.subjects {
			for i := range w.predicates {
				for o := range w.objects {
					w.add(&w.subjects[s], rdf.IRI(w.predicates[i].Value), &w.objects[o])
				}
			}
		}
	}
}

// gather writes the objects as a list or a container, and gives its node.
func (w *worker) gather(m *termMap, from *iteration) rdf.Term {
	head, class := w.newBlank(m, from, 0), m.gathers.Term()
	w.add(&head, rdf.RDF+"type", &class)
	cell := head
	for i := range w.objects {
		if m.gathers != rdf.RDF+"List" {
			w.add(&head, rdf.RDF+"_"+rdf.IRI(strconv.Itoa(i+1)), &w.objects[i])
			continue
		}
		next := (rdf.RDF + "nil").Term()
		if i+1 < len(w.objects) {
			next = w.newBlank(m, from, i+1)
		}
		w.add(&cell, rdf.RDF+"first", &w.objects[i])
		w.add(&cell, rdf.RDF+"rest", &next)
		cell = next
	}
	return head
}

// add puts a triple into each of the present graphs that does not have it yet.
func (w *worker) add(subject *rdf.Term, predicate rdf.IRI, object *rdf.Term) {
	for i := range w.graphs {
		graph := graphName(w.graphs[i].Value)
		if w.merges {
			graph = ""
		}
		if w.seen.isNew(graph, subject, predicate, object) {
			w.out.add(graph, rdf.Triple{Subject: *subject, Predicate: predicate, Object: *object})
		}
	}
	isLargeRecord := w.out.Len() >= largeRecord*batchSize || w.out.text >= largeRecord*batchText
	if isLargeRecord && w.flush != nil {
		w.err = cmp.Or(w.err, w.flush())
	}
}
