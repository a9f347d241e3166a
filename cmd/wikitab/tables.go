package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/settings"
)

const noTables = "No page has a data table (infoboxes, navboxes and layout tables do not count)."

func (a *app) tables() *cobra.Command {
	var selection selectionFlags
	var format string
	command := &cobra.Command{
		Use:   "tables SELECTION",
		Short: "Print the pages' tables, cleaned",
		Long:  "Prints the tables as the extractor sees them: spans expanded, headers joined, footnotes gone, totals set apart.",
		Example: `  wikitab tables -s "Kobe Bryant"
  wikitab tables --pages saved/ --format json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			renderers := map[string]tabular.Renderer{"text": tabular.Text, "csv": tabular.CSV, "json": tabular.JSON}
			render, ok := renderers[strings.ToLower(format)]
			if !ok {
				return usagef("the format is text, csv or json, not %q", format)
			}
			pages, err := a.open(command, &selection)
			if err != nil {
				return err
			}
			var tally runner.Tally
			written, showProgress := 0, !isTerminal(a.out.file)
			err = runner.Run(command.Context(), pages, &tally, render, func(result runner.Result[[]byte]) error {
				if showProgress {
					a.status.progress(tally)
				}
				if !result.OK() {
					return nil
				}
				written += len(result.Value)
				_, err := a.out.Write(result.Value)
				return err
			})
			if err != nil {
				return err
			}
			if written == 0 && tally.Pages > 0 {
				a.say(noTables)
			}
			return a.finish(tally)
		},
	}
	selection.register(command)
	selection.registerDatasets(command)
	selection.options.Store = store.Path(settings.DefaultName)
	command.Flags().StringVar(&format, "format", "text", "`text|csv|json`")
	completeWith(command, "format", "text", "csv", "json")
	return command
}
