package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/model/recipe"
)

// The types of the recipe language, which docs/recipes.md describes.
type (
	// Recipe says how one kind of table gives statements and rows.
	Recipe = recipe.Recipe
	// RecipeColumn is one of its columns.
	RecipeColumn = recipe.Column
	// RecipeReplacement is one pair of a column's replace.
	RecipeReplacement = recipe.Replacement
	// RecipeLine is one thing that it says.
	RecipeLine = recipe.Line
)

// RecipeChange sets the recipe of a name or, if Recipe is nil, removes it.
type RecipeChange struct {
	Name   string
	Recipe *Recipe
}

// recipeComments are the user's comments in one recipe, by the part that they stand at.
type recipeComments map[recipePart]comments

// recipePart is a key of a recipe, with the column or the line below it, if any. The zero value is the recipe's name.
type recipePart struct{ key, item string }

// endOfRecipe has the comments below its last line.
var endOfRecipe = recipePart{key: "end"}

func indexOfRecipe(recipes []Recipe, name string) int {
	for i := range recipes { // slices.IndexFunc would copy each, and the wizard asks for thousands
		if recipes[i].Name == name {
			return i
		}
	}
	return -1
}

// withRecipe never changes the slice that it is given, which snapshots share.
func withRecipe(recipes []Recipe, change RecipeChange) []Recipe {
	recipes = slices.Clone(recipes)
	at := indexOfRecipe(recipes, change.Name)
	switch {
	case change.Recipe != nil && at < 0:
		return append(recipes, change.Recipe.Clone())
	case change.Recipe != nil:
		recipes[at] = change.Recipe.Clone()
	case at >= 0:
		return slices.Delete(recipes, at, at+1)
	}
	return recipes
}

func (f *File) setRecipe(change RecipeChange) {
	f.recipes = withRecipe(f.recipes, change)
	if f.unchecked == nil {
		f.unchecked = map[string]bool{}
	}
	f.unchecked[change.Name] = true
}

func (d draft) setRecipe(change RecipeChange) { d.recipes = withRecipe(d.recipes, change) }

// Recipes gives those that stand in the file itself. They are only for reading.
func (f *File) Recipes() []Recipe { return f.recipes }

// Recipes gives those that stand in the settings file itself, or none of nil rules. They are only for reading.
func (r *Rules) Recipes() []Recipe {
	if r == nil {
		return nil
	}
	return r.recipes
}

// Recipe finds one of those by its name, or gives nil.
func (r *Rules) Recipe(name string) *Recipe {
	at := indexOfRecipe(r.Recipes(), name)
	if at < 0 {
		return nil
	}
	return &r.recipes[at]
}

// CopyRecipe adds a recipe of another file with its comments, unless this file has one of that name.
func (f *File) CopyRecipe(from *File, name string) {
	at := indexOfRecipe(from.recipes, name)
	if at < 0 || indexOfRecipe(f.recipes, name) >= 0 {
		return
	}
	f.setRecipe(RecipeChange{name, &from.recipes[at]})
	f.recipeComments[name] = maps.Clone(from.recipeComments[name])
}

// LoadRecipes reads files of recipes. Those are settings files, of which only the key recipes counts.
func LoadRecipes(paths ...string) (recipes []Recipe, err error) {
	for _, path := range paths {
		file, err := Load(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("there is no file of recipes called %s", path)
		case err != nil:
			return nil, err
		case len(file.RecipeFiles) > 0:
			return nil, fault(path, 0, "a file of recipes cannot name further ones; name them in the settings file, or with --recipes")
		case len(file.recipes) == 0:
			return nil, fault(path, 0, "the file has no recipes; they stand under the key `recipes`")
		}
		recipes = append(recipes, file.recipes...)
	}
	return recipes, nil
}

// MergeRecipes puts lists of recipes together. Of several with one name, it keeps the first.
func MergeRecipes(lists ...[]Recipe) (merged []Recipe) {
	seen := map[string]bool{}
	for _, r := range slices.Concat(lists...) {
		if !seen[r.Name] {
			seen[r.Name] = true
			merged = append(merged, r)
		}
	}
	return merged
}

// ReadLists tells whether any of the recipes is for lists.
func ReadLists(recipes []Recipe) bool {
	return slices.ContainsFunc(recipes, func(r Recipe) bool { return r.ReadsLists() })
}
