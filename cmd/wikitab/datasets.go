package main

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/settings"
)

// storeFlag is the --settings of a command that only needs the store beside that file.
type storeFlag struct{ settings string }

func (f *storeFlag) register(command *cobra.Command) {
	command.Flags().StringVar(&f.settings, "settings", settings.DefaultName,
		"the settings `FILE` beside which the store lies; it need not exist")
}

func (f *storeFlag) path() string { return store.Path(f.settings) }

// command spells a command line that uses the same store.
func (f *storeFlag) command(words ...string) string {
	if f.settings != settings.DefaultName {
		words = append(words, "--settings", f.settings)
	}
	return "wikitab " + message.Command(words...)
}

func (f *storeFlag) with(ctx context.Context, use func(*store.Store) error) error {
	db, err := store.Open(ctx, f.path())
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

func parseLimit(text string) (int, error) {
	if strings.EqualFold(text, "none") {
		return store.NoLimit, nil
	}
	limit, err := strconv.Atoi(text)
	if err != nil || limit < 0 {
		return 0, usagef("the limit is a number of documents, or none; not %q", text)
	}
	return limit, nil
}

type datasetRecord struct {
	Name      string   `json:"name"`
	Documents int      `json:"documents"`
	Limit     *int     `json:"limit"`
	Files     []string `json:"files"`
}

func (a *app) datasets() *cobra.Command {
	var storeAt storeFlag
	var format listFormat
	command := &cobra.Command{
		Use: "datasets", Short: "List, limit or remove the datasets that were added", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return storeAt.with(command.Context(), func(db *store.Store) error { return a.listDatasets(command.Context(), db, format) })
		},
	}
	format.register(command)
	storeAt.register(command)
	command.AddCommand(a.datasetsLimit(), a.datasetsRemove())
	return command
}

func (a *app) listDatasets(ctx context.Context, db *store.Store, format listFormat) error {
	datasets, err := db.Datasets(ctx)
	if err != nil {
		return err
	} else if len(datasets) == 0 {
		a.say("There are no datasets. `wikitab add FILE...` makes one.")
		return nil
	}
	var records []datasetRecord
	rows := [][]string{{"DATASET", "DOCUMENTS", "LIMIT", "FILES"}}
	for _, d := range datasets {
		record, limit := datasetRecord{Name: d.Name, Documents: d.Documents, Files: d.Files}, "none"
		if d.Limit != store.NoLimit {
			record.Limit, limit = &d.Limit, message.Number(d.Limit)
		}
		records = append(records, record)
		rows = append(rows, []string{d.Name, message.Number(d.Documents), limit, message.Printable(d.SomeFiles())})
	}
	return printList(a.out, format, rows, records)
}

func (a *app) datasetsLimit() *cobra.Command {
	var storeAt storeFlag
	command := &cobra.Command{
		Use: "limit NAME N|none", Short: "Process only a dataset's first N documents; all stay searchable", Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			limit, err := parseLimit(args[1])
			if err != nil {
				return err
			}
			err = storeAt.with(command.Context(), func(db *store.Store) error { return db.SetLimit(command.Context(), args[0], limit) })
			if err == nil && limit == store.NoLimit {
				a.say("All documents of " + args[0] + " will be processed.")
			} else if err == nil {
				a.say("At most " + message.Count(limit, "document") + " of " + args[0] + " will be processed.")
			}
			return err
		},
	}
	storeAt.register(command)
	return command
}

func (a *app) datasetsRemove() *cobra.Command {
	var storeAt storeFlag
	command := &cobra.Command{
		Use: "remove NAME", Short: "Remove a dataset from the store; its files stay", Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			err := storeAt.with(command.Context(), func(db *store.Store) error { return db.Remove(command.Context(), args[0]) })
			if err == nil {
				a.say("Removed the dataset " + args[0] + ".")
			}
			return err
		},
	}
	storeAt.register(command)
	return command
}
