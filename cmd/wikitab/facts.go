package main

import (
	"cmp"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/text/relations"
)

type factsFlags struct {
	selection      selectionFlags
	output         outputFlags
	lines, noCoref bool
}

func (a *app) facts() *cobra.Command {
	var flags factsFlags
	command := &cobra.Command{
		Use:   "facts SELECTION | FILE...",
		Short: "Find facts in English prose: subject, relation and object",
		Long: `Finds facts in the prose of Wikipedia's pages, or of text, HTML and WARC files; - is standard input.
Each fact has its sentence, a confidence, and IRIs where an argument is a link or the page's subject.
A run with -o that was stopped resumes when you give the same command again.
To map relations to properties, use the step: wikitab explore --steps facts.`,
		Example: `  wikitab facts -s "Marie Curie"
  wikitab facts -s "Marie Curie" -o curie.html
  wikitab facts notes.txt article.html --format tsv
  wikitab facts --lines --no-coref sentences.txt
  wikitab facts --pages enwiki_namespace_0.tar.gz -o facts.nt.gz`,
		RunE: func(command *cobra.Command, files []string) error {
			flags.output.path = cmp.Or(flags.output.path, "-")
			job, err := flags.output.job(a.out, slices.Concat(files, flags.selection.Pages, []string{flags.selection.Resources}))
			if err != nil {
				return err
			}
			job.NoLog = true
			if job.Format == extractor.HTML && job.Stream != nil && isTerminal(a.out.file) {
				return usagef("the graph is a page for a browser; write it to a file, as with -o graph.html")
			}
			pages, err := a.openProse(command, &flags, files)
			if err != nil {
				return err
			}
			gc.ForPages(pages.Len())
			mapping := extractor.Mapping{Steps: extractor.Steps{extractor.Facts}, NoCoref: flags.noCoref, NoPatterns: true}
			return a.runExtract(command.Context(), extractor.New(pages, mapping), job)
		},
	}
	command.Flags().BoolVar(&flags.lines, "lines", false, "take each line of the files as a document")
	command.Flags().BoolVar(&flags.noCoref, "no-coref", false, "leave pronouns and short names as they are written")
	flags.output.register(command, "-",
		extractor.JSON, extractor.TSV, extractor.Turtle, extractor.NTriples, extractor.NQuads, extractor.TriG, extractor.HTML)
	flags.selection.register(command)
	return command
}

func (a *app) openProse(command *cobra.Command, flags *factsFlags, files []string) (explorer.Pages, error) {
	selection := &flags.selection
	chapter := cmp.Or(selection.Chapter, wiki.English)
	if resolved, err := selection.Resolve(); err == nil { // a pasted address has its own
		chapter = resolved.Chapter
	}
	if err := relations.CheckChapter(chapter); err != nil {
		return explorer.Pages{}, usageError{err}
	}
	return a.openTexts(command, selection, files, wiki.English, flags.lines)
}

// openTexts gives the files, which are in a chapter's language, or else the pages of the selection.
func (a *app) openTexts(command *cobra.Command, selection *selectionFlags,
	files []string, chapter wiki.Chapter, byLine bool) (pages explorer.Pages, err error) {
	switch {
	case len(files) == 0 && !selection.given():
		return pages, usagef("name files of text or HTML, WARC files, or - for standard input; " +
			"or say which pages to read, as with -s NAME or --pages PATH")
	case len(files) > 0 && (selection.given() || selection.Limit != 0):
		return pages, usagef("files do not go with a selection or --limit; if %q is a part of a name, put the name in quotes", files[0])
	case len(files) == 0 && byLine:
		return pages, usagef("--lines goes with files of text, not with a selection")
	case len(files) == 0:
		return a.open(command, selection)
	}
	pages.Selection = explorer.Selection{Chapter: chapter, Pages: files}
	pages.Source, err = source.OpenTexts(command.Context(), files, os.Stdin, chapter, byLine)
	return pages, err
}
