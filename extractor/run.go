package extractor

import (
	"cmp"
	"context"
	"io"
	"math"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/output/formats"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/registry"
)

// Write streams the output of all pages to out, page by page. The same input gives the same bytes.
func (e *Extractor) Write(ctx context.Context, out io.Writer, format Format) (*Report, error) {
	return e.Run(ctx, Job{Stream: out, Format: format, NoLog: true})
}

// Run writes the output and a log. The file gets its name only if the run comes to its end.
// If the same job was stopped before, it goes on from there. An empty or partial result leaves an earlier output
// as it was: a partial one is written beside it, and the error is a *KeptError.
func (e *Extractor) Run(ctx context.Context, job Job) (*Report, error) {
	e, done, err := e.ready(ctx)
	if err != nil {
		return &Report{Warnings: job.Warnings}, err
	}
	defer done()
	job.Warnings = slices.Concat(e.mapping.Warnings, job.Warnings)
	r := e.newRun(ctx, job.Format)
	var split resumable.Split
	if job.Format == CSV {
		split, job.Warnings = r.splitCSV, append(job.Warnings, e.csvWarnings()...)
		if err := job.Check(); err != nil {
			return r.report, err
		}
	}
	r.report.Warnings, r.progress = job.Warnings, job.Progress
	if job.NoLog && job.Stream != nil {
		return r.report, cmp.Or(r.stages().Write(ctx, e.pages, job.Stream), r.keeper.Flush(ctx))
	}
	r.history = &history{job.Dir, job.AcceptLosses}
	job.Inputs = slices.Concat(job.Inputs, e.pages.Selection.Paths())
	files, err := resumable.Run(ctx, e.pages, resumable.Job{
		Dir: job.Dir, Output: job.guarded(), Stream: job.Stream, Split: split,
		Stage: "extractor", Kind: "T_Ext", Extension: job.Format.Extension(),
		Recipe: e.fingerprint, Warnings: job.Warnings, Notify: job.Notify,
	}, r.stages())
	r.report.Output, r.report.Log = files.Output, files.Log
	if files.NoLog != nil {
		r.report.Warnings = append(r.report.Warnings, "There is no log: "+files.NoLog.Error())
	}
	err = cmp.Or(err, r.keeper.Flush(ctx), files.Kept)
	if err == nil && files.Output != "" && !e.mapping.NoSteps {
		_ = e.noteOutput(job, r.report) // in a folder that cannot be written, nothing is searched or published unnamed
	}
	return r.report, err
}

// run is one pass over the pages.
type run struct {
	*Extractor
	ctx      context.Context
	format   formats.Format
	report   *Report
	keeper   step.Keeper
	progress func(*Report) // may be nil
	history  *history      // nil for a run that leaves no file
}

func (e *Extractor) newRun(ctx context.Context, format Format) *run {
	r := &run{Extractor: e, ctx: ctx, format: e.writer(format), keeper: step.Keeper{Store: e.pipeline.Store}}
	r.report = &Report{whenEmpty: registry.WhenEmpty(e.config.Steps), makesTriples: format.isRDF()}
	r.report.onlyStatements, r.report.isFolder = e.mapping.OnlyStatements, format == CSV
	r.report.printsTables = e.mapping.NoSteps
	for _, own := range e.config.Recipes.Own {
		if !own.Skip {
			r.report.ownRecipes = append(r.report.ownRecipes, own.Name)
		}
	}
	return r
}

// stages is the run as the loop over documents calls it.
func (r *run) stages() resumable.Stages[*encoded, report.Totals] {
	return resumable.Stages[*encoded, report.Totals]{
		Head: r.format.Head(), Work: r.work, Emit: r.emit, Tail: r.tail, Finish: r.finish,
		Tally: &r.report.Tally, State: &r.report.Totals,
		Settle: func() error { return r.keeper.Flush(r.ctx) },
	}
}

// encoded is a batch's share of the output.
type encoded struct {
	text    *formats.Text
	report  report.Batch
	changes []store.Change
	refusal error
	fatal   error
}

// Failure is why the batch gives no output, if it has passed a limit.
func (e *encoded) Failure() error {
	if e.fatal != nil { // which ends the run when its turn comes
		return nil
	}
	return e.refusal
}

// work runs on many goroutines at once.
func (r *run) work(documents doc.Batch) *encoded {
	part := r.format.Start(documents)
	out := r.pipeline.Run(r.ctx, documents, part, nil)
	defer out.Release()
	result := &encoded{text: formats.NewText(), report: out.Report, changes: out.Changes, refusal: out.Refusal, fatal: out.Fatal}
	if r.mapping.NoSteps {
		result.report.Tables = len(documents.Joined().Tables)
	}
	if result.refusal == nil {
		result.refusal = part.Encode(result.text, out.Graphs())
	}
	return result
}

// emit is called for each batch, in order.
func (r *run) emit(result runner.Result[*encoded], out io.Writer, log *runlog.Log) (err error) {
	r.report.Unread += count.If(result.Err != nil)
	if result.OK() {
		err = r.emitBatch(result, out, log)
	} else if r.pages.ByLine() {
		_, err = out.Write(r.format.Unread(result.Name, result.Err))
	}
	if err == nil && r.progress != nil {
		r.progress(r.report)
	}
	return err
}

func (r *run) emitBatch(result runner.Result[*encoded], out io.Writer, log *runlog.Log) error {
	batch := result.Value
	if err := cmp.Or(batch.fatal, r.keeper.Keep(r.ctx, batch.changes)); err != nil {
		return err
	}
	if err := batch.text.Flush(out); err != nil {
		return err
	}
	r.report.AddBatch(batch.report)
	for _, failure := range batch.report.Failures {
		r.report.FailOne(failure)
	}
	if !r.pages.ByLine() {
		log.Line(batch.report.LogLines(result.Title)...)
	}
	return nil
}

// tail is called only if the run has come to its end.
func (r *run) tail() ([]byte, error) {
	r.report.UnmatchedRules = r.unmatchedRules(r.report)
	r.report.Corrected = r.countCorrections(r.report.Corrections)
	r.report.warn(r.report.Corrected.Failed, "such correction")
	r.report.Losses = r.findLosses()
	r.report.warn(r.report.Losses, "such warning")
	if !r.report.makesTriples {
		return r.format.Tail(nil), nil
	}
	graphs, err := r.closingGraphs(r.ctx, r.report)
	return r.format.Tail(graphs), err
}

func (r *run) finish() ([]string, guard.Gaps) {
	done := r.report
	gaps := guard.Gaps{Empty: done.IsEmpty(), Failed: done.Failed() - done.Missing(), Trial: r.trial(done)}
	if skipped := r.skippedSteps(); skipped != "" && done.makesTriples {
		gaps.Trial = cmp.Or(gaps.Trial, "no step "+skipped)
	}
	if r.mapping.NoSteps {
		gaps.Has = done.Pages
	}
	for _, counts := range done.Steps {
		gaps.Has = max(gaps.Has, counts.Selected)
	}
	return slices.Concat(done.Losses, done.Corrected.Failed, done.summary(math.MaxInt), done.StepLines()), gaps
}
