package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/linker"
)

func (a *app) linkIndex() *cobra.Command {
	var selection selectionFlags
	var path string
	var force bool
	command := &cobra.Command{
		Use:   "index [SELECTION] [DUMP...] -o FILE",
		Short: "Build the index of names that linking needs",
		Long: `Builds one file of names, redirects, link counts and context words, from Wikipedia's pages, DBpedia's dumps, or both.
A DUMP is N-Triples or Turtle, plain or compressed: labels, redirects, disambiguations, abstracts and sameAs links.
Memory stays small whatever the size: the rest is sorted in the folder for temporary files.`,
		Example: `  wikitab link index --pages enwiki_namespace_0.tar.gz -o en.index
  wikitab link index -t BasketballPlayer --limit 500 -o players.index
  wikitab link index labels_en.ttl.bz2 redirects_en.ttl.bz2 short_abstracts_en.ttl.bz2 -o en.index`,
		RunE: func(command *cobra.Command, dumps []string) error {
			if err := checkIndexPaths(path, &selection, dumps); err != nil {
				return err
			}
			from := linker.Sources{Dumps: dumps, Chapter: selection.Chapter, Progress: a.showIndexing, Force: force}
			corpus := &runner.Corpus{Progress: a.status.progress}
			if selection.given() {
				pages, err := a.open(command, &selection)
				if err != nil {
					return err
				}
				gc.ForPages(pages.Len())
				corpus.Pages = pages
				if limit := pages.Selection.Limit; limit > 0 && (pages.Len() >= limit || pages.Len() == 0) { // 0 for a crawl
					from.Trial = fmt.Sprint("--limit ", limit)
				}
				from.Pages, from.Chapter = corpus, corpus.Chapter()
			}
			counts, err := linker.Build(command.Context(), path, from)
			if err != nil && !isKept(err) {
				return err
			}
			if from.Trial != "" {
				_ = outputs.RecordRun("", outputs.Run{Path: counts.Output, Trial: from.Trial}) // or the next trial goes beside it
			}
			a.sayIndexed(counts, corpus.Tally.Pages)
			return cmp.Or(err, a.sayBadLines(counts), a.finish(corpus.Tally))
		},
	}
	command.Flags().StringVarP(&path, "output", "o", "", "the `FILE` to write")
	registerForce(command, &force)
	selection.register(command)
	command.Flags().SortFlags = false
	return command
}

func checkIndexPaths(path string, selection *selectionFlags, dumps []string) error {
	switch {
	case !selection.given() && len(dumps) == 0:
		return usagef("say which pages to read, as with --pages PATH or -t CLASS, or name DBpedia's dumps")
	case path == "" || path == "-":
		return usagef("name the index's file with -o FILE")
	case !selection.given() && selection.Limit != 0:
		return usagef("--limit counts pages, and does not go with dumps alone")
	}
	for _, dump := range dumps {
		if info, err := os.Stat(dump); err != nil {
			return err
		} else if !info.Mode().IsRegular() {
			return usagef("%s is not a file; a folder of pages goes after --pages", dump)
		}
	}
	if output, err := os.Stat(path); err == nil && !output.Mode().IsRegular() { // writing will say what else is wrong
		return usagef("%s is not a file; name the index's file with -o FILE", path)
	}
	return nil
}

func (a *app) showIndexing(counts linker.Counts) {
	switch {
	case counts.Entities > 0:
		a.status.show(func() string {
			return "Merging: " + message.Count(counts.Entities, "article") + ", " + message.Count(counts.Names, "name")
		})
	default:
		a.status.show(func() string { return "Reading: " + message.Count(counts.Triples, "triple") })
	}
}

func (a *app) sayIndexed(counts linker.Counts, pages int) {
	path := counts.Output
	if counts.Foreign > 0 {
		a.say("Left out " + message.Count(counts.Foreign, "page") + " of another chapter.")
	}
	if info, err := os.Stat(path); err == nil {
		path += " (" + humanize.Bytes(uint64(info.Size())) + ")"
	}
	a.say(fmt.Sprintf("Wrote %s: %s of %s, from %s and %s.", path,
		message.Count(counts.Names, "name"), message.Count(counts.Entities, "article"),
		message.Count(pages, "page"), message.Count(counts.Triples, "triple")))
}

func (a *app) sayBadLines(counts linker.Counts) error {
	if counts.BadLines == 0 {
		return nil
	}
	for _, fault := range counts.Faults {
		a.say("Skipped: " + fault.Error())
	}
	if more := counts.BadLines - len(counts.Faults); more > 0 {
		a.say("Skipped: " + message.Number(more) + " more")
	}
	return errPartial
}
