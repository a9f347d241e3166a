package main

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/output/tidy"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step/tables"
	"github.com/wikitab/wikitab/settings"
)

const (
	noTables      = "No page has a data table (infoboxes, navboxes and layout tables do not count)."
	severalTables = "These are several tables, which pandas or R cannot read as one CSV; -o DIR writes a file for each table."
)

type tablesFlags struct {
	selection     selectionFlags
	format, dir   string
	values, force bool
}

func (a *app) tables() *cobra.Command {
	var flags tablesFlags
	command := &cobra.Command{
		Use:   "tables SELECTION",
		Short: "Print the pages' tables, cleaned",
		Long: `Prints the tables as the extractor sees them: spans expanded, headers joined, footnotes gone, totals set apart.
For like tables of many pages in one typed file, use extract --format csv.`,
		Example: `  wikitab tables -s "Kobe Bryant"
  wikitab tables -s "Kobe Bryant" -o kobe-tables
  wikitab tables --pages saved/ --format json --values`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return a.tablesAsFlagged(command, &flags) },
	}
	flags.selection.register(command)
	flags.selection.registerDatasets(command)
	flags.selection.options.Store = store.Path(settings.DefaultName)
	command.Flags().StringVar(&flags.format, "format", "", "`text|csv|json` (default text; csv with -o; json with --values)")
	completeWith(command, "format", "text", "csv", "json")
	command.Flags().BoolVar(&flags.values, "values", false, "in JSON, also give each cell's links and typed values")
	command.Flags().StringVarP(&flags.dir, "output", "o", "", "write a file for each table, and an index, in the `FOLDER`")
	registerForce(command, &flags.force)
	return command
}

func (f *tablesFlags) isToFolder() bool { return f.dir != "" && f.dir != "-" }

func (f *tablesFlags) chosenFormat() string {
	switch {
	case f.format != "":
		return strings.ToLower(f.format)
	case f.values:
		return "json"
	case f.isToFolder():
		return "csv"
	}
	return "text"
}

func (a *app) tablesAsFlagged(command *cobra.Command, flags *tablesFlags) error {
	format := flags.chosenFormat()
	render, ok := map[string]tabular.Renderer{"text": tabular.Text, "csv": tabular.CSV, "json": tabular.JSON}[format]
	switch {
	case !ok:
		return usagef("the format is text, csv or json, not %q", flags.format)
	case flags.values && format != "json":
		return usagef("--values goes with --format json; for typed CSV, use `wikitab extract --auto --format csv`")
	}
	output := guard.Output{Path: flags.dir, Inputs: flags.selection.inputs(), Force: flags.force, Command: "tables"}
	if flags.isToFolder() {
		if err := output.CheckFolder(tidy.IndexFile); err != nil {
			return err
		}
	}
	pages, err := a.open(command, &flags.selection)
	if err != nil {
		return err
	}
	if flags.values {
		render = jsonWithValues(pages)
	}
	if flags.isToFolder() {
		return a.saveTables(command.Context(), pages, output, tidy.Renderer{Render: render, Format: format})
	}
	return a.printTables(command.Context(), pages, render, format)
}

func jsonWithValues(pages explorer.Pages) tabular.Renderer {
	job := node.NewJob(pages.Selection.Chapter, "", "")
	job.Redirect = pages.Target
	return func(d *doc.Document) []byte {
		named := job.Name(d)
		return tabular.JSONWith(d, func(table *doc.Table) [][]emit.Content { return tables.Contents(named, table) })
	}
}

// printedPage is what a page gives to standard output.
type printedPage struct {
	text   []byte
	tables int
}

func (a *app) printTables(ctx context.Context, pages explorer.Pages, render tabular.Renderer, format string) error {
	var tally runner.Tally
	written, tableCount, showProgress := 0, 0, !isTerminal(a.out.file)
	renderPage := func(d *doc.Document) printedPage { return printedPage{render(d), len(d.Tables)} }
	err := runner.Run(ctx, pages, &tally, renderPage, func(result runner.Result[printedPage]) error {
		if showProgress {
			a.status.progress(tally)
		}
		if !result.OK() {
			return nil
		}
		written += len(result.Value.text)
		tableCount += result.Value.tables
		_, err := a.out.Write(result.Value.text)
		return err
	})
	if err != nil {
		return err
	}
	if written == 0 && tally.Pages > 0 {
		a.say(noTables)
	}
	if format == "csv" && tableCount > 1 {
		a.say(severalTables)
	}
	return a.finish(tally)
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
	gaps.Trial = limitTrial(pages.Selection.Limit, tally)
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

// limitTrial names the limit if a run has reached it, and so may have left pages out. Otherwise it gives "".
func limitTrial(limit int, tally runner.Tally) string {
	if limit > 0 && tally.Done() >= limit {
		return "--limit " + strconv.Itoa(limit)
	}
	return ""
}
