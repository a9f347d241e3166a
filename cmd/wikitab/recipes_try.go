package main

import (
	"errors"
	"io"
	"io/fs"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/settings"
)

type tryFlags struct {
	selection    selectionFlags
	settings     string
	vocabularies []string
	index        string
}

func (a *app) recipesTry() *cobra.Command {
	var flags tryFlags
	command := &cobra.Command{
		Use:   "try FILE [SELECTION | FILE...]",
		Short: "Show what a file's recipes say of some pages, and write nothing",
		Long: `Checks the recipes of a file and applies them. For each it shows the tables that it takes, examples of each line
beside their rows, what it could not say and why, and the tables that nearly match.
After the recipes, name pages or files as you would for extract.
Without either it reads the pages that the file names, or else those of the settings file.`,
		Example: `  wikitab recipes try mine.yaml -s "Grace Kelly"
  wikitab recipes try mine.yaml -t Actor --limit 50
  wikitab recipes try mine.yaml firms.csv
  wikitab recipes try domain_settings.yaml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			flags.selection.Files = args[1:]
			return a.tryRecipes(command, args[0], &flags)
		},
	}
	command.Flags().StringVar(&flags.settings, "settings", settings.DefaultName, "the settings `FILE` whose pages to read")
	registerConsent(command, consent.Hosts, consent.Paths)
	registerVocabularies(command, &flags.vocabularies)
	registerIndex(command, &flags.index)
	flags.selection.register(command)
	flags.selection.registerDatasets(command)
	return command
}

// jobToTry is the settings file whose pages, chapter and vocabularies count. It is nil if there is none.
func jobToTry(path string, flags *tryFlags) (*settings.File, error) {
	file, err := settings.Load(path)
	if err != nil || !file.Selection.IsEmpty() {
		return file, err
	}
	if flags.selection.given() {
		return nil, nil
	}
	file, err = settings.Load(flags.settings)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return file, err
}

func (a *app) tryRecipes(command *cobra.Command, path string, flags *tryFlags) error {
	if _, err := settings.LoadRecipes(path); err != nil {
		return err
	}
	job, err := jobToTry(path, flags)
	if err != nil {
		return err
	}
	flags.selection.options.Store = store.Path(flags.settings)
	var pages extractor.Pages
	if job == nil {
		pages, err = a.open(command, &flags.selection)
		job = settings.New(flags.settings, pages.Selection, 0)
	} else {
		flags.selection.options.Store, flags.selection.options.Consent = store.Path(job.Path()), new(a.gate(command))
		pages, err = a.reopen(command, job, &flags.selection)
	}
	if err != nil {
		return err
	}
	job.AddVocabularies(flags.vocabularies)
	job.UseIndex(flags.index)
	mapping, err := a.mappingToTry(path, job, pages)
	if err != nil {
		return err
	}
	defer mapping.Close()
	var tally extractor.Tally
	tried, err := extractor.New(pages, mapping).Try(command.Context(), &tally, func() { a.status.progress(tally) })
	if err != nil {
		return err
	}
	a.say(mapping.Warnings...)
	a.say("Tried on " + tally.String() + ".")
	if _, err := io.WriteString(a.out, describeTried(mapping.Recipes, tried)); err != nil {
		return err
	}
	return a.finish(tally)
}

// mappingToTry has the file's recipes, and none of the job's rules.
func (a *app) mappingToTry(path string, job *settings.File, pages extractor.Pages) (m extractor.Mapping, err error) {
	bare := settings.New(job.Path(), pages.Selection, 0)
	bare.Base, bare.Style = job.Base, job.Style
	m = extractor.Mapping{Rules: bare.Rules(), Steps: extractor.Steps{extractor.Tables, extractor.Lists}}
	if m.Ontology, err = a.terms(); err != nil {
		return m, err
	}
	if m.Ontology, err = explorer.OntologyOf(job, m.Ontology); err != nil {
		return m, err
	}
	if m.Recipes, m.Warnings, err = extractor.OpenRecipes([]string{path}, m.Ontology, pages.Selection.Chapter); err != nil {
		return m, err
	}
	m.Linking, err = extractor.OpenLinking(job.Index)
	return m, err
}

func describeTried(recipes []settings.Recipe, tried *extractor.Tried) string {
	const examplesOfLine, longestRow = 2, 110
	var lines []string
	for _, r := range recipes {
		if r.Skip {
			continue
		}
		use := tried.Recipes.Of(r.Name)
		summary := use.Lines(math.MaxInt)
		lines = append(lines, summary[0])
		if use.Tables == 0 && len(use.Near) == 0 {
			lines = append(lines, "  no table has its headers and meets its conditions; `wikitab tables` shows the headers of a page")
		}
		for i := 0; i < len(r.Say) && use.Tables > 0; i++ {
			said := tried.Lines[preview.LineName{Recipe: r.Name, Line: i}]
			lines = append(lines, "  "+r.Say[i].String()+": "+message.Number(said.Count))
			for _, example := range said.Examples[:min(len(said.Examples), examplesOfLine)] {
				terms, row := example.Terms(), example.Page+": "+strings.Join(example.Cells(), " | ")
				lines = append(lines, "      "+strings.Join(terms[:], " "), "        from "+message.Shorten(row, longestRow))
			}
		}
		lines = append(append(lines, summary[1:]...), "")
	}
	for i, line := range lines {
		lines[i] = message.Printable(line)
	}
	return strings.Join(lines, "\n")
}
