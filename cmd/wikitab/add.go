package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/read/files"
)

type addFlags struct {
	store          storeFlag
	dataset, limit string
	replace, keep  bool
	job            ingest.Job
}

func (a *app) add() *cobra.Command {
	var f addFlags
	command := &cobra.Command{
		Use:   "add FILE...",
		Short: "Add spreadsheets, pages, texts, crawls or JSON to a dataset",
		Long: `Adds files, the files in folders, or standard input (-) to the store, wikitab.db.
Each row, page, text, record of a WARC file or JSON object is a document, and can be searched at once.
Adding a file again brings its documents up to date.`,
		Example: `  wikitab add films.xlsx
  wikitab add saved-pages/ news.jl.gz --dataset news --limit 100
  wikitab add papers.jsonl --id paper_id`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.runAdd(command.Context(), f, args) },
	}
	flags := command.Flags()
	flags.StringVar(&f.dataset, "dataset", "", "the dataset's `NAME` (default that of each file or folder)")
	flags.StringVar(&f.job.Options.IDField, "id", "",
		"name each document by its column or key `FIELD`; file names a page or a text after its file (default the dataset's last)")
	flags.StringVar(&f.limit, "limit", "", "process only the dataset's first `N` documents, or none for all")
	flags.BoolVar(&f.replace, "replace", false, "remove the documents that a file no longer has, however many")
	flags.BoolVar(&f.keep, "keep", false, "keep the documents that a file no longer has")
	command.MarkFlagsMutuallyExclusive("replace", "keep")
	flags.IntVar(&f.job.MaxDocuments, "max-documents", store.DefaultMaxDocuments,
		"let a dataset have `N` documents; adding needs up to 1 GB for each 2 million")
	flags.StringVar(&f.job.Options.Type, "type", "", "`csv|tsv|xls|xlsx|html|json|jl|txt|warc`, in place of the file's ending")
	flags.StringVar(&f.job.Options.Sheet, "sheet", "", "the `NAME` of the only sheet of a workbook to read")
	registerSheetLayout(command, &f.job.Options)
	completeWith(command, "type", files.Endings()...)
	f.store.register(command)
	return command
}

func registerSheetLayout(command *cobra.Command, options *files.Options) {
	command.Flags().IntVar(&options.HeaderRow, "header-row", 0, "the `LINE` of the header, from 1, or -1 if there is none")
	command.Flags().StringVar(&options.Encoding, "encoding", "", "the `ENCODING` of text that is not UTF-8, such as windows-1252")
}

func (f addFlags) inputs(args []string) (inputs []ingest.Input, passedOver []string, err error) {
	for _, arg := range args {
		dataset := cmp.Or(f.dataset, ingest.DatasetFor(arg))
		if dataset == "" {
			return nil, nil, usagef("name a dataset for %s with --dataset", arg)
		} else if err := store.CheckName(dataset); err != nil {
			return nil, nil, usageError{err}
		}
		paths, others, err := ingest.Find(arg, files.Knows)
		if err != nil {
			return nil, nil, err
		}
		passedOver = append(passedOver, others...)
		for _, path := range paths {
			input := ingest.Input{Path: path, Dataset: dataset}
			if path != arg {
				input.Folder = arg
			}
			inputs = append(inputs, input)
		}
	}
	return inputs, passedOver, nil
}

func (a *app) runAdd(ctx context.Context, f addFlags, args []string) error {
	job := f.job
	job.Stdin, job.Notify, job.Progress = os.Stdin, a.say, a.status.show
	if f.replace {
		job.Policy = store.Remove
	} else if f.keep {
		job.Policy = store.Keep
	}
	if f.limit != "" {
		limit, err := parseLimit(f.limit)
		if err != nil {
			return err
		}
		job.Limit = &limit
	}
	inputs, passedOver, err := f.inputs(args)
	if err != nil {
		return err
	}
	a.say(ingest.DescribeOthers(passedOver)...)
	report, err := job.Run(ctx, f.store.path(), inputs)
	if err != nil {
		return err
	}
	a.reportAdded(report, f.store)
	if report.Faults > 0 {
		return errPartial
	}
	return nil
}

func (a *app) reportAdded(report ingest.Report, to storeFlag) {
	for _, d := range report.Datasets {
		line := fmt.Sprintf("The dataset %s has %s, %s of them new",
			d.Name, message.Count(d.Documents, "document"), message.Number(report.New[d.Name]))
		if d.Limit != store.NoLimit {
			line += "; its limit lets " + message.Number(d.Processed()) + " be processed"
		}
		a.say(line + ".")
	}
	suggest := func(purpose string, words ...string) {
		a.say(fmt.Sprintf("  %-42s  %s", to.command(words...), purpose))
	}
	a.say("Next:")
	suggest("to search them", "search", "WORDS")
	if i := slices.IndexFunc(report.Datasets, func(d store.Dataset) bool { return d.Rows > 0 }); i >= 0 {
		suggest("to map their columns (or use the wizard)", "explore", "--dataset", report.Datasets[i].Name)
	}
	_, err := os.Stat(to.settings)
	if err == nil {
		suggest("to run mappings and modules", "extract")
	} else if len(report.Datasets) > 0 {
		suggest("to find their rows and facts", "extract", "--auto", "--steps", "tables,facts", "--dataset", report.Datasets[0].Name)
	}
}
