package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/spark"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/settings"
)

type extractFlags struct {
	input        inputFlags
	auto         bool
	acceptLosses bool
	settings     string
	output       outputFlags
	vocabularies []string
	recipes      []string
	only         string
	steps        []string
	explain      string
	index        string
	hasEndpoint  bool // as a flag; that of a settings file is only for its selection
}

func (a *app) extract() *cobra.Command {
	var flags extractFlags
	command := &cobra.Command{
		Use:   "extract [--auto] [SELECTION | FILE...]",
		Short: "Run the steps and write RDF or CSV, by the settings file or automatically",
		Long: `Applies the settings file to its pages, or to those of a selection if you give one.
With --auto it needs no settings file: built-in recipes make statements about things, and each row
gets remembered rules, strong suggestions or else dbp: names. With --settings it also applies that file's corrections.
` + inputHelp + `
A run that was stopped resumes when you give the same command again.`,
		Example: `  wikitab extract
  wikitab extract --settings players.yaml -o players.nt
  wikitab extract --explain 3fa94c1b
  wikitab extract --auto -s "Kobe Bryant" -o -
  wikitab extract --auto --only statements -s "Grace Kelly" -o -
  wikitab extract --auto --steps tables,lists -s "George Orwell"
  wikitab extract --auto -s "Kobe Bryant" -o graph.html
  wikitab extract --auto --pages saved/ --format csv -o tables
  wikitab extract --auto --steps tables,facts report.html crawl.warc.gz
  wikitab extract --auto -c pt --pages saved/ --format trig
  wikitab extract --auto --pages enwiki_namespace_0.tar.gz -o tables.nt.gz
  wikitab extract --spark yarn --pages 'hdfs:///dumps/*.tar.gz' -o hdfs:///out/tables.nt.gz -- --num-executors 20`,
	}
	command.Flags().BoolVar(&flags.auto, "auto", false, "map automatically, without a settings file")
	command.Flags().StringVar(&flags.settings, "settings", settings.DefaultName,
		"the settings `FILE`, or table-extractor's domain_settings.py")
	flags.output.register(command, "a new file in Extractions",
		extractor.Turtle, extractor.NTriples, extractor.NQuads, extractor.TriG, extractor.HTML, extractor.CSV)
	command.Flags().StringSliceVar(&flags.steps, "steps", nil,
		"the `STEPS` to run: "+strings.Join(settings.AllSteps().Names(), ", ")+", or your own (default those of the settings file)")
	completeWith(command, "steps", settings.AllSteps().Names()...)
	command.Flags().StringVar(&flags.explain, "explain", "", "show what every step does with the document or page `ID`, and write nothing")
	command.Flags().BoolVar(&flags.acceptLosses, "accept-losses", false, "stop warning of rules and recipes that match less than before")
	registerRecipes(command, &flags.recipes)
	command.Flags().StringVar(&flags.only, "only", "", "write just the `statements` about resources, without rows and tables")
	completeWith(command, "only", string(settings.Statements))
	registerConsent(command, consent.Hosts, consent.Paths, consent.Programs)
	registerVocabularies(command, &flags.vocabularies)
	registerIndex(command, &flags.index)
	flags.input.register(a, command, &flags.output, func() error { return a.extractAsFlagged(command, &flags) })
	flags.input.spark.registerFiles(command)
	return command
}

func (a *app) extractAsFlagged(command *cobra.Command, flags *extractFlags) error {
	flags.input.options.Store = store.Path(flags.settings)
	inputs := slices.Concat(flags.input.inputs(), []string{flags.settings, flags.index}, flags.vocabularies, flags.recipes)
	job, err := flags.output.job(a.out, inputs)
	if err != nil {
		return err
	}
	if flags.only != "" && !strings.EqualFold(flags.only, string(settings.Statements)) {
		return usagef("--only takes the word statements, not %q; --steps chooses steps", flags.only)
	}
	job.AcceptLosses, job.Vocabularies = flags.acceptLosses, flags.vocabularies
	flags.hasEndpoint = command.Flags().Changed("endpoint")
	if flags.auto {
		return a.extractAuto(command, flags, job)
	}
	return a.extractBySettings(command, flags, job)
}

