package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) explore() *cobra.Command {
	var selection selectionFlags
	var job explorer.Job
	command := &cobra.Command{
		Use:   "explore SELECTION",
		Short: "Survey pages, and write the settings file to fill in",
		Long: `Finds the sections and headers of the pages' tables, and lists them in the settings file, biggest first,
with the recipes that match, remembered rules and strong suggestions filled in.
Exploring the same pages again keeps your edits; exploring others moves the old file aside.`,
		Example: `  wikitab explore -t BasketballPlayer --limit 200
  wikitab explore -c it -w '?s a dbo:Election' -f 1
  wikitab explore --category "Brazilian footballers" --depth 1
  wikitab explore -t Scientist --limit 100 --steps tables,lists,facts
  wikitab explore --pages saved/
  wikitab explore --dataset prices --base https://example.org/data/`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("output-format") && job.OutputFormat != 1 && job.OutputFormat != 2 {
				return usagef("the output format is 1 (a rule holds in its section) or 2 (a rule holds everywhere), not %d",
					job.OutputFormat)
			}
			if err := checkIndex(job.Index); err != nil {
				return err
			}
			selection.options.Store = store.Path(job.Settings)
			pages, err := a.open(command, &selection)
			if err != nil {
				return err
			}
			if base, err := wiki.ParseBase(selection.options.Wiki); err == nil {
				pages.Wiki = base.String() // whole, so that the settings file can tell whether it has this very address
			}
			if job.Ontology, err = a.terms(); err != nil {
				return err
			}
			if job.Dictionary, err = openDictionary(pages.Selection.Chapter); err != nil {
				return err
			}
			job.Consent = a.gate(command)
			gc.ForPages(pages.Len())
			done, err := a.runExplore(command.Context(), pages, job)
			if err != nil {
				return err
			}
			if done.Tables+done.Relations > 0 {
				a.say("Next: map the sections and headers, with `wikitab map` or in the file, and run " +
					extractCommand(job.Settings) + ".")
			}
			return a.finish(done.Tally)
		},
	}
	selection.register(command)
	selection.registerDatasets(command)
	command.Flags().StringVar(&job.Base, "base", "", "the `IRI` under which a dataset's rows are named")
	command.Flags().IntVarP(&job.OutputFormat, "output-format", "f", 0,
		"`1|2`: list a header under every section, or once for all (default 2)")
	command.Flags().StringVar(&job.Settings, "settings", settings.DefaultName, "the settings `FILE`")
	command.Flags().BoolVar(&job.AddRecipes, "add-recipes", false, "add the built-in and inferred recipes that match to an existing file")
	registerSteps(command, &job.Steps, "those of the settings file, else tables and lists")
	registerVocabularies(command, &job.Vocabularies)
	registerIndex(command, &job.Index)
	completeWith(command, "output-format", "1", "2")
	return command
}

// extractCommand is what applies the settings file at path.
func extractCommand(path string) string {
	if path == settings.DefaultName {
		return "`wikitab extract`"
	}
	return "`" + message.Command("wikitab", "extract", "--settings", path) + "`"
}

func (a *app) runExplore(ctx context.Context, pages explorer.Pages, job explorer.Job) (*explorer.Exploration, error) {
	job.Progress = func(survey *explorer.Survey) {
		if survey.Done() < survey.Total {
			a.status.progress(survey.Tally)
			return
		}
		// From here the survey and the whole settings file are held at once.
		gc.ForSettings()
		a.status.clear()
		a.status.show(func() string { return "Looking for properties for " + message.Count(len(survey.Sections), "section") })
	}
	done, err := explorer.Explore(ctx, pages, job)
	if err != nil {
		return nil, err
	}
	a.say("Explored " + done.String())
	if done.File != nil {
		if done.Tables+done.Facts == 0 {
			a.say(noTables)
		}
		if moved := done.File.MovedTo(); moved != "" && done.File.Unreadable() != nil {
			a.say("The old settings file could not be read ("+done.File.Unreadable().Error()+").", "It is now "+moved)
		} else if moved != "" {
			a.say("The old settings file was for other pages. It is now " + moved)
		}
		if from := done.File.RestoredFrom(); from != "" {
			a.say("Your earlier rules for these pages are back, from " + from)
		}
		a.sayRefills(done.Refills)
		a.sayRecipes(done)
		a.say("Settings: " + done.File.Path())
		a.sayHidden(done.File)
		if done.ResourceList != "" {
			a.say("Pages:    " + done.ResourceList)
		}
	}
	a.say("Log:      " + done.Log)
	return done, nil
}

func (a *app) sayRecipes(done *explorer.Exploration) {
	list := func(names []string) string {
		const mostNamed = 5
		names = slices.SortedStableFunc(slices.Values(names), func(x, y string) int { return done.Recipes[y] - done.Recipes[x] })
		if len(names) > mostNamed {
			return strings.Join(names[:mostNamed], ", ") + " and " + message.Number(len(names)-mostNamed) + " more"
		}
		return strings.Join(names, ", ")
	}
	if len(done.Added) > 0 {
		a.say("Recipes:  " + list(done.Added) + ", which make statements about things")
	}
	if len(done.Offered) > 0 {
		a.say("Recipes:  " + list(done.Offered) + " would match; --add-recipes writes them into the file")
	}
}

func (a *app) sayHidden(file *settings.File) {
	hidden := file.HiddenServers()
	for _, key := range slices.Sorted(maps.Keys(hidden)) {
		a.say(fmt.Sprintf("Hidden:   the %s is saved as %s, since that part may be a key. "+
			"Give --%[1]s each time or, if it is no secret, write the address into the settings file.", key, hidden[key]))
	}
}

func (a *app) sayRefills(refills []settings.Refill) {
	const mostNamed = 10
	for _, refill := range refills[:min(len(refills), mostNamed)] {
		a.say("Changed:  " + refill.String())
	}
	if more := len(refills) - mostNamed; more > 0 {
		a.say("Changed:  " + message.Count(more, "more pre-filled value") + "; see the log")
	}
}
