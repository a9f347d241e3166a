package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/reread"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) search() *cobra.Command {
	var storeAt storeFlag
	var format string
	var limit int
	command := &cobra.Command{
		Use:   "search [WORDS] [FIELD=VALUE]...",
		Short: "Search added documents, extracted rows and facts",
		Long: `Finds what has all the words and passes all the filters, whatever the case and accents.
An argument with spaces is a phrase, and a closing * makes a prefix. With no terms, everything is a hit.`,
		Example: `  wikitab search flood "new york" evacuat*
  wikitab search country=France price=10..20 date=2016..
  wikitab search 'price>=10' dataset=shop --format json
  wikitab search page="Grace Kelly" kind=credits --format csv > films.csv`,
		RunE: func(command *cobra.Command, terms []string) error {
			if limit < 0 {
				return usagef("--limit is the number of hits to show, from 0")
			}
			query := store.ParseQuery(terms)
			query.Limit = limit
			err := a.searchAndPrint(command.Context(), storeAt, query, strings.ToLower(format))
			if _, isQuery := errors.AsType[store.QueryError](err); isQuery {
				return usageError{err}
			}
			return err
		},
	}
	command.Flags().IntVar(&limit, "limit", 10, "show the best `N` hits; CSV has them all")
	command.Flags().StringVar(&format, "format", "text", "print as `text|json|csv`")
	completeWith(command, "format", searchFormats...)
	storeAt.register(command)
	return command
}

var searchFormats = []string{"text", "json", "csv"}

func (a *app) searchAndPrint(ctx context.Context, flag storeFlag, query store.Query, format string) error {
	if !slices.Contains(searchFormats, format) {
		return usagef("--format: the format is text, json or csv")
	}
	db, err := a.openForSearch(ctx, flag)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	db.Indexing = a.status.indexing
	if err := a.refreshIndex(ctx, flag, db); err != nil {
		return err
	}
	found, err := db.Search(ctx, query)
	if err != nil {
		return err
	}
	if found.Total == 0 {
		a.say("No hits. " + found.Why)
	}
	switch format {
	case "csv":
		err = db.WriteCSV(ctx, query, a.out)
	case "json":
		_, err = a.out.Write(hitsAsJSON(query, found))
	default:
		styled := a.status.live && isTerminal(a.out.file) && os.Getenv("NO_COLOR") == ""
		_, err = a.out.Write(hitsAsText(query, found, styled))
	}
	return err
}

// latestOutputs looks in the working folder, and then beside the settings file.
func (f *storeFlag) latestOutputs() ([]outputs.Output, error) {
	latest, err := outputs.Latest("")
	if err == nil && len(latest) == 0 {
		return outputs.Latest(filepath.Dir(f.settings))
	}
	return latest, err
}

// whyUnsearched says why the last extraction is not among the hits, or is "" if it is.
func whyUnsearched() string {
	path := outputs.Unsearched("")
	if path == "" {
		return ""
	}
	return path + " is not searched, since it is no RDF with rows and facts. " +
		"Extract again with `-o rows.ttl`, and without --format or --only."
}

func (a *app) noteUnsearched() {
	if why := whyUnsearched(); why != "" {
		a.notify(why)
	}
}

func (a *app) openForSearch(ctx context.Context, flag storeFlag) (*store.Store, error) {
	latest, err := flag.latestOutputs()
	if err != nil {
		return nil, err
	}
	open := store.Open
	if len(latest) > 0 { // their index needs a store
		open = store.Create
	}
	db, err := open(ctx, flag.path())
	why, lacksStore := whyUnsearched(), errors.Is(err, store.ErrNoStore)
	switch {
	case lacksStore && why != "":
		return nil, errors.New("there is nothing to search yet: " + why)
	case lacksStore:
		return nil, fmt.Errorf("%w. The rows of pages are searched once `wikitab extract` has written them to a file", err)
	case why != "":
		a.notify(why)
	}
	return db, err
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
	reader := reread.Reader{Store: flag.path(), Ontology: a.terms, Dictionary: openDictionary, Notify: a.notify}
	reader.CacheDir, _ = cacheDir() // without one, only saved pages are read again
	var first sync.Once
	reader.Scanning = a.showReading
	reader.Rereading = func(tally runner.Tally) {
		first.Do(func() { gc.ForPages(tally.Total) })
		a.status.progress(tally)
	}
	defer a.status.clear()
	return db.IndexOutputs(ctx, latest, reader.Read, a.notify)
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
