package explorer

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// recipeAdder gives a settings file the recipes that the automatic mapping would apply, or only names them.
type recipeAdder struct {
	*Exploration
	file     *settings.File
	chapter  Chapter
	isWanted bool
	names    []string
}

func (e *Exploration) addRecipes(file *settings.File, chapter Chapter, isWanted bool) {
	a := recipeAdder{Exploration: e, file: file, chapter: chapter, isWanted: isWanted}
	a.addBuiltIn()
	a.addInferred()
	if isWanted {
		e.Added = a.names
	} else {
		e.Offered = a.names
	}
}

func (a *recipeAdder) isTaken(name string) bool {
	isOwn := slices.ContainsFunc(a.file.Recipes(), func(own settings.Recipe) bool { return own.Name == name })
	return isOwn || slices.Contains(a.names, name)
}

// addBuiltIn copies them in their own order, which decides between two that name as many columns.
func (a *recipeAdder) addBuiltIn() {
	for _, r := range recipes.BuiltIn() {
		if a.Recipes[r.Name] == 0 || a.isTaken(r.Name) {
			continue
		}
		a.names = append(a.names, r.Name)
		if !a.isWanted {
			continue
		}
		a.file.CopyRecipe(recipes.FileOf(r.Name), r.Name)
		for _, p := range a.Proposals {
			if p.Beside != r.Name || p.Strength() < ontology.Strong {
				continue
			}
			if longer := p.addedTo(r); a.isSound(longer) {
				r = longer
				a.write(r)
			}
		}
	}
}

// addInferred puts first those that hold in the fewest places, since a wider one may fit their tables too.
func (a *recipeAdder) addInferred() {
	var all []settings.Recipe
	places := map[string]int{}
	for _, p := range a.Proposals {
		if !p.IsWhole() || p.isKnown {
			continue
		}
		r := p.Recipe(a.isTaken)
		if a.isSound(r) {
			all, a.names = append(all, r), append(a.names, r.Name)
			a.Recipes[r.Name], places[r.Name] = p.Tables, len(p.pages)*len(p.sections)
		}
	}
	slices.SortStableFunc(all, func(x, y settings.Recipe) int { return cmp.Compare(places[x.Name], places[y.Name]) })
	for i := 0; i < len(all) && a.isWanted; i++ {
		a.write(all[i])
	}
}

// isSound is false if an endpoint has joined two columns by a property that does not fit them. The file would not load.
func (a *recipeAdder) isSound(r settings.Recipe) bool {
	_, err := say.Check([]settings.Recipe{r}, a.Ontology, a.chapter)
	return err == nil
}

func (a *recipeAdder) write(r settings.Recipe) {
	a.file.Apply(settings.Change{Recipe: &settings.RecipeChange{Name: r.Name, Recipe: &r}})
}
