package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/spark"
	"github.com/wikitab/wikitab/settings"
)

// inputHelp is in the help of each command that has inputFlags.
const inputHelp = `It reads a selection of Wikipedia's pages, a dataset, or files and folders:
text, HTML, WARC, dumps, spreadsheets or JSON; - is standard input.`

// inputFlags are the one way in which facts, link, tables and extract are told what to read, and on which machines.
type inputFlags struct {
	selectionFlags
	spark sparkFlags
}

// register also sets the command's work, which finds the files among the selection and any cluster started.
func (f *inputFlags) register(a *app, command *cobra.Command, output *outputFlags, work func() error) {
	f.selectionFlags.register(command)
	f.registerDatasets(command)
	command.Flags().BoolVar(&f.ByLine, "lines", false, "take each line of the files as a document")
	f.spark.register(command)
	f.options.Store = store.Path(settings.DefaultName)
	command.Args = cobra.ArbitraryArgs
	command.RunE = func(command *cobra.Command, args []string) error {
		f.Files = ownArgs(command, args)
		if len(f.Files) > 0 || f.ByLine {
			if err := f.Validate(); err != nil {
				return usageError{err}
			}
		}
		return a.withSpark(command, args, f, output, work)
	}
}

// runJob runs a job on this machine, or on the cluster that the flags name.
func (a *app) runJob(ctx context.Context, input *inputFlags, job spark.Job, to extractor.Job) (*extractor.Report, error) {
	if input.spark.cluster != nil {
		return a.runOnSpark(ctx, input.spark.cluster, job, to)
	}
	gc.ForPages(job.Pages.Len())
	return a.runLocally(ctx, extractor.New(job.Pages, job.Mapping), to)
}

func (a *app) runLocally(ctx context.Context, e *extractor.Extractor, job extractor.Job) (*extractor.Report, error) {
	if job.Stream == nil || !isTerminal(a.out.file) { // a progress line would break into the output
		job.Progress = func(report *extractor.Report) { a.status.progress(report.Tally) }
	}
	job.Notify = a.notify
	return e.Run(ctx, job)
}

// conclude says how a run went that came to its end.
func (a *app) conclude(report *extractor.Report, err error) error {
	if err != nil && !isKept(err) {
		return err
	}
	return cmp.Or(err, a.sayReport(report))
}

func readsFiles(command *cobra.Command) bool {
	return command.Flags().Lookup("lines") != nil && len(ownArgs(command, command.Flags().Args())) > 0
}

// closeLater takes what opens pages, and has the end of the command close them.
func (a *app) closeLater(pages explorer.Pages, err error) (explorer.Pages, error) {
	if err == nil {
		a.opened = append(a.opened, pages)
	}
	return pages, err
}

func (a *app) closeInputs() {
	for _, pages := range a.opened {
		pages.Close()
	}
}
