package extractor

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Encoder writes triples as a run does, in one of the formats of RDF.
func (e *Extractor) Encoder(format Format) *rdf.Encoder {
	chapter := e.pages.Selection.Chapter
	prefixes := append(ontology.Prefixes(chapter), voidPrefix)
	if e.steps.Has(Facts) {
		prefixes = append(prefixes, factPrefix)
	}
	if e.steps.Has(Link) || e.project.hasVocabulary() {
		prefixes = append(prefixes, linkPrefixes...)
	}
	if e.steps.Has(Facts) || e.steps.Has(Link) {
		prefixes = append(prefixes, itsPrefix)
	}
	for _, s := range e.chain.Steps {
		if m := e.project.mappers[Step(s.Name)]; m != nil {
			prefixes = append(prefixes, m.prefixes...)
		}
	}
	return rdf.NewEncoder(rdf.Format(format), prefixes, e.graph(settings.Provenance))
}

// layout is how a format writes a run: what starts and ends it, and each page's share.
type layout struct {
	head []byte
	tail func(*Report) ([]byte, error) // may be nil
	page func(text []byte, p *doc.Document) ([]byte, PageReport)
}

func (e *Extractor) layout(ctx context.Context, format Format) layout {
	switch {
	case format == JSON && e.steps.Only(Link):
		return layout{page: e.appendLinkRecord}
	case format == TSV && e.steps.Only(Link):
		return layout{page: e.appendLinkLines}
	case format == JSON:
		return e.jsonLayout()
	case format == TSV:
		return e.tsvLayout()
	case format == HTML:
		return e.drawingLayout(ctx)
	}
	return e.rdfLayout(ctx, e.Encoder(format))
}

// rdfLayout writes each step's triples to its graph, and at the end what describes them.
func (e *Extractor) rdfLayout(ctx context.Context, encoder *rdf.Encoder) layout {
	tail := func(report *Report) ([]byte, error) {
		text, err := e.appendOthers(ctx, nil, encoder, report)
		if err != nil || report.Triples == 0 {
			return nil, err
		}
		return encoder.Append(text, e.description(report)), nil
	}
	return layout{encoder.Head(), tail, func(text []byte, p *doc.Document) ([]byte, PageReport) {
		spare := spareTriples.Get().(*[]rdf.Triple)
		w := e.newPageWriter(p, (*spare)[:0], nil)
		w.write()
		w.ownSteps(ctx)
		size := w.outputSize()
		if size > maxPageOutput && !w.isSheet() {
			return text, PageReport{refusal: errPageOutput, fatal: w.fatal}
		}
		encode := func(graph rdf.IRI, triples []rdf.Triple) {
			if size > largeOutput {
				w.pieces = appendPieces(w.pieces, encoder, graph, triples)
			} else {
				text = encoder.AppendGraph(text, graph, triples)
			}
		}
		rest := w.triples
		w.Triples = len(w.triples)
		for _, counts := range w.Steps {
			encode(e.graph(counts.Step), rest[:counts.Triples])
			rest = rest[counts.Triples:]
		}
		for _, graph := range w.apart {
			encode(graph.Name, graph.Triples)
			w.Triples += len(graph.Triples)
		}
		*spare = w.triples
		if cap(*spare) <= mostKeptTriples {
			clear(*spare)
			spareTriples.Put(spare)
		}
		return text, w.PageReport
	}}
}

// encoded is a page's share of the output.
type encoded struct {
	text   *[]byte
	report PageReport
}

func (e *encoded) writeTo(out io.Writer) error {
	_, err := out.Write(*e.text)
	for i := 0; i < len(e.report.pieces) && err == nil; i++ {
		_, err = out.Write(e.report.pieces[i])
	}
	return err
}

// Failure is why the page gives no output, if it has passed a limit.
func (e *encoded) Failure() error {
	if e.report.fatal != nil { // which ends the run when its turn comes
		return nil
	}
	return e.report.refusal
}

// These go round, since they are most of what a run would allocate.
var (
	spareTriples = sync.Pool{New: func() any { return new([]rdf.Triple) }}
	spareText    buffer.Pool
)

