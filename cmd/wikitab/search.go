package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) search() *cobra.Command {
	var storeAt storeFlag
	var format listFormat
	var limit int
	command := &cobra.Command{
		Use:   "search [WORDS] [FIELD=VALUE]...",
		Short: "Search added documents, their fields and extracted rows",
		Long: `Finds what has all the words and passes all the filters, whatever the case and accents.
An argument with spaces is a phrase, and a closing * makes a prefix. With no terms, everything is a hit.`,
		Example: `  wikitab search flood "new york" evacuat*
  wikitab search country=France price=10..20 date=2016..
  wikitab search 'price>=10' dataset=shop --format json`,
		RunE: func(command *cobra.Command, terms []string) error {
			if limit < 0 {
				return usagef("--limit is the number of hits to show, from 0")
			}
			query := store.ParseQuery(terms)
			query.Limit = limit
			found, err := a.find(command.Context(), storeAt, query)
			if _, isQuery := errors.AsType[store.QueryError](err); isQuery {
				return usageError{err}
			} else if err != nil {
				return err
			}
			if found.Total == 0 {
				a.say("No hits. " + found.Why)
			}
			if format.json {
				_, err = a.out.Write(hitsAsJSON(query, found))
			} else {
				styled := a.status.live && isTerminal(a.out.file) && os.Getenv("NO_COLOR") == ""
				_, err = a.out.Write(hitsAsText(query, found, styled))
			}
			return err
		},
	}
	command.Flags().IntVar(&limit, "limit", 10, "show the best `N` hits")
	format.register(command)
	storeAt.register(command)
	return command
}

// latestOutputs looks in the working folder, and then beside the settings file.
func (f *storeFlag) latestOutputs() ([]outputs.Output, error) {
	latest, err := outputs.Latest("")
	if err == nil && len(latest) == 0 {
		return outputs.Latest(filepath.Dir(f.settings))
	}
	return latest, err
}

func (a *app) find(ctx context.Context, flag storeFlag, query store.Query) (store.Found, error) {
	latest, err := flag.latestOutputs()
	if err != nil {
		return store.Found{}, err
	}
	open := store.Open
	if len(latest) > 0 { // their index needs a store
		open = store.Create
	}
	db, err := open(ctx, flag.path())
	if errors.Is(err, store.ErrNoStore) {
		return store.Found{}, fmt.Errorf("%w. Extracted rows are searched once `wikitab extract` has written them to a file of RDF", err)
	} else if err != nil {
		return store.Found{}, err
	}
	defer func() { _ = db.Close() }()
	if err := a.refreshIndex(ctx, flag, db); err != nil {
		return store.Found{}, err
	}
	return db.Search(ctx, query)
}

// refreshIndex has the index follow the settings file and the latest outputs.
func (a *app) refreshIndex(ctx context.Context, flag storeFlag, db *store.Store) error {
	err := db.FollowLocale(ctx, flag.settings, flag.locale)
	if _, isOfSettings := errors.AsType[*settings.Error](err); isOfSettings { // which need not keep anyone from searching
		a.notify("Numbers and dates are read as before, since the settings cannot be read: " + err.Error())
	} else if err != nil {
		return err
	}
	latest, err := flag.latestOutputs()
	if err != nil {
		return err
	}
	return db.IndexOutputs(ctx, latest, a.notify)
}

func (f *storeFlag) locale() (search.Locale, error) {
	file, err := settings.Load(f.settings)
	if errors.Is(err, fs.ErrNotExist) {
		return search.Locale{Language: wiki.English.Language()}, nil
	} else if err != nil {
		return search.Locale{}, err
	}
	return search.Locale{Language: file.Selection.Chapter.Language(), Style: file.Style}, nil
}
