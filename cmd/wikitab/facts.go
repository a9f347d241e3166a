package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/spark"
	"github.com/wikitab/wikitab/internal/text/relations"
)

type factsFlags struct {
	input   inputFlags
	output  outputFlags
	noCoref bool
}

func (a *app) facts() *cobra.Command {
	var flags factsFlags
	command := &cobra.Command{
		Use:   "facts SELECTION | FILE...",
		Short: "Find facts in English prose: subject, relation and object",
		Long: `Finds facts in English prose.
` + inputHelp + `
Each fact has its sentence, a confidence, and IRIs where an argument is a link or the page's subject.
A run with -o that was stopped resumes when you give the same command again.
To map relations to properties, use the step: wikitab explore --steps facts.`,
		Example: `  wikitab facts -s "Marie Curie"
  wikitab facts -s "Marie Curie" -o curie.html
  wikitab facts notes.txt article.html --format tsv
  wikitab facts --lines --no-coref sentences.txt
  wikitab facts --pages enwiki_namespace_0.tar.gz -o facts.nt.gz`,
	}
	command.Flags().BoolVar(&flags.noCoref, "no-coref", false, "leave pronouns and short names as they are written")
	flags.output.register(command, "-",
		extractor.JSON, extractor.TSV, extractor.Turtle, extractor.NTriples, extractor.NQuads, extractor.TriG, extractor.HTML)
	flags.input.register(a, command, &flags.output, func() error { return a.runFacts(command, &flags) })
	return command
}

func (a *app) runFacts(command *cobra.Command, flags *factsFlags) error {
	selection := &flags.input.selectionFlags
	flags.output.path = cmp.Or(flags.output.path, "-")
	job, err := flags.output.job(a.out, selection.inputs())
	if err != nil {
		return err
	}
	job.NoLog = true
	if job.Format == extractor.HTML && job.Stream != nil && isTerminal(a.out.file) {
		return usagef("the graph is a page for a browser; write it to a file, as with -o graph.html")
	}
	chapter := cmp.Or(selection.Chapter, wiki.English)
	if resolved, err := selection.Resolve(); err == nil { // a pasted address has its own
		chapter = resolved.Chapter
	}
	if err := relations.CheckChapter(chapter); err != nil {
		return usageError{err}
	}
	if len(selection.Files) > 0 { // so that one in another language fails alone
		selection.Chapter = chapter
	}
	pages, err := a.open(command, selection)
	if err != nil {
		return err
	}
	mapping := extractor.Mapping{Steps: extractor.Steps{extractor.Facts}, NoCoref: flags.noCoref, NoPatterns: true}
	return a.conclude(a.runJob(command.Context(), &flags.input, spark.Job{Pages: pages, Mapping: mapping}, job))
}
