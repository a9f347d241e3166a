package ontology

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
)

// ofPart gives the property of a column whose key is wikitab's own, such as a list's "(year)", where the key settles it.
func (o *Ontology) ofPart(c *Column) (Suggestion, bool) {
	var name rdf.IRI
	switch values := &c.Values; {
	case c.Header == header.Year && float64(values.Years) >= leastFit*float64(values.Total()):
		name = "year"
	case c.Header == header.ISBN:
		name = "isbn"
	default:
		return Suggestion{}, false
	}
	property, ok := o.Property(rdf.DBO + name)
	return Suggestion{property, Strong, "it is the " + string(name) + " of each item or entry"}, ok
}

// forItem suggests what the items of a list are to their rows: titles, or what the heading names.
func (o *Ontology) forItem(c Column) []Suggestion {
	c.Header = c.Section
	found := o.Suggest(c)
	for i := range found {
		s := &found[i]
		s.Strength = min(s.Strength, Fair)
		s.Reason = "by the heading: " + s.Reason
		// Under "Albums" stand albums, but under "Team" its players.
		if !s.Property.Object || !strings.HasSuffix(c.Section, "s") {
			s.Strength = Weak
		}
	}
	if title, ok := o.Property(rdf.DBO + "title"); ok && c.Values.Texts > c.Values.Resources {
		found = append(found, Suggestion{title, Weak, "if the items are works"})
	}
	return best(found)
}
