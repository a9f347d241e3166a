package things

import (
	"slices"

	"github.com/wikitab/wikitab/internal/advice/names"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Guess is all that a title tells of its class: by the language's patterns, and by the learned model of names.
type Guess struct {
	title   string
	shown   verdict
	chances *names.Chances // nil until they are asked for
}

// Shown is the class that the title's patterns give, or "".
func (g *Guess) Shown() rdf.IRI {
	if len(g.shown.classes) == 0 || g.shown.namesNoThing() {
		return ""
	}
	return g.shown.classes[0]
}

// NamesNoThing is true of the title of a list or an overview.
func (g *Guess) NamesNoThing() bool { return g.shown.namesNoThing() }

// Chance says from 0 to 1 how much a title looks like that of a thing of a class.
func (j *Judge) Chance(g *Guess, class rdf.IRI) float32 { return j.chance(g, class, 0) }

// ChanceIfExpected is for a class that other evidence has named. An unknown word looks like the name of a work, a band
// or a species, which then says little against the class.
func (j *Judge) ChanceIfExpected(g *Guess, class rdf.IRI) float32 {
	const discount = 0.75
	return j.chance(g, class, discount)
}

func (j *Judge) chance(g *Guess, class rdf.IRI, discountOfVague float32) float32 {
	c := j.classes()
	wanted := c.of(class)
	switch {
	case len(g.shown.classes) == 0: // as most titles show
	case c.anyIs(g.shown.classes, class):
		return 1
	case g.shown.namesNoThing() || c.excludes(g.shown, class):
		return 0
	case slices.ContainsFunc(g.shown.classes, wanted.is):
		return 1
	case wanted.is(placeClass) && c.anyIs(g.shown.classes, placeClass): // a province is no town, though both are populated
		return 0
	}
	if g.chances == nil {
		g.chances = new(names.Learned().Guess(g.title))
	}
	var chance, vague float32
	for _, sort := range wanted.looks {
		chance += g.chances[sort]
	}
	if discountOfVague == 0 {
		return chance
	}
	for _, sort := range c.vague {
		if !slices.Contains(wanted.looks, sort) {
			vague += g.chances[sort]
		}
	}
	return chance / (1 - discountOfVague*vague)
}

// Seems tells whether a title may well be that of a thing of a class. It is for values of a column that is known to hold such.
func (j *Judge) Seems(title string, class rdf.IRI) bool {
	const enough = 0.25
	return j.ChanceIfExpected(j.Guess(title), class) >= enough
}

// HasLooks tells whether the model of names knows what the titles of a class look like.
func (j *Judge) HasLooks(class rdf.IRI) bool { return j.classes().of(class).looks != nil }

// Telling lists the classes whose titles are so unlike others that a column of them needs no header.
func (j *Judge) Telling() []rdf.IRI { return j.words().telling }

// sortsByClass reads the lines that say which of the model's sorts a class's titles look like.
func sortsByClass(lines []lang.Line) map[rdf.IRI][]int {
	byClass := map[rdf.IRI][]int{}
	for _, line := range lines {
		for _, class := range classesOf(line.Key) {
			byClass[class] = sortsOf(line.Words)
		}
	}
	return byClass
}

func sortsOf(words []string) (sorts []int) {
	for _, name := range words {
		sorts = append(sorts, slices.Index(names.Learned().Sorts, rdf.DBO+rdf.IRI(name)))
	}
	return sorts
}
