package main

import (
	"cmp"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) rules() *cobra.Command {
	return parent("rules", "List, import or forget remembered rules", a.rulesList(), a.rulesImport(), a.rulesForget())
}

// eachDictionary visits one chapter's dictionary or, for "", all.
func eachDictionary(chapter wiki.Chapter, visit func(wiki.Chapter, *settings.Dictionary) error) error {
	dir, err := settings.DefaultDir()
	if err != nil {
		return err
	}
	chapters := []wiki.Chapter{chapter}
	if chapter == "" {
		if chapters, err = settings.Chapters(dir); err != nil {
			return err
		}
	}
	for _, chapter := range chapters {
		dictionary, err := settings.OpenDictionary(dir, chapter)
		if err != nil {
			return err
		}
		if err := visit(chapter, dictionary); err != nil {
			return err
		}
	}
	return nil
}

type ruleRecord struct {
	Chapter  wiki.Chapter `json:"chapter"`
	Class    string       `json:"class"`
	Section  string       `json:"section"`
	Header   string       `json:"header"`
	Property string       `json:"property"`
	Type     string       `json:"type,omitempty"`
	Unit     string       `json:"unit,omitempty"`
	Skip     bool         `json:"skip,omitempty"`
}

func (a *app) rulesList() *cobra.Command {
	var chapter wiki.Chapter
	var format listFormat
	command := &cobra.Command{
		Use: "list", Short: "Print the remembered rules", Example: "  wikitab rules list -c it", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			var records []ruleRecord
			rows := [][]string{{"CHAPTER", "CLASS", "SECTION", "HEADER", "RULE"}}
			err := eachDictionary(chapter, func(chapter wiki.Chapter, dictionary *settings.Dictionary) error {
				for _, e := range dictionary.Entries() {
					rule := e.Rule
					records = append(records, ruleRecord{
						Chapter: chapter, Class: e.Class, Section: e.Section, Header: e.Header,
						Property: rule.Property, Type: rule.Type, Unit: rule.Unit, Skip: rule.Skip,
					})
					class, section, header := cmp.Or(e.Class, "-"), cmp.Or(e.Section, "*"), cmp.Or(e.Header, "(sectionProperty)")
					rows = append(rows, []string{string(chapter), class, section, header, rule.String()})
				}
				return nil
			})
			if err != nil {
				return err
			}
			if len(records) == 0 {
				a.say("No rules are remembered. `wikitab extract` remembers those that you fill in.")
				return nil
			}
			return printList(a.out, format, rows, records)
		},
	}
	command.Flags().VarP(chapterFlag{&chapter}, "chapter", "c", "only this chapter's")
	format.register(command)
	return command
}

func (a *app) rulesImport() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE...",
		Short: "Remember the rules of a settings file, or of table-extractor's files",
		Long: "Reads a settings file, or table-extractor's domain_settings.py or mapping_rules.py. " +
			"Python files are read as data and never run.",
		Example: "  wikitab rules import table-extractor/table_extractor/mapping_rules.py",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			dir, err := settings.DefaultDir()
			if err != nil {
				return err
			}
			for _, path := range paths {
				counts, err := settings.Import(dir, path)
				if err != nil {
					return err
				}
				if len(counts) == 0 {
					a.say(path + " has no rules.")
				}
				for _, chapter := range slices.Sorted(maps.Keys(counts)) {
					a.say("Imported " + message.Count(counts[chapter], "rule") + " for the chapter " + string(chapter) + " from " + path)
				}
			}
			return nil
		},
	}
}

func (a *app) rulesForget() *cobra.Command {
	chapter := wiki.English
	var filter settings.Filter
	command := &cobra.Command{
		Use:   "forget [HEADER]",
		Short: "Forget the rules of a header, section or class",
		Example: `  wikitab rules forget GP
  wikitab rules forget -c it --section Risultati
  wikitab rules forget --class SoccerPlayer
  wikitab rules forget --all`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				filter.Header = args[0]
			}
			if filter == (settings.Filter{}) {
				return usagef("say what to forget: a header, --section, --class or --all")
			}
			return eachDictionary(chapter, func(_ wiki.Chapter, dictionary *settings.Dictionary) error {
				forgotten, err := dictionary.Forget(filter)
				if err == nil {
					a.say("Forgot " + message.Count(forgotten, "rule") + " for " + string(chapter) + ".")
				}
				return err
			})
		},
	}
	command.Flags().VarP(chapterFlag{&chapter}, "chapter", "c", "the chapter whose rules these are")
	command.Flags().StringVar(&filter.Class, "class", "", "only the rules of this `CLASS`")
	command.Flags().StringVar(&filter.Section, "section", "", "only the rules of this `SECTION`")
	command.Flags().BoolVar(&filter.All, "all", false, "all of the chapter's rules")
	return command
}