// Write streams the output of all pages to out, page by page. The same input gives the same bytes.
func (e *Extractor) Write(ctx context.Context, out io.Writer, format Format) (*Report, error) {
	report := &Report{}
	if err := e.check(); err != nil {
		return report, err
	}
	return report, cmp.Or(e.step(ctx, format, report, nil).Write(ctx, e.pages, out), e.flush(ctx))
}

func (e *Extractor) step(ctx context.Context, format Format, report *Report, progress func(*Report)) resumable.Step[*encoded, savedReport] {
	report.onlyFacts, report.onlyLinks = e.steps.Only(Facts), e.steps.Only(Link)
	report.makesTriples = format.isRDF()
	layout, byLine := e.layout(ctx, format), e.pages.ByLine()
	return resumable.Step[*encoded, savedReport]{
		Head: layout.head, Tally: &report.Tally, Save: report.save, Restore: report.restore,
		Settle: func() error { return e.flush(ctx) },
		Tail: func() ([]byte, error) {
			if layout.tail == nil {
				return nil, nil
			}
			return layout.tail(report)
		},
		Work: func(p *doc.Document) *encoded {
			part := &encoded{text: spareText.Get()}
			*part.text, part.report = layout.page((*part.text)[:0], p)
			return part
		},
		Emit: func(result runner.Result[*encoded], out io.Writer, log *runlog.Log) error {
			if result.OK() {
				defer spareText.Put(result.Value.text)
				if err := cmp.Or(result.Value.report.fatal, e.chain.Keep(ctx, result.Value.report.done)); err != nil {
					return err
				}
				if err := result.Value.writeTo(out); err != nil {
					return err
				}
				if report.add(result.Value.report); !byLine {
					log.Line(result.Value.report.logLines(result.Title)...)
				}
			} else if report.countUnread(result); byLine && format == JSON { // so that records and lines stay in step
				if _, err := out.Write(failedRecord(result.Name, result.Err)); err != nil {
					return err
				}
			}
			if progress != nil {
				progress(report)
			}
			return nil
		},
		Finish: func() ([]string, guard.Gaps) {
			gaps := guard.Gaps{Empty: report.isEmpty(), Failed: report.Failed() - report.Missing(), Trial: e.trial(report)}
			for _, counts := range report.Steps {
				gaps.Has = max(gaps.Has, counts.Selected)
			}
			return append(report.Summary(), report.StepLines()...), gaps
		},
	}
}

// Run writes the output and a log. The file gets its name only if the run comes to its end.
// If the same job was stopped before, it goes on from there. An empty or partial result leaves an earlier output
// as it was: a partial one is written beside it, and the error is a *KeptError.
func (e *Extractor) Run(ctx context.Context, job Job) (*Report, error) {
	report := &Report{Warnings: job.Warnings}
	if err := e.check(); err != nil {
		return report, err
	}
	if job.NoLog && job.Stream != nil {
		return report, cmp.Or(e.step(ctx, job.Format, report, job.Progress).Write(ctx, e.pages, job.Stream), e.flush(ctx))
	}
	job.Inputs = slices.Concat(job.Inputs, e.pages.Selection.Pages, []string{e.pages.Selection.Resources})
	files, err := resumable.Run(ctx, e.pages, resumable.Job{
		Dir: job.Dir, Output: job.guarded(), Stream: job.Stream,
		Stage: "extractor", Kind: "T_Ext", Extension: job.Format.Extension(),
		Recipe: e.recipe, Warnings: job.Warnings, Notify: job.Notify,
	}, e.step(ctx, job.Format, report, job.Progress))
	if report.Output, report.Log = files.Output, files.Log; files.NoLog != nil {
		report.Warnings = append(report.Warnings, "There is no log: "+files.NoLog.Error())
	}
	err = cmp.Or(err, e.flush(ctx), files.Kept)
	if err == nil && report.Output != "" {
		_ = e.noteOutput(job, report) // in a folder that cannot be written, nothing is searched or published unnamed
	}
	return report, err
}

// flush keeps the results that have come, even of a run that was stopped.
func (e *Extractor) flush(ctx context.Context) error {
	return e.chain.Flush(context.WithoutCancel(ctx))
}
