package main

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) recipes() *cobra.Command {
	return parent("recipes", "List, show or try recipes, which say what a kind of table means",
		a.recipesList(), a.recipesShow(), a.recipesTry(), a.recipesWords())
}

// recipeSources are the flags that say where the user's recipes are.
type recipeSources struct {
	settings string
	files    []string
}

func (s *recipeSources) register(command *cobra.Command) {
	command.Flags().StringVar(&s.settings, "settings", settings.DefaultName, "the settings `FILE`, whose recipes count too")
	registerRecipes(command, &s.files)
}

func registerRecipes(command *cobra.Command, files *[]string) {
	command.Flags().StringArrayVar(files, "recipes", nil, "a `FILE` of recipes, which come before all others (may be repeated)")
}

// recipeFile is a file of the user's, or a built-in one.
type recipeFile struct {
	*settings.File
	origin string
}

// load gives the files in the order in which their recipes count.
func (s *recipeSources) load(command *cobra.Command) (files []recipeFile, err error) {
	paths := slices.Clone(s.files)
	own, err := settings.Load(s.settings)
	if err == nil {
		paths = slices.Concat(paths, []string{s.settings}, own.RecipeFiles)
	} else if !errors.Is(err, fs.ErrNotExist) || command.Flags().Changed("settings") {
		return nil, err
	}
	for _, path := range paths {
		file, err := settings.Load(path)
		if err != nil {
			return nil, err
		}
		files = append(files, recipeFile{file, path})
	}
	for _, file := range recipes.Files() {
		files = append(files, recipeFile{file, "built-in"})
	}
	return files, nil
}

type recipeRecord struct {
	Name    string   `json:"name"`
	About   string   `json:"about"`
	Origin  string   `json:"origin"`
	Skip    bool     `json:"skip,omitempty"`
	Columns []string `json:"columns"`
}

func (a *app) recipesList() *cobra.Command {
	var sources recipeSources
	var format listFormat
	command := &cobra.Command{
		Use: "list", Short: "Print your recipes and the built-in ones", Example: "  wikitab recipes list", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			files, err := sources.load(command)
			if err != nil {
				return err
			}
			var records []recipeRecord
			rows, seen := [][]string{{"NAME", "FROM", "TABLES"}}, map[string]bool{}
			for _, file := range files {
				for _, r := range file.Recipes() {
					if seen[r.Name] { // an earlier one replaces it
						continue
					}
					seen[r.Name] = true
					about := cmp.Or(r.About, "with "+strings.Join(r.ColumnNames(), ", "))
					if r.Skip {
						about = "(skipped)"
					}
					records = append(records, recipeRecord{r.Name, r.About, file.origin, r.Skip, r.ColumnNames()})
					rows = append(rows, []string{r.Name, file.origin, about})
				}
			}
			return printList(a.out, format, rows, records)
		},
	}
	sources.register(command)
	format.register(command)
	return command
}

func (a *app) recipesShow() *cobra.Command {
	var sources recipeSources
	command := &cobra.Command{
		Use:   "show NAME",
		Short: "Print a recipe as a file that you can edit",
		Example: `  wikitab recipes show credits > mine.yaml
  wikitab extract --auto --recipes mine.yaml -s "Grace Kelly"`,
		Args: cobra.ExactArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, r := range recipes.BuiltIn() {
				names = append(names, r.Name)
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			files, err := sources.load(command)
			if err != nil {
				return err
			}
			var names []string
			for _, file := range files {
				for _, r := range file.Recipes() {
					if strings.EqualFold(r.Name, args[0]) {
						_, err := a.out.Write(file.RecipeText(r.Name))
						return err
					}
					names = append(names, r.Name)
				}
			}
			if near := message.Closest(args[0], names); len(near) > 0 {
				return usagef("there is no recipe %q; did you mean %s?", args[0], near[0])
			}
			return usagef("there is no recipe %q; `wikitab recipes list` names them", args[0])
		},
	}
	sources.register(command)
	return command
}

type wordsRecord struct {
	List  string   `json:"list"`
	Words []string `json:"words"`
}

func (a *app) recipesWords() *cobra.Command {
	chapter := wiki.English
	var format listFormat
	command := &cobra.Command{
		Use: "words", Short: "Print the words that <title> and the like stand for in a recipe", Example: "  wikitab recipes words -c de",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			var records []wordsRecord
			rows := [][]string{{"LIST", "WORDS"}}
			for _, line := range lang.RecipeWords.In(chapter.Language()).Lines {
				records = append(records, wordsRecord{line.Key, line.Words})
				rows = append(rows, []string{"<" + line.Key + ">", strings.Join(line.Words, " | ")})
			}
			return printList(a.out, format, rows, records)
		},
	}
	command.Flags().VarP(chapterFlag{&chapter}, "chapter", "c", "the Wikipedia whose language it is")
	format.register(command)
	return command
}
