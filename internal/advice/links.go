package advice

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

// Excludes tells whether a title shows that its article cannot be of a class.
func (a Adviser) Excludes(title string, class ontology.IRI) bool {
	return a.judge.Excludes(title, class)
}

// ExcludesTeams tells whether no sports team is of a class.
func (a Adviser) ExcludesTeams(class ontology.IRI) bool {
	return a.judge.Disjoint(rdf.DBO+"SportsTeam", class)
}

// weighLinks lets the class of a column's links speak against each suggestion whose range excludes it:
// a "Tournament" that links to towns is no dbo:competition. It keeps the order.
func (a Adviser) weighLinks(column ontology.Column, suggestions []ontology.Suggestion) []ontology.Suggestion {
	class := column.Values.Names.Winner()
	if class == "" || !slices.Contains(a.judge.Telling(), class) {
		return suggestions
	}
	suggestions = slices.Clone(suggestions)
	for i := range suggestions {
		s := &suggestions[i]
		if s.Property.Object && a.judge.Disjoint(class, s.Property.Range) {
			s.Strength = ontology.Weak
			s.Reason = "its range is " + ontology.ShortName(s.Property.Range) + ", and the links look like " + ontology.ShortName(class)
		}
	}
	return suggestions
}
