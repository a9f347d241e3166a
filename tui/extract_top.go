package tui

import (
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// topFinder gives a function for the background, which finds the line at which the view of an output opens:
// the statements of the recipe that has made most, or else what follows the prefixes.
func (s *session) topFinder() func(context.Context, extracted) int {
	kinds, chapter := s.sorting.kinds, s.board.chapter
	recipes := settings.MergeRecipes(s.board.rules.Recipes(), s.furtherRecipes)
	try := s.trying()
	subjectsOf := func(ctx context.Context, name string) map[string]bool {
		subjects := map[string]bool{}
		at := slices.IndexFunc(kinds, func(k *kind) bool { return k.name == name })
		if at < 0 {
			return subjects
		}
		tried, _ := tryOnSamples(ctx, try(s.pages, recipes), kinds[at].samples()) // without examples the view opens at the start
		for _, use := range tried.Lines {
			for _, example := range use.Examples {
				if !example.OfRow {
					subjects["<"+example.Subject.Value+">"] = true
					subjects[ontology.Prefixed(rdf.IRI(example.Subject.Value), chapter)] = true
				}
			}
		}
		return subjects
	}
	return func(ctx context.Context, result extracted) int {
		top := slices.IndexFunc(result.text, func(line string) bool { return line != "" && line[0] != '@' })
		if len(result.report.Recipes) == 0 {
			return max(top, 0)
		}
		subjects := subjectsOf(ctx, result.report.Recipes.Biggest()[0].Name)
		first := slices.IndexFunc(result.text, func(line string) bool {
			subject, _, _ := strings.Cut(line, " ")
			return subjects[subject]
		})
		return max(first, top, 0)
	}
}
