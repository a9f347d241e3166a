package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/spark"
	"github.com/wikitab/wikitab/internal/text/linker"
)

type linkFlags struct {
	input      inputFlags
	output     outputFlags
	index, ids string
	salient    int
	online     bool
	all        bool
}

func (a *app) link() *cobra.Command {
	var flags linkFlags
	command := &cobra.Command{
		Use:   "link (--index FILE | --online) SELECTION | FILE...",
		Short: "Link the names in web archives, pages and text to DBpedia",
		Long: `Finds the names in prose, and links them by an index.
` + inputHelp + `
TSV has a line for each name: document id, surface form, entity. A name that the index does not know stays unlinked.
With --endpoint, abstracts that the index lacks come from there; otherwise an index links files without a connection.
--online needs no index: it sends the names that it finds in your text to Wikipedia, or to --wiki.
A run with -o that was stopped resumes when you give the same command again.`,
		Example: `  wikitab link index --pages enwiki_namespace_0.tar.gz -o en.index
  wikitab link --index en.index crawl.warc.gz -o links.tsv
  wikitab link --index en.index --salient 3 --format json article.html
  wikitab link --online notes.txt
  wikitab link score gold.tsv links.tsv`,
	}
	command.Flags().StringVar(&flags.index, "index", "", "the `FILE` that wikitab link index has built")
	command.Flags().BoolVar(&flags.online, "online", false, "link without an index, by sending the names in the text to the wiki")
	command.Flags().StringVar(&flags.ids, "ids", "dbpedia", "the `KIND` of id, where the index has it: dbpedia, freebase or wikidata")
	command.Flags().IntVar(&flags.salient, "salient", 0, "rank each page's `N` main entities; TSV then has only those")
	command.Flags().BoolVar(&flags.all, "all", false, "also list the names that have no link, with the entity NIL")
	completeWith(command, "ids", "dbpedia", "freebase", "wikidata")
	flags.output.register(command, "-",
		extractor.TSV, extractor.JSON, extractor.Turtle, extractor.NTriples, extractor.NQuads, extractor.TriG)
	flags.input.register(a, command, &flags.output, func() error { return a.runLink(command, &flags) })
	command.Flags().Lookup("endpoint").Usage = "the SPARQL endpoint's `URL`, for the abstracts that the index lacks and for a selection"
	command.AddCommand(a.linkIndex(), a.linkScore())
	return command
}

func (a *app) runLink(command *cobra.Command, flags *linkFlags) error {
	selection := &flags.input.selectionFlags
	flags.output.path = cmp.Or(flags.output.path, "-")
	job, err := flags.output.job(a.out, append(selection.inputs(), flags.index))
	if err != nil {
		return err
	}
	job.NoLog = true
	listsMentions := job.Format == extractor.JSON || job.Format == extractor.TSV && flags.salient == 0
	if flags.all && !listsMentions {
		return usagef("--all goes with JSON, or with TSV without --salient")
	}
	if flags.online {
		return a.linkOnline(command, flags, job)
	}
	linking, err := flags.open()
	if err != nil {
		return err
	}
	defer linking.Close()
	chapter := linking.Index.Chapter()
	if err := linking.CheckChapter(cmp.Or(selection.Chapter, chapter)); err != nil {
		return usageError{err}
	}
	if len(selection.Pages) == 0 && !strings.Contains(selection.Single, "://") { // the others bring their own
		selection.Chapter = chapter
	}
	if selection.options.Endpoint != "" && flags.input.spark.cluster != nil {
		return errEndpointOnSpark
	}
	pages, err := a.open(command, selection)
	if err != nil {
		return err
	}
	return a.linkPages(command.Context(), flags, pages, linking, job)
}

func (a *app) linkPages(ctx context.Context, flags *linkFlags, pages explorer.Pages, linking extractor.Linking, job extractor.Job) error {
	if flags.input.options.Endpoint != "" {
		if err := a.askForAbstracts(ctx, &linking, &flags.input.selectionFlags); err != nil {
			return err
		}
	}
	mapping := extractor.Mapping{Steps: extractor.Steps{extractor.Link}, Linking: linking}
	return a.conclude(a.runJob(ctx, &flags.input, spark.Job{Pages: pages, Mapping: mapping, Index: flags.index}, job))
}

// check gives the scheme of --ids, which is nil for DBpedia's.
func (f *linkFlags) check() (*linker.Scheme, error) {
	schemes := map[string]*linker.Scheme{"dbpedia": nil, "freebase": new(linker.Freebase), "wikidata": new(linker.Wikidata)}
	scheme, known := schemes[strings.ToLower(f.ids)]
	switch {
	case f.index == "" && !f.online:
		return nil, usagef("name an index with --index FILE; `wikitab link index` builds one. " +
			"Or give --online, which needs none: it sends the names that it finds in your text to Wikipedia")
	case !known:
		return nil, usagef("--ids is dbpedia, freebase or wikidata, not %q", f.ids)
	case f.salient < 0:
		return nil, usagef("--salient cannot be negative")
	}
	return scheme, nil
}

func (f *linkFlags) open() (linking extractor.Linking, err error) {
	scheme, err := f.check()
	if err != nil {
		return linking, err
	}
	linking, err = extractor.OpenLinking(f.index)
	linking.IDs, linking.Salient, linking.Unlinked = scheme, f.salient, f.all
	if err == nil && scheme != nil {
		err = f.checkIDs(linking.Index, *scheme)
	}
	if err != nil {
		linking.Close()
	}
	return linking, err
}

func (f *linkFlags) checkIDs(index *linker.Index, scheme linker.Scheme) error {
	found, err := index.HasIDs(scheme)
	if err == nil && !found {
		return usagef("the index %s has no %s ids; build it with a dump of their owl:sameAs links too, or leave out --ids",
			f.index, f.ids)
	}
	return err
}

func (a *app) askForAbstracts(ctx context.Context, linking *extractor.Linking, selection *selectionFlags) error {
	options, err := a.fetchOptions(selection)
	if err != nil {
		return err
	}
	abstracts, err := source.OpenAbstracts(linking.Index.Chapter(), options)
	linking.Abstracts = func(titles []string) (map[string]string, error) { return abstracts.Of(ctx, titles) }
	return err
}

func registerIndex(command *cobra.Command, path *string) {
	command.Flags().StringVar(path, "index", "",
		"the index `FILE` for the link step and linked columns (default that of the settings file)")
}

// checkIndex shows a bad index before any page is read.
func checkIndex(path string) error {
	linking, err := extractor.OpenLinking(path)
	linking.Close()
	return err
}
