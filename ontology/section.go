package ontology

import (
	"slices"

	"github.com/wikitab/wikitab/internal/advice/rank"
)

// SuggestSection gives properties that may link a page to each row of a section, whose headers are about.Neighbours.
// A label alone is no good reason: it says what a property's value is, such as a college, and a row is not that.
func (o *Ontology) SuggestSection(about Column) []Suggestion {
	r := o.ranker(about.Lang)
	class := o.query(r, &about).Class
	found := r.sectionByGlossary(class, &about)
	if station, ok := r.Term("careerStation"); ok && r.isCareer(&about) {
		found = append(found, r.forSection(class, station, Fair, "its rows are seasons with a team"))
	}
	for _, c := range r.Rank(&rank.Query{Header: about.Section, Class: class, OfPage: true}) {
		switch p := r.properties[c.Term]; {
		case !p.Object || c.Chance < 0.1 || !c.IsWorded():
		case p.Range == "":
			found = append(found, r.forSection(class, c.Term, Weak, "the heading matches"))
		default:
			found = append(found, Suggestion{p, Weak, "the heading matches, but it would put each row in the class " + ShortName(p.Range)})
		}
	}
	return best(found)
}

// StrongSection gives the property that links a page to a section's rows beyond reasonable doubt, if there is one. It is cheap.
func (o *Ontology) StrongSection(about Column) (Suggestion, bool) {
	if about.Class == "" { // "Regular season" is a player's career, or a team's games
		return Suggestion{}, false
	}
	r := o.ranker(about.Lang)
	if found := r.sectionByGlossary(o.query(r, &about).Class, &about); len(found) > 0 && found[0].Strength == Strong {
		return found[0], true
	}
	return Suggestion{}, false
}

func (r *ranker) sectionByGlossary(class string, about *Column) []Suggestion {
	var found []Suggestion
	for _, meaning := range r.LookupSection(about.Section, about.Neighbours) {
		found = append(found, r.forSection(class, meaning.Term, Strong, "the usual meaning of this heading, with these headers"))
	}
	return found
}

// forSection weakens a suggestion unless the pages are known to be in its domain.
func (r *ranker) forSection(class string, term int, strength Strength, reason string) Suggestion {
	switch domain := r.Terms[term].Domain; {
	case domain == "" && class != "" || slices.Contains(r.Lineage(class), domain):
	case class == "" && domain == "":
		strength = min(strength, Fair)
	case class == "":
		strength, reason = min(strength, Fair), reason+", if the pages are of the class "+domain
	default:
		strength, reason = Weak, reason+", but it is meant for the class "+domain
	}
	return Suggestion{r.properties[term], strength, reason}
}

// isCareer tells whether the headers are those of one player's seasons: a season, a team and a count of matches, but no other player.
func (r *ranker) isCareer(about *Column) bool {
	topics := r.Topics(about.Neighbours)
	if !slices.Contains(topics, "career") || slices.Contains(topics, "athlete") || slices.Contains(topics, "match") {
		return false
	}
	return slices.ContainsFunc(about.Neighbours, func(header string) bool {
		return slices.ContainsFunc(r.Lookup(rank.ReadHeading(header, nil), about.Section, about.Neighbours), func(m rank.Meaning) bool {
			return m.Verdict != rank.None && r.Terms[m.Term].Name == "numberOfMatches"
		})
	})
}
