package facts

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// saying is all that one sentence says of one subject.
type saying struct{ subject, sentence string }

func sayingOf(f *relations.Fact) saying { return saying{f.Subject.Title, f.Sentence} }

var (
	fourDigits = lazy.Regexp(`\d{4}`)
	definition = lazy.Regexp(`^((?:[^(]|\([^)]*\))*?) (is|was) `) // what stands before a lead's verb, and that verb
	birthAlone = lazy.Regexp(`\bborn\b[^)]*\d{4}`)
	endOfLife  = lazy.Regexp(`\d{3}.*(?:[–—]| - |\d{3})|[–—-] ?\d|\b(?:died|death|d\.)|†`)
	oldEra     = lazy.Regexp(`\bBCE?\b`)
)

var (
	births = []string{"birthDate", "birthYear"}
	deaths = []string{"deathDate", "deathYear", "deathPlace", "restingPlace"}
)

// outsideLifespan finds the sentences that must be about somebody else, since a person has one birth and one death.
// The page's first year for each holds. Known has the indexes of the facts that patterns have found, in the page's order.
func outsideLifespan(d *doc.Document, facts []relations.Fact, known []int) map[saying]bool {
	born, died, found := map[string]string{}, map[string]string{}, map[saying]bool{}
	for _, i := range known {
		f := &facts[i]
		born[f.Subject.Title] = cmp.Or(born[f.Subject.Title], yearOf(f, births))
	}
	isAlive := showsLiving(d.Prose[0].Text)
	for _, i := range known {
		f, person := &facts[i], facts[i].Subject.Title
		birth, death := yearOf(f, births), yearOf(f, deaths)
		switch {
		case isAlive && person == d.Title && hasProperty(f, deaths),
			birth != "" && birth != born[person],
			death != "" && death < born[person] && !oldEra().MatchString(f.Sentence),
			death != "" && died[person] != "" && death != died[person]:
			found[sayingOf(f)] = true
		case death != "":
			died[person] = death
		}
	}
	return found
}

// showsLiving tells whether a lead gives no death, and has the present tense or a date of birth.
func showsLiving(lead string) bool {
	parts := definition().FindStringSubmatch(lead)
	if parts == nil {
		return false
	}
	opening, verb := parts[1], parts[2]
	return !endOfLife().MatchString(opening) && (verb == "is" || birthAlone().MatchString(opening))
}

func hasProperty(f *relations.Fact, properties []string) bool {
	return slices.Contains(properties, f.Known[0].Relation.Property)
}

// yearOf gives that of a date to which a pattern gives one of the properties, or "".
func yearOf(f *relations.Fact, properties []string) string {
	if f.Object.Title != "" || !hasProperty(f, properties) {
		return ""
	}
	return fourDigits().FindString(f.Object.Core)
}