func (a *app) extractAuto(command *cobra.Command, flags *extractFlags, job extractor.Job) error {
	steps, err := settings.ParseSteps(flags.steps)
	if err != nil {
		return usageError{err}
	} else if slices.ContainsFunc(steps, registry.IsOwn) {
		return usagef("modules need the fields of a settings file; leave out --auto")
	}
	terms, err := a.termsWith(flags.vocabularies)
	if err != nil {
		return err
	}
	linking, err := extractor.OpenLinking(flags.index)
	if err != nil {
		return err
	}
	defer linking.Close()
	pages, corrections, err := a.openForAuto(command, flags)
	if err != nil {
		return err
	}
	a.sayHiddenSource(pages)
	dictionary, err := openDictionary(pages.Selection.Chapter)
	if err != nil {
		return err
	}
	mapping := extractor.Mapping{Dictionary: dictionary, Ontology: terms, Steps: steps, Linking: linking, Corrections: corrections}
	mapping.Recipes, mapping.Warnings, err = extractor.OpenRecipes(flags.recipes, terms, pages.Selection.Chapter)
	if err != nil {
		return err
	}
	return a.extractOrExplain(command.Context(), flags, nil, extractor.New(pages, mapping), job)
}

// openForAuto takes the corrections, `decimal` and `dates` of a settings file that is named, and its pages unless flags select some.
func (a *app) openForAuto(command *cobra.Command, flags *extractFlags) (pages explorer.Pages, _ []settings.Correction, err error) {
	if !command.Flags().Changed("settings") {
		pages, err = a.open(command, &flags.input.selectionFlags)
		return pages, nil, err
	}
	file, err := loadSettings(flags.settings)
	switch {
	case err != nil:
		return pages, nil, err
	case len(file.Corrections()) == 0 && file.Rules().Output().Style == (value.Style{}):
		return pages, nil, usagef("--auto takes only the corrections, `decimal` and `dates` of a settings file, and %s has none; "+
			"leave out one of --auto and --settings", file.Path())
	case flags.input.given() || file.Selection.IsEmpty():
		pages, err = a.open(command, &flags.input.selectionFlags)
	default:
		flags.input.options.Consent = new(a.gate(command))
		pages, err = a.reopen(command, file, &flags.input.selectionFlags)
	}
	pages.Style = file.Rules().Output().Style
	return pages, file.Corrections(), err
}

func loadSettings(path string) (*settings.File, error) {
	defer gc.ForSettings()()
	file, err := settings.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s; write one with `wikitab explore`, or do without: `wikitab extract --auto`", path)
	}
	return file, err
}

// settingsOrBlank lets recipes and a selection do without a settings file. It then gives the pages too, which tell the chapter.
func (a *app) settingsOrBlank(command *cobra.Command, flags *extractFlags) (*settings.File, *extractor.Pages, error) {
	_, err := os.Stat(flags.settings)
	needsNone := len(flags.recipes) > 0 && flags.input.given() && !command.Flags().Changed("settings")
	if !needsNone || !errors.Is(err, fs.ErrNotExist) {
		file, err := loadSettings(flags.settings)
		return file, nil, err
	}
	pages, err := a.open(command, &flags.input.selectionFlags)
	return settings.New(flags.settings, pages.Selection, 0), &pages, err
}

