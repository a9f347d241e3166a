package rml

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// A run gathers so many triples, or bytes of their text, before it hands them on.
const (
	batchSize = 512
	batchText = 1 << 20

	largeRecord = 16 // batches, after which it does not wait for the record's end
)

// Report says how a run went.
type Report struct {
	Records, Triples int
	Skipped          int  // values that were left out, of which the warnings tell
	MayRepeat        bool // there were more than Remembered triples
	Warnings         []string
	WhyEmpty         []string // a reason for each source, if there were no triples
}

// Emit takes some of a run's triples, and must not keep the slices.
type Emit func(graphs []Graph) error

// Run applies the mapping to its sources. With merge set, all triples go to the default graph.
func (m *Mapping) Run(ctx context.Context, merge bool, emit Emit) (Report, error) {
	w := m.newWorker(&Output{}, "")
	w.merges = merge
	defer w.dropIndexes()
	if err := w.indexSources(ctx, m.sources); err != nil {
		return Report{}, err
	}
	return w.run(ctx, m.sources, emit)
}

func (m *Mapping) newWorker(out *Output, scope string) *worker {
	return &worker{mapping: m, out: out, scope: scope, indexes: make([]index, len(m.joins)), indexRoom: indexMemory}
}

// indexSources also fails for a missing file, before anything is written.
func (w *worker) indexSources(ctx context.Context, sources []*source) error {
	for _, s := range sources {
		if _, err := os.Stat(s.File); err != nil && s.File != "" {
			return w.mapping.unreadable(s, err)
		}
		err := w.buildIndex(ctx, s, func(each func(*iteration) error) error {
			_, err := w.mapping.read(ctx, s, each)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) run(ctx context.Context, sources []*source, emit Emit) (report Report, err error) {
	w.flush = func() error {
		defer w.out.Reset()
		report.Triples += w.out.Len()
		return emit(w.out.Graphs)
	}
	for _, s := range sources {
		watch := newKeyWatch(s)
		pass, err := w.mapping.read(ctx, s, func(from *iteration) error {
			watch.see(from)
			if err := w.apply(s, from); err != nil || w.out.Len() < batchSize && w.out.text < batchText {
				return err
			}
			return w.flush()
		})
		if err != nil {
			return report, err
		}
		for _, fault := range watch.faults(w.mapping) {
			if s.dialect == older {
				return report, fault
			}
			report.Warnings = append(report.Warnings, fault.Error())
		}
		report.Records += pass.records
		report.WhyEmpty = append(report.WhyEmpty, w.mapping.failure(s.Line, "%s", pass.whyEmpty()).Error())
	}
	err = w.flush()
	if report.Triples > 0 {
		report.WhyEmpty = nil
	}
	for _, s := range w.skipped {
		report.Skipped += s.count
	}
	report.MayRepeat = w.seen.forgot
	report.Warnings = append(report.Warnings, w.warnings()...)
	return report, err
}

// whyEmpty says why a source that was read gave no triples.
func (r *reading) whyEmpty() string {
	switch {
	case !slices.ContainsFunc(r.maps, func(t *triplesMap) bool { return t.pairs != nil }):
		return "no triples map of " + r.place() + " has a class or a predicateObjectMap"
	case r.records > 0:
		return fmt.Sprintf("%s has %s, but none with values for both a subject and an object",
			r.place(), message.Count(r.records, "record"))
	case r.isTable:
		return r.place() + " has no rows below its header"
	case r.isCollection && r.documents == 0 && r.query.Filter == "{}":
		return r.place() + " has no documents"
	case r.isCollection && r.documents == 0:
		return "no document of " + r.place() + " passes the filter " + r.query.Filter
	}
	why := fmt.Sprintf("the iterator %q selects nothing in %s", r.Iterator, r.place())
	if key, in, lacks := r.iterator.Lacks(r.firstDocument); lacks && in != nil {
		why += fmt.Sprintf(", which lacks the key %q%s", key, message.Choices(key, slices.Sorted(maps.Keys(in))))
	}
	return why
}

// Write runs the mapping into a document. A format without graphs gets the triples of all of them.
// A run that fails early writes nothing.
func (m *Mapping) Write(ctx context.Context, out io.Writer, format rdf.Format) (Report, error) {
	const chunk = 256 << 10
	encoder := rdf.NewEncoder(format, m.prefixes, "")
	text := encoder.Head()
	report, err := m.Run(ctx, !format.HasGraphs(), func(graphs []Graph) error {
		for _, g := range graphs {
			text = encoder.AppendGraph(text, g.Name, g.Triples)
		}
		if len(text) < chunk {
			return nil
		}
		_, err := out.Write(text)
		text = text[:0]
		return err
	})
	if err == nil && report.Triples > 0 {
		_, err = out.Write(text)
	}
	return report, err
}
