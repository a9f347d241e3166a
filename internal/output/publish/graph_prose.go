package publish

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/phrasing"
)

// This file makes plain edges of what the steps for prose have written.

const (
	oa               = "http://www.w3.org/ns/oa#"
	mentionsRelation = "mentions"
)

// withMentions replaces the annotations on a record's words, with their targets, selectors and paragraphs,
// by one entry for each entity and its words. The record's facts then find the entity by those words.
func (r record) withMentions() record {
	values := map[[2]string][]entity{} // by subject and property
	for _, e := range r.Entities {
		if property, isOfAnnotation := strings.CutPrefix(e.RelationIRI, oa); isOfAnnotation {
			key := [2]string{e.SubjectIRI, property}
			values[key] = append(values[key], e)
		}
	}
	if len(values) == 0 {
		return r
	}
	of := func(subject, property string) []entity { return values[[2]string{subject, property}] }
	var mentions []entity
	isFolded, isSeen := map[string]bool{}, map[[2]string]bool{}
	for _, e := range r.Entities {
		if e.RelationIRI != oa+"hasTarget" {
			continue
		}
		annotation, target, words := e.SubjectIRI, e.ObjectIRI, ""
		for _, selector := range of(target, "hasSelector") {
			isFolded[annotation], isFolded[target], isFolded[selector.ObjectIRI] = true, true, true
			for _, quote := range of(selector.ObjectIRI, "exact") {
				words = quote.Object
			}
		}
		if !isFolded[annotation] { // it is on a whole text
			continue
		}
		for _, source := range of(target, "hasSource") {
			isFolded[source.ObjectIRI] = source.ObjectIRI != r.ID
		}
		for _, body := range of(annotation, "hasBody") {
			if key := [2]string{body.ObjectIRI, words}; !isSeen[key] {
				isSeen[key] = true
				mentions = append(mentions, entity{
					SubjectIRI: r.ID, Relation: mentionsRelation, Object: words, ObjectIRI: body.ObjectIRI, Graph: e.Graph,
				})
			}
		}
	}
	r.Entities = append(slices.DeleteFunc(slices.Clone(r.Entities), func(e entity) bool { return isFolded[e.SubjectIRI] }), mentions...)
	return r
}

var slotsByTag = map[string]header.Slot{"PERSON": header.PersonSlot, "LOC": header.PlaceSlot}

// impliedProperty gives the property that a plain fact about a named person means by its very words, or "".
// It is for texts without links, on which no pattern can be tried: "Ana Brill was born in London".
func (e entity) impliedProperty() string {
	slot, isName := slotsByTag[e.ObjectType]
	if e.SubjectIRI != "" || e.SubjectType != "PERSON" || e.Stance != "plain" || !isName || !isBareName(bareName(e.Object)) {
		return ""
	}
	property := phrasing.English().PropertyOfPerson(header.Relation(e.Relation, slot), e.Sentence)
	if property == "" {
		return ""
	}
	return string(rdf.DBO) + property
}
