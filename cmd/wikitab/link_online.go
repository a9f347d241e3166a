package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/text/linker"
)

// linkOnline is the only way to an online index: no settings file and no default leads here.
func (a *app) linkOnline(command *cobra.Command, flags *linkFlags, job extractor.Job) error {
	selection := &flags.input.selectionFlags
	scheme, err := flags.check()
	switch {
	case err != nil:
		return err
	case flags.index != "":
		return usagef("--online does not go with --index; leave out one of them")
	case flags.input.spark.cluster != nil:
		return usagef("--online does not go with --spark, whose workers would pass the wiki's limits; build an index")
	case scheme != nil && *scheme == linker.Freebase:
		return usagef("a wiki has no freebase ids; build an index with a dump of their owl:sameAs links, or leave out --ids")
	}
	chapter := cmp.Or(selection.Chapter, wiki.English)
	client, err := a.wikiClient(chapter, selection)
	if err != nil {
		return err
	}
	fetchesPages := selection.picks() && len(selection.Pages) == 0
	if fetchesPages && client.Anonymous() { // the pages may use up the allowance
		return wiki.ErrNeedContact
	}
	pages, err := a.open(command, selection)
	if err != nil {
		return err
	}
	chapter = cmp.Or(pages.Selection.Chapter, chapter) // an address or an archive brings its own
	client, err = a.wikiClient(chapter, selection)
	if err != nil {
		return err
	}
	a.say("The names in the text are sent to " + client.Host() + ".")
	linking := extractor.Linking{Index: linker.Online(chapter, client), IDs: scheme, Salient: flags.salient, Unlinked: flags.all}
	return a.linkPages(command.Context(), flags, pages, linking, job)
}

func (a *app) wikiClient(chapter wiki.Chapter, selection *selectionFlags) (*wiki.Client, error) {
	options, err := a.fetchOptions(selection)
	if err != nil {
		return nil, err
	}
	return source.WikiClient(chapter, options)
}
