package step

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/report"
)

var usualLimit = emit.Limit{Triples: 1_200_000, Err: errors.New("the page is past the limit of 1.2 million triples")}

// mostKeptTriples is how many triples' memory is kept for the next batch, which would hold on to more for good.
const mostKeptTriples = 1 << 16

// Writer takes what the steps make of one batch.
type Writer struct {
	Emitter emit.Emitter
	Wants   emit.Wants
	Report  report.Batch
	Counts  report.Step // of the step that is running

	job        *node.Job
	entry      *Entry
	triples    []rdf.Triple
	statements *statements
	apart      []emit.Graph
	failed     map[string]bool
	overflow   bool  // the triples are past the limit
	fatal      error // ends the run

	onlyStatements bool // the other triples will be left out
}

// Len counts the triples so far.
func (w *Writer) Len() int { return len(w.triples) }

// Since gives the triples that have come since Len was start.
func (w *Writer) Since(start int) []rdf.Triple { return w.triples[start:] }

// Truncate takes those triples back.
func (w *Writer) Truncate(start int) { w.triples = w.triples[:start] }

// Expect makes room for about so many more triples.
func (w *Writer) Expect(more int) {
	w.triples = slices.Grow(w.triples, min(more, w.Wants.Limit.Triples))
}

// Add writes a triple.
func (w *Writer) Add(subject rdf.Term, predicate rdf.IRI, object rdf.Term) {
	if w.makeRoom(1) {
		w.triples = append(w.triples, rdf.Triple{Subject: subject, Predicate: predicate, Object: object})
	}
}

// Insert is Add for triples that come before others which are there already.
func (w *Writer) Insert(at int, triples ...rdf.Triple) {
	if len(triples) > 0 && w.makeRoom(len(triples)) {
		w.triples = slices.Insert(w.triples, at, triples...)
	}
}

// AddOnce writes a triple unless it is among so many of the most recent ones.
func (w *Writer) AddOnce(triple rdf.Triple, recent int) {
	for i := max(len(w.triples)-recent, 0); i < len(w.triples); i++ {
		if t := &w.triples[i]; t.Predicate == triple.Predicate && t.Object == triple.Object && t.Subject == triple.Subject {
			return
		}
	}
	if w.makeRoom(1) {
		w.triples = append(w.triples, triple)
	}
}

// AddGraph writes triples to a graph of their own or, if it has no name, to the step's.
func (w *Writer) AddGraph(graph emit.Graph) {
	if graph.Name == "" {
		w.Insert(w.Len(), graph.Triples...)
		return
	}
	w.apart = append(w.apart, graph)
	w.Counts.Apart += len(graph.Triples)
}

// makeRoom sees to it that the batch has memory for some more triples, or else fails it.
func (w *Writer) makeRoom(more int) bool {
	needed := len(w.triples) + more
	return needed <= min(cap(w.triples), w.Wants.Limit.Triples) || w.grow(needed)
}

func (w *Writer) grow(needed int) bool {
	limit := w.Wants.Limit.Triples
	if needed > limit {
		w.overflow = true
		return false
	}
	room := 2 * needed  // append's small steps would leave five times the size as garbage
	if 2*room > limit { // one more step would need both sizes at once
		room = limit
	}
	w.triples = append(make([]rdf.Triple, 0, room), w.triples...)
	return true
}

// Attribute says of a node that the running step has made it.
func (w *Writer) Attribute(made rdf.Term) {
	w.Add(made, rdf.PROV+"wasAttributedTo", w.entry.Agent.Term())
	w.Add(made, rdf.RDFS+"isDefinedBy", w.job.Collection.Term())
}

// AddSource says where on the page, or in which file or record, a node's text stands.
func (w *Writer) AddSource(made rdf.Term, d *Document, section doc.Section) {
	const derivedFrom = rdf.PROV + "wasDerivedFrom"
	if d.IsArticle() {
		w.Add(made, derivedFrom, rdf.IRI(d.Address(section)).Term())
	} else if d.IsStored() {
		w.Add(made, derivedFrom, d.IRI.Term())
		return
	} else if address, err := web.ParseURL(d.Capture.Address); err == nil {
		w.Add(made, derivedFrom, rdf.IRI(address.String()).Term())
	}
	if !d.IsArticle() || d.Capture.ID != "" {
		w.Add(made, rdf.DCTerms+"source", rdf.Text(cmp.Or(d.Capture.ID, d.ShortName()), ""))
	}
}

// SetResult offers a built-in step's result to the own steps. It is encoded only if one of them reads it.
func (w *Writer) SetResult(d *Document, encode func() []byte) {
	if !w.entry.IsRead {
		return
	}
	if d.Results == nil {
		d.Results = map[string]json.RawMessage{}
	}
	d.Results[w.entry.Name] = bytes.TrimSpace(encode())
}

// Fail notes a record's first failure.
func (w *Writer) Fail(r *record.Record, cause error) {
	if w.failed[r.Name()] {
		return
	}
	if w.failed == nil {
		w.failed = map[string]bool{}
	}
	w.failed[r.Name()] = true
	w.Report.Failures = append(w.Report.Failures, report.Failure{Name: r.Name() + r.Place(), Err: cause})
}

// Stop ends the run when this batch's turn comes, unless err is nil.
func (w *Writer) Stop(err error) { w.fatal = cmp.Or(w.fatal, err) }
