package extractor

import (
	"context"
	"io"
	"sync"

	"github.com/wikitab/wikitab/internal/batch"
	"github.com/wikitab/wikitab/internal/buffer"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/rdf"
	"github.com/wikitab/wikitab/internal/runlog"
	"github.com/wikitab/wikitab/internal/runner"
	"github.com/wikitab/wikitab/ontology"
)

// Format is a way to write RDF down.
type Format = rdf.Format

// The formats.
const (
	Turtle   = rdf.Turtle
	NTriples = rdf.NTriples
	NQuads   = rdf.NQuads
	TriG     = rdf.TriG
)

// Encoder writes triples as a run does.
func (e *Extractor) Encoder(format Format) *rdf.Encoder {
	chapter := e.pages.Selection.Chapter
	return rdf.NewEncoder(format, ontology.Prefixes(chapter), rdf.IRI("urn:wikitab:"+chapter+":tables"))
}

// encoded is a page's share of the output.
type encoded struct {
	text   *[]byte
	report PageReport
}

// These go round, since they are most of what a run would allocate.
var (
	spareTriples = sync.Pool{New: func() any { return new([]rdf.Triple) }}
	spareText    buffer.Pool
)

// Write streams the RDF of all pages to out, page by page. The same input gives the same bytes.
func (e *Extractor) Write(ctx context.Context, out io.Writer, format Format) (*Report, error) {
	report := &Report{}
	return report, e.step(format, report, nil).Write(ctx, e.pages, out)
}

func (e *Extractor) step(format Format, report *Report, progress func(*Report)) batch.Step[*encoded, savedReport] {
	encoder := e.Encoder(format)
	return batch.Step[*encoded, savedReport]{
		Head: encoder.Head(), Tail: encoder.Tail(), Tally: &report.Tally, Save: report.save, Restore: report.restore,
		Work: func(p *page.Page) *encoded {
			triples, part := spareTriples.Get().(*[]rdf.Triple), &encoded{text: spareText.Get()}
			defer spareTriples.Put(triples)
			*triples, part.report = e.page((*triples)[:0], p, nil)
			*part.text = encoder.Append((*part.text)[:0], *triples)
			clear(*triples)
			return part
		},
		Emit: func(result runner.Result[*encoded], out io.Writer, log *runlog.Log) error {
			if result.OK() {
				defer spareText.Put(result.Value.text)
				if _, err := out.Write(*result.Value.text); err != nil {
					return err
				}
				report.add(result.Value.report)
				log.Line(result.Value.report.logLines(result.Title)...)
			}
			if progress != nil {
				progress(report)
			}
			return nil
		},
		Finish: func() ([]string, bool) { return report.Summary(), report.Triples > 0 },
	}
}

// Job says where a run's files go.
type Job struct {
	Dir      string    // holds Extractions; "" is the working folder
	Output   string    // the file to write or replace, compressed if it ends in .gz or .zst; "" makes a new one in Extractions
	Stream   io.Writer // takes the RDF in place of a file
	Format   Format
	Warnings []string      // for the report and the log
	Progress func(*Report) // is called after each document, and must not keep the report
	Notify   func(string)  // hears whether the run goes on from an earlier one, or can be gone on from
}

// Run writes the RDF and a log. The file gets its name only if the run comes to its end.
// If the same job was stopped before, it goes on from there.
func (e *Extractor) Run(ctx context.Context, job Job) (*Report, error) {
	report := &Report{Warnings: job.Warnings}
	files, err := batch.Run(ctx, e.pages, batch.Job{
		Dir: job.Dir, Output: job.Output, Stream: job.Stream, Stage: "extractor", Kind: "T_Ext", Extension: job.Format.Extension(),
		Recipe: e.recipe, Warnings: job.Warnings, Notify: job.Notify,
	}, e.step(job.Format, report, job.Progress))
	if report.Output, report.Log = files.Output, files.Log; files.NoLog != nil {
		report.Warnings = append(report.Warnings, "There is no log: "+files.NoLog.Error())
	}
	return report, err
}
