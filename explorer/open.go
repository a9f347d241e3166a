// Package explorer finds the pages of a selection, surveys the sections and headers of their tables,
// and gives statistics of their tables and lists.
package explorer

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

type (
	// Selection says which pages a job reads.
	Selection = selection.Selection
	// Options says where and how pages are fetched.
	Options = source.Options
	// Pages is a selection with its list of documents.
	Pages = runner.Pages
	// Chapter is a Wikipedia's code, such as "en".
	Chapter = wiki.Chapter
	// Tally says how far a run is.
	Tally = runner.Tally
	// Failure is a document that could not be read.
	Failure = runner.Failure
	// UnpivotOffer is a way to unpivot a section.
	UnpivotOffer = reshape.Offer
)

// Open collects the list of a selection's pages. Saved pages and archives bring their own chapter if the selection names none.
// If it has Files, close the pages after use.
func Open(ctx context.Context, selection Selection, options Options) (Pages, error) {
	pages, _, err := openSample(ctx, selection, options, 0, 0)
	return pages, err
}

// openSample also gives the size of the whole selection.
func openSample(ctx context.Context, selection Selection, options Options, size int, seed uint64) (Pages, int, error) {
	selection, options, err := prepare(ctx, selection, options)
	if err != nil {
		return Pages{}, 0, err
	}
	list, all, err := source.OpenSample(ctx, selection, options, size, seed)
	return Pages{Source: list, Selection: selection, Wiki: publicAddress(options.Wiki), Endpoint: options.Endpoint}, all, err
}

// Count gives the size of a selection without downloading a page.
func Count(ctx context.Context, selection Selection, options Options) (int, error) {
	selection, options, err := prepare(ctx, selection, options)
	if err != nil {
		return 0, err
	}
	return source.Count(ctx, selection, options)
}

func prepare(ctx context.Context, selection Selection, options Options) (Selection, Options, error) {
	if selection.Topic != "" {
		if options.FindTopic == nil {
			options.FindTopic = ontology.Default().Topic
		}
		var err error
		if selection.Topic, options.WikidataClass, err = options.FindTopic(selection.Topic); err != nil {
			return selection, options, err
		}
	}
	selection, err := source.WithDumpsAsPages(ctx, selection, options.Remote)
	switch {
	case err != nil:
		return selection, options, err
	case selection.Chapter != "":
	case options.Remote != nil:
		selection.Chapter = options.Remote.Chapter(ctx, selection.Pages)
	case len(selection.Pages) > 0:
		selection.Chapter = source.ChapterOf(ctx, selection.Pages)
	case len(selection.Files) > 0:
		selection.Chapter = source.ChapterOfFiles(ctx, selection)
	}
	selection, err = selection.Resolve()
	return selection, options, err
}

// publicAddress is a wiki's base address as provenance may show it: without a password.
func publicAddress(address string) string {
	base, err := wiki.ParseBase(address)
	if err != nil {
		return ""
	}
	return web.WithoutLogin(base.String())
}

// Reopen gives the pages of a settings file. It takes them from the file's resource list, and so asks no endpoint.
// A limit other than 0 replaces the file's. The file's servers and outside paths need the options' Consent.
func Reopen(ctx context.Context, file *settings.File, limit int, options Options) (Pages, error) {
	selection := file.Selection
	if limit > 0 {
		selection.Limit = limit
	}
	options.Store = store.Path(file.Path())
	listIsShort := file.Selection.Limit > 0 && selection.Limit > file.Selection.Limit
	usesList := file.ResourceList != "" && !options.Refresh && !listIsShort

	borrowed := borrowing{file: file, gate: options.Consent}
	if usesList {
		if err := borrowed.resourceList(&options); err != nil {
			return Pages{}, err
		}
	}
	borrowed.wiki(selection, &options)
	borrowed.endpoint(selection, &options)
	if len(options.Titles) == 0 {
		borrowed.where(options.Endpoint)
	}
	borrowed.savedPages(ctx)
	borrowed.paths(selection.Resources)
	if len(selection.Datasets) > 0 {
		borrowed.paths(options.Store)
	}
	if err := borrowed.check(); err != nil {
		return Pages{}, err
	}
	pages, err := Open(ctx, selection, options)
	pages.Style = file.Style
	return pages, err
}

// Reselect gives other pages for a settings file's rules: of its chapter, from its servers and, unless the selection
// says where they lie, among its saved pages. What it takes from the file needs the options' Consent.
func Reselect(ctx context.Context, file *settings.File, selection Selection, options Options) (Pages, error) {
	selection.Chapter = file.Selection.Chapter
	borrowed := borrowing{file: file, gate: options.Consent}
	borrowed.wiki(selection, &options)
	borrowed.endpoint(selection, &options)
	if len(selection.Pages)+len(selection.Datasets)+len(selection.Files) == 0 {
		selection.Pages = file.Selection.Pages
		borrowed.savedPages(ctx)
	}
	if err := borrowed.check(); err != nil {
		return Pages{}, err
	}
	return Open(ctx, selection, options)
}

// resourceList puts the titles of the file's list into the options, if it still holds.
func (b *borrowing) resourceList(options *Options) error {
	file := b.file
	// A list that an exploration wrote lies where that was run, which may be outside the file's folder.
	folder, name := filepath.Split(consent.Resolve(file.ResourceList))
	isExplored := listName.MatchString(name) || file.Legacy() && filepath.Base(folder) == "Resource_lists"
	if !isExplored {
		b.paths(file.ResourceList)
	}
	if err := b.check(); err != nil {
		return err
	}
	notify := func(text string) {
		if options.Notify != nil {
			options.Notify(text)
		}
	}
	titles, err := source.ReadResources(file.ResourceList)
	switch {
	case !isListOf(file.ResourceList, file.Selection):
		notify("The selection has changed since it was explored, so its pages are collected again.")
	case errors.Is(err, fs.ErrNotExist):
		notify(file.ResourceList + " is gone, so the pages are collected again.")
	case err != nil:
		return err
	default:
		options.Titles = titles
	}
	return nil
}

// fingerprint ends the name of a resource list, so that a list is never taken for that of an edited selection.
func fingerprint(s Selection) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %d %d", s.Chapter, s.Topic, strings.Fields(s.Where), s.Category, s.Depth, s.Limit))
	return fmt.Sprintf("%x", sum[:3])
}

// listName matches the name that explore gives a resource list, and finds its fingerprint.
var listName = regexp.MustCompile(`^\d{4}_\d\d_\d\d-.*\.([0-9a-f]{6})(_\d+)?\.txt$`)

// isListOf also accepts any list that wikitab did not name.
func isListOf(path string, selection Selection) bool {
	match := listName.FindStringSubmatch(filepath.Base(path))
	return match == nil || match[1] == fingerprint(selection)
}
