package facts

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// saying is all that one sentence says of one subject.
type saying struct{ subject, sentence string }

func sayingOf(f *relations.Fact) saying { return saying{f.Subject.Title, f.Sentence} }

var fourDigits = lazy.Regexp(`\d{4}`)

// deathsBeforeBirth finds the sentences in which a subject dies before the page has them born. They are about somebody else.
func deathsBeforeBirth(facts []relations.Fact) map[saying]bool {
	born, found := map[string]string{}, map[saying]bool{}
	for i := range facts {
		f := &facts[i]
		if born[f.Subject.Title] == "" {
			born[f.Subject.Title] = yearOf(f, "birthDate", "birthYear")
		}
	}
	for i := range facts {
		f := &facts[i]
		died := yearOf(f, "deathDate", "deathYear")
		if died != "" && died < born[f.Subject.Title] {
			found[sayingOf(f)] = true
		}
	}
	return found
}

// yearOf gives that of a fact to which a pattern gives one of the properties, or "".
func yearOf(f *relations.Fact, properties ...string) string {
	if len(f.Known) == 0 || !slices.Contains(properties, f.Known[0].Relation.Property) {
		return ""
	}
	return fourDigits().FindString(f.Object.Core)
}
