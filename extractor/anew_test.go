package extractor

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/settings"
)

func TestAnewKeepsRecipesOnlyWhileTheyAreTheSame(t *testing.T) {
	file, err := settings.Parse("rules.yaml", []byte("recipes: {born: {columns: {who: Name, day: Date of birth}, say: [who birthDate day]}}"))
	if err != nil {
		t.Fatal(err)
	}
	page, err := wikihtml.Parse([]byte(riders), "Page", wiki.English)
	if err != nil {
		t.Fatal(err)
	}
	pages, rules := Pages{Selection: settings.Selection{Chapter: wiki.English}}, file.Rules()
	first := New(pages, Mapping{Rules: rules})

	withRule := first.Anew(pages, Mapping{Rules: rules.With(settings.Change{Section: "Riders", Rule: settings.Rule{Property: "team"}})})
	if withRule.config.Recipes != first.config.Recipes {
		t.Error("a new rule had the recipes compiled again")
	}

	changed := rules.Recipe("born").Clone()
	changed.Say[0].Property = "deathDate"
	change := settings.Change{Recipe: &settings.RecipeChange{Name: "born", Recipe: &changed}}
	triples, _ := writePage(withRule.Anew(pages, Mapping{Rules: rules.With(change)}), page)
	if !slices.ContainsFunc(triples, func(triple rdf.Triple) bool { return triple.Predicate == rdf.DBO+"deathDate" }) {
		t.Errorf("the changed recipe is not applied: %v", triples)
	}
}
