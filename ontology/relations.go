package ontology

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/phrasing"
)

// usualProperty names the property that a relation of English prose usually means, or is "".
func usualProperty(relation string, slot header.Slot) string {
	for _, line := range lang.Relations.In(lang.English).Lines {
		name, fits := strings.CutPrefix(line.Key, string(slot)+" ")
		if fits && slices.Contains(line.Words, relation) {
			return name
		}
	}
	return ""
}

// ofPatterns gives the property of a relation that the built-in patterns state.
func (o *Ontology) ofPatterns(key string) (Suggestion, bool) {
	property, ok := o.Property(rdf.DBO + rdf.IRI(phrasing.English().Property(key)))
	if !ok {
		return Suggestion{}, false
	}
	return Suggestion{property, Strong, "built-in patterns find this relation"}, true
}

// forRelation suggests properties for a relation of prose. Only that of its patterns is strong.
func (o *Ontology) forRelation(c Column) []Suggestion {
	relation, slot := header.SplitRelation(c.Header)
	words := strings.Fields(relation)
	for len(words) > 1 && lang.Auxiliaries.In(lang.English).Has(words[0]) {
		words = words[1:]
	}
	var found []Suggestion
	if suggestion, ok := o.ofPatterns(c.Header); ok {
		found = append(found, suggestion)
	}
	name := usualProperty(strings.Join(words, " "), slot)
	if property, ok := o.Property(rdf.DBO + rdf.IRI(name)); ok {
		found = append(found, Suggestion{property, Fair, "what this relation usually means"})
	}
	c.Header, c.Section, c.Listing = strings.Join(words, " "), "", true
	r := o.ranker(c.Lang)
	query := o.query(r, &c)
	query.Linkless = false
	for _, candidate := range r.Rank(query) {
		if candidate.IsWorded() && r.fitOf(query, candidate.Term) > 0 {
			found = append(found, r.explain(query, &candidate, Weak))
		}
	}
	return best(found)
}
