package main

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/settings"
	"github.com/wikitab/wikitab/tui"
)

// interactive tells whether a person is at both ends. Pipes never open the wizard.
func (a *app) interactive() bool {
	return isTerminal(os.Stdin) && isTerminal(a.out.file) && os.Getenv("TERM") != "dumb"
}

// wizardFlags are those of the commands that open the wizard.
type wizardFlags struct {
	services     selectionFlags
	settings     string
	vocabularies []string
	index        string
}

func (f *wizardFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.settings, "settings", settings.DefaultName, "the settings `FILE`")
	registerVocabularies(command, &f.vocabularies)
	registerIndex(command, &f.index)
	f.services.registerServices(command)
}

// makeWizard makes the bare command open the wizard.
func (a *app) makeWizard(root *cobra.Command) {
	var flags wizardFlags
	flags.register(root)
	root.RunE = func(command *cobra.Command, _ []string) error {
		if !a.interactive() {
			return command.Help()
		}
		file, err := settings.Load(flags.settings)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return a.openWizard(command.Context(), &flags, tui.Config{Existing: file})
	}
}

func (a *app) mapCommand() *cobra.Command {
	var flags wizardFlags
	command := &cobra.Command{
		Use:     "map",
		Short:   "Open the wizard on the settings file",
		Long:    "Opens the wizard's Map screen on the pages and rules of a settings file. Every decision is saved to that file at once.",
		Example: "  wikitab map\n  wikitab map --settings players.yaml",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			file, err := loadSettings(flags.settings)
			if err != nil {
				return err
			}
			if !a.interactive() {
				return usagef("the wizard needs a terminal; without one, edit %s and run `wikitab extract`", flags.settings)
			}
			return a.openWizard(command.Context(), &flags, tui.Config{Existing: file, Resume: true})
		},
	}
	flags.register(command)
	return command
}

func (a *app) openWizard(ctx context.Context, flags *wizardFlags, config tui.Config) (err error) {
	if config.Existing != nil && config.Existing.Legacy() {
		return settings.ErrLegacy
	}
	if config.Options, err = a.fetchOptions(&flags.services); err != nil {
		return err
	}
	config.Options.Notify, config.Options.Progress = nil, nil // nothing may print over the wizard
	config.Options.Store = store.Path(flags.settings)
	config.Settings, config.Vocabularies, config.Index = flags.settings, flags.vocabularies, flags.index
	if config.Ontology, err = a.terms(); err != nil {
		return err
	}
	if _, err := config.Ontology.Extend(flags.vocabularies...); err != nil { // better now than after the pages are chosen
		return err
	}
	if err := checkIndex(flags.index); err != nil {
		return err
	}
	config.ConfigDir, _ = settings.DefaultDir() // "" without a home, where nothing is remembered
	return a.runWizard(ctx, config)
}

// runWizard leaves on the terminal where the work is, since the wizard's screen goes with it.
func (a *app) runWizard(ctx context.Context, config tui.Config) error {
	outcome, err := tui.Run(ctx, config)
	if outcome.Settings != "" && err == nil {
		resume := []string{"wikitab", "map"}
		if outcome.Settings != settings.DefaultName {
			resume = append(resume, "--settings", outcome.Settings)
		}
		a.say("Settings: " + outcome.Settings + "; `" + message.Command(resume...) + "` goes on with them")
	}
	if report := outcome.Report; report != nil && report.Output != "" {
		size := message.Count(report.Triples, "triple")
		if report.Triples == 0 { // a drawing of facts
			size = message.Count(report.Facts, "fact")
		}
		a.say("Output:   "+report.Output+" ("+size+")", "Log:      "+report.Log)
		if config.Afterword != "" {
			a.say(config.Afterword)
		}
	}
	if err != nil || outcome.Report == nil {
		return err
	}
	return a.finish(outcome.Report.Tally)
}