func (a *app) extractBySettings(command *cobra.Command, flags *extractFlags, job extractor.Job) error {
	file, pages, err := a.settingsOrBlank(command, flags)
	if err != nil {
		return err
	}
	if chapter := flags.input.Chapter; chapter != "" && chapter != file.Selection.Chapter {
		return usagef("%s is for the chapter %s, not %s", file.Path(), file.Selection.Chapter, chapter)
	}
	if flags.output.leavesFormatOpen() {
		job.Format = extractor.UsualFormat(file)
	}
	dictionary, err := openDictionary(file.Selection.Chapter)
	if err != nil {
		return err
	}
	terms, err := a.terms()
	if err != nil {
		return err
	}
	file.AddVocabularies(flags.vocabularies)
	file.UseIndex(flags.index)
	job.Inputs = slices.Concat(job.Inputs, file.Vocabularies, file.RecipeFiles, []string{file.Index, file.ResourceList})
	if err := job.Check(); err != nil {
		return err
	}
	gate := a.gate(command)
	flags.input.options.Consent = &gate
	if flags.explain != "" && len(file.Selection.Datasets) == 0 && !flags.input.given() {
		flags.input.Single = flags.explain
	}
	restore := sync.OnceFunc(gc.ForSettings()) // while the dictionary is saved
	defer restore()
	e, err := extractor.FromFile(command.Context(), file, extractor.Options{
		Opening: extractor.Opening{
			Ontology: terms, Dictionary: dictionary, RecipeFiles: flags.recipes, Steps: flags.steps,
			Consent: gate, NoStore: flags.input.spark.cluster != nil || len(flags.input.Files) > 0,
		},
		Pages: func() (extractor.Pages, error) {
			restore()
			if pages != nil {
				a.sayHiddenSource(*pages)
				return *pages, nil
			}
			reopened, err := a.reopen(command, file, &flags.input.selectionFlags)
			a.sayHiddenSource(reopened)
			return reopened, err
		},
	})
	if _, isUsage := errors.AsType[extractor.StepsError](err); isUsage {
		return usageError{err}
	} else if err != nil {
		return err
	}
	defer e.Close()
	return a.extractOrExplain(command.Context(), flags, file, e, job)
}

// extractOrExplain takes a nil file for --auto.
func (a *app) extractOrExplain(ctx context.Context, flags *extractFlags, file *settings.File,
	e *extractor.Extractor, job extractor.Job) error {
	pages, mapping := e.Pages(), e.Mapping()
	mapping.OnlyStatements = flags.only != ""
	if flags.hasEndpoint && mapping.Linking.Index != nil && registry.LinksNames(mapping.Steps) {
		if flags.input.spark.cluster != nil {
			return errEndpointOnSpark
		} else if err := a.askForAbstracts(ctx, &mapping.Linking, &flags.input.selectionFlags); err != nil {
			return err
		}
	}
	if flags.explain == "" {
		run := spark.Job{Pages: pages, Mapping: mapping, Settings: file, Vocabularies: flags.vocabularies, Index: flags.index}
		return a.conclude(a.runJob(ctx, &flags.input, run, job))
	}
	id := ""
	if pages.Batches() != nil {
		batch, whole, err := dataset.Find(ctx, pages.Batches()[0].Store(), flags.explain)
		if err != nil {
			return err
		}
		pages, id = pages.With(source.OfBatch(batch)), whole
	} else if pages.Len() != 1 {
		return usagef("--explain is for one page; name it with -s")
	}
	a.say(mapping.Warnings...)
	tally, err := extractor.New(pages, mapping).Explain(ctx, id, a.out)
	if err != nil {
		return err
	}
	return a.finish(tally)
}

// reopen gives the pages of a settings file, as far as flags do not choose others.
func (a *app) reopen(command *cobra.Command, file *settings.File, f *selectionFlags) (explorer.Pages, error) {
	switch {
	case f.given():
		f.Chapter = file.Selection.Chapter
		if err := a.check(f); err != nil {
			return explorer.Pages{}, err
		}
	case f.Limit < 0:
		return explorer.Pages{}, usagef("--limit cannot be negative")
	case f.Depth != 0:
		return explorer.Pages{}, usagef("--depth goes with --category")
	}
	options, err := a.fetchOptions(f)
	if err != nil {
		return explorer.Pages{}, err
	}
	if f.given() {
		return a.closeLater(explorer.Reselect(command.Context(), file, f.Selection, options))
	}
	return explorer.Reopen(command.Context(), file, f.Limit, options)
}

func (a *app) sayHiddenSource(pages explorer.Pages) {
	if strings.Contains(pages.Wiki, web.Hidden) {
		a.say("The output names the wiki as " + pages.Wiki + ", since that part of its address may be a key.")
	}
}

func (a *app) runExtract(ctx context.Context, e *extractor.Extractor, job extractor.Job) error {
	return a.conclude(a.runLocally(ctx, e, job))
}

func (a *app) sayReport(report *extractor.Report) error {
	summary := report.Summary()
	a.say(report.Warnings...)
	a.say("Extracted " + summary[0])
	a.say(report.StepLines()...)
	a.say(summary[1:]...)
	if report.Output != "" {
		a.say("Output:   " + report.Output)
	}
	if report.Log != "" {
		a.say("Log:      " + report.Log)
	}
	return a.finish(report.Tally)
}
