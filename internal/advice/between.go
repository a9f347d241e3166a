package advice

import (
	"cmp"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

// End is the subject or the object of a statement that is still without its property.
type End struct {
	Classes    []rdf.IRI // as far as they are known
	IsResource bool
	Column     *ontology.Column // nil unless it is a column
}

// usedProperties counts the built-in recipes' lines by their property: what they say is what tables often mean.
var usedProperties = sync.OnceValue(func() map[string]int {
	uses := map[string]int{}
	for _, r := range recipes.BuiltIn() {
		for _, line := range r.Say {
			uses[line.Forward().Property]++
		}
	}
	return uses
})

// Between ranks the properties that can join two ends: by the object's header, by their classes, and by how usual they are.
func (a Adviser) Between(subject, object End, most int) []*ontology.Property {
	const ofHeader, ofClass, mostOfUse = 12.0, 2.0, 2.0
	judge := things.New(a.Ontology, a.language)
	scores := map[*ontology.Property]float64{}
	if object.Column != nil {
		column := *object.Column
		column.Lang, column.Listing = a.language, true
		if len(subject.Classes) > 0 {
			column.Class = ontology.ShortName(subject.Classes[0])
		}
		for rank, suggestion := range a.Ontology.Suggest(column) {
			scores[suggestion.Property] = ofHeader * float64(1+suggestion.Strength) / float64(3*(rank+1))
		}
	}
	fit := func(end End, wanted rdf.IRI) (score float64, ok bool) {
		isDisjoint := func(class rdf.IRI) bool { return judge.Disjoint(class, wanted) }
		if wanted != "" && judge.Is(things.Topic{Classes: end.Classes}, wanted) {
			return ofClass, true
		}
		return 0, !slices.ContainsFunc(end.Classes, isDisjoint)
	}
	var ranked []*ontology.Property
	for _, property := range a.Ontology.Properties() {
		uses := float64(usedProperties()[property.Name])
		if property.Object != object.IsResource || uses == 0 && scores[property] == 0 {
			continue
		}
		ofDomain, fitsDomain := fit(subject, property.Domain)
		ofRange, fitsRange := fit(object, property.Range)
		if fitsDomain && fitsRange {
			scores[property] += ofDomain + ofRange + mostOfUse*uses/(uses+mostOfUse)
			ranked = append(ranked, property)
		}
	}
	slices.SortStableFunc(ranked, func(x, y *ontology.Property) int { return cmp.Compare(scores[y], scores[x]) })
	return ranked[:min(len(ranked), most)]
}
