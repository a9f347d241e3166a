package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/output/tidy"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/spark"
)

const (
	noTables      = "No page has a data table (infoboxes, navboxes and layout tables do not count)."
	severalTables = "These are several tables, which pandas or R cannot read as one CSV; -o DIR writes a file for each table."
)

type tablesFlags struct {
	input  inputFlags
	output outputFlags
	values bool
}

func (a *app) tables() *cobra.Command {
	var flags tablesFlags
	command := &cobra.Command{
		Use:   "tables SELECTION | FILE...",
		Short: "Print the pages' tables, cleaned",
		Long: `Prints the tables as the extractor sees them: spans expanded, headers joined, footnotes gone, totals set apart.
` + inputHelp + `
For like tables of many pages in one typed file, use extract --format csv.`,
		Example: `  wikitab tables -s "Kobe Bryant"
  wikitab tables -s "Kobe Bryant" -o kobe-tables
  wikitab tables saved/ --format json --values
  wikitab tables crawl.warc.gz -o tables.json.gz`,
	}
	flags.output.register(command, "-", extractor.TablesText, extractor.TablesCSV, extractor.TablesJSON)
	command.Flags().Lookup("output").Usage = "the `FILE` to write, if it ends in .txt, .csv or .json (.gz and .zst compress it); " +
		"else the folder for a file per table (default standard output)"
	command.Flags().Lookup("format").Usage = "write `text|csv|json` (default by the file's ending; csv for a folder; else text)"
	command.Flags().BoolVar(&flags.values, "values", false, "in JSON, also give each cell's links and typed values")
	flags.input.register(a, command, &flags.output, func() error { return a.runTables(command, &flags) })
	return command
}

// isToFolder goes by the ending, unless the folder is there already. A cluster writes only files.
func (f *tablesFlags) isToFolder() bool {
	if f.output.path == "-" || f.input.spark.cluster != nil {
		return false
	}
	info, err := os.Stat(f.output.path)
	return !f.output.hasKnownEnding() || err == nil && info.IsDir()
}

func (f *tablesFlags) format() (extractor.Format, error) {
	format, isKnown := f.output.named(f.output.format)
	switch {
	case f.output.format != "" && !isKnown:
		return format, usagef("the format is text, csv or json, not %q", f.output.format)
	case isKnown:
	case !f.isToFolder() && f.output.hasKnownEnding():
		format, _ = f.output.byEnding()
	case f.values:
		format = extractor.TablesJSON
	case f.isToFolder():
		format = extractor.TablesCSV
	}
	if !f.values {
		return format, nil
	}
	if format != extractor.TablesJSON {
		return format, usagef("--values goes with --format json; for typed CSV, use `wikitab extract --auto --format csv`")
	}
	return extractor.TablesWithValues, nil
}

func (a *app) runTables(command *cobra.Command, flags *tablesFlags) error {
	flags.output.path = cmp.Or(flags.output.path, "-")
	format, err := flags.format()
	if err != nil {
		return err
	}
	if flags.isToFolder() {
		return a.tablesToFolder(command, flags, format)
	}
	job, err := flags.output.job(a.out, flags.input.inputs())
	if err != nil {
		return err
	}
	job.Format, job.NoLog = format, true
	pages, err := a.open(command, &flags.input.selectionFlags)
	if err != nil {
		return err
	}
	report, err := a.runJob(command.Context(), &flags.input, spark.Job{Pages: pages, Mapping: extractor.Mapping{NoSteps: true}}, job)
	if job.Stream == nil {
		err = a.conclude(report, err)
	} else if err == nil {
		if report.Tables == 0 && report.Pages > 0 && format != extractor.TablesJSON && !flags.values {
			a.say(noTables)
		}
		err = a.finish(report.Tally)
	}
	if report != nil && format == extractor.TablesCSV && report.Tables > 1 {
		a.say(severalTables)
	}
	return err
}

func (a *app) tablesToFolder(command *cobra.Command, flags *tablesFlags, format extractor.Format) error {
	output := guard.Output{Path: flags.output.path, Inputs: flags.input.inputs(), Force: flags.output.force, Command: "tables"}
	if err := output.CheckFolder(tidy.IndexFile); err != nil {
		return err
	}
	pages, err := a.open(command, &flags.input.selectionFlags)
	if err != nil {
		return err
	}
	renderer := tidy.Renderer{Render: format.TableRenderer(pages), Format: format.Extension()}
	return a.saveTables(command.Context(), pages, output, renderer)
}

func (a *app) saveTables(ctx context.Context, pages explorer.Pages, output guard.Output, renderer tidy.Renderer) error {
	folder, err := output.OpenFolder()
	if err != nil {
		return err
	}
	defer folder.Discard()
	var tally runner.Tally
	files := tidy.TableFiles{Folder: folder}
	err = runner.Run(ctx, pages, &tally, renderer.Tables, func(result runner.Result[[]tidy.Rendered]) error {
		a.status.progress(tally)
		if !result.OK() {
			return nil
		}
		return files.Add(result.Value)
	})
	if err != nil {
		return err
	}
	if tally.Pages == 0 {
		return a.finish(tally)
	}
	gaps := guard.Gaps{Empty: files.Count == 0, Failed: tally.Failed() - tally.Missing(), Has: tally.Pages}
	gaps.Trial = tally.LimitReached(pages.Selection.Limit)
	if gaps.Empty {
		a.say(noTables)
	}
	dir, err := files.Commit(gaps)
	if err != nil {
		return err
	}
	a.say("Wrote " + message.Count(files.Count, "table") + " to " + dir + ", where " + tidy.IndexFile + " lists them.")
	return a.finish(tally)
}
