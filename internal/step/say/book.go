// Package say makes the triples of recipes: statements about things, and what a recipe says of a row.
// The table step calls it for each table that a recipe takes.
package say

import (
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// Book is the recipes of a job. Goroutines share it.
type Book struct {
	Terms *ontology.Ontology
	Own   []recipe.Recipe // the user's, which come first
	// BuiltIn gives the recipes that take the other tables, unless the user has one of their name. It may be nil.
	BuiltIn func() []recipe.Recipe
	Infers  bool // the tables that no recipe takes get a proposed one

	editions sync.Map // of a language's code to func() *edition
}

// edition is a book in one language.
type edition struct {
	own, builtIn *recipe.Set
	judge        *things.Judge
	inferrer     *infer.Inferrer // may be nil
	language     string
	unrealized   func() *recipe.Values // the words for what did not come about
	meanings     sync.Map              // of a recipeInChapter to []meaning
}

// IsEmpty tells whether the book, which may be nil, can take no table.
func (b *Book) IsEmpty() bool { return b == nil || len(b.Own) == 0 && b.BuiltIn == nil }

func (b *Book) in(language string) *edition {
	known, ok := b.editions.Load(language)
	if !ok {
		known, _ = b.editions.LoadOrStore(language, sync.OnceValue(func() *edition { return b.newEdition(language) }))
	}
	return known.(func() *edition)()
}

func (b *Book) newEdition(language string) *edition {
	var builtIn []recipe.Recipe
	if b.BuiltIn != nil {
		builtIn = slices.DeleteFunc(slices.Clone(b.BuiltIn()), func(r recipe.Recipe) bool {
			return slices.ContainsFunc(b.Own, func(own recipe.Recipe) bool { return own.Name == r.Name })
		})
	}
	judge := things.New(b.Terms, language)
	e := &edition{own: recipe.NewSet(b.Own, language), builtIn: recipe.NewSet(builtIn, language), judge: judge, language: language}
	e.unrealized = sync.OnceValue(func() *recipe.Values { return recipe.NewValues([]string{"<unrealized>"}, language) })
	if b.Infers {
		e.inferrer = infer.New(b.Terms, language)
	}
	return e
}
