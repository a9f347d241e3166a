package infer

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// This file finds what is left to say of the columns that the table's recipe has taken.

// declaredClass is the one that the table's recipe gives a column in every row but its odd ones, or "".
func (r *reading) declaredClass(c *sampled) rdf.IRI {
	if c.field == nil {
		return ""
	}
	isOfOthers := func(condition recipe.Condition) bool { return condition.Term != c.field.Name }
	for _, line := range r.Match.Say {
		isUsual := len(line.When) == 0 && !slices.ContainsFunc(line.Unless, isOfOthers)
		if line.Subject == c.field.Name && line.GivesClass() && isUsual && line.Object != ontology.ShortName(work) {
			return rdf.DBO + rdf.IRI(line.Object)
		}
	}
	return ""
}

// lacksClass is true unless the recipe speaks of a column's class. "A place" leaves room for the kind of place.
func (r *reading) lacksClass(c *sampled) bool {
	if c.field == nil {
		return true
	}
	return !r.judge.IsA(c.class, work) && !slices.ContainsFunc(r.Match.Say, func(line recipe.Line) bool {
		if line.Subject != c.field.Name || !line.GivesClass() {
			return false
		}
		said := rdf.DBO + rdf.IRI(line.Object)
		return said == c.class || said != place && said != populatedPlace || !r.judge.IsA(c.class, said)
	})
}

// isExplained tells whether the recipe says whose a column's values are, or has no column left that they could belong to.
func (r *reading) isExplained(c *sampled) bool {
	if c.field == nil {
		return false
	}
	isFree := func(other *sampled) bool { return other.field == nil && other.class != "" }
	return !c.isOfWords() || !slices.ContainsFunc(r.columns, isFree) || slices.ContainsFunc(r.Match.Say, func(line recipe.Line) bool {
		isOwner := func(other *sampled) bool { return other.field != nil && other.field.Name == line.Subject }
		return line.Object == c.field.Name && slices.ContainsFunc(r.columns, isOwner)
	})
}

// isLeftOpen is false of two columns that the recipe has both taken. Where it does not join them, that is on purpose.
func isLeftOpen(subject, object *sampled) bool { return subject.field == nil || object.field == nil }

// speaksOfPage tells whether the table's recipe joins anything to the page or its topic.
func (r *reading) speaksOfPage() bool {
	isPage := func(term string) bool { return term == recipe.PageTerm || term == recipe.TopicTerm }
	namesPage := func(line recipe.Line) bool { return isPage(line.Subject) || isPage(line.Object) }
	return r.Match != nil && slices.ContainsFunc(r.Match.Say, namesPage)
}
