package ontology

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
)

// usualRelations gives properties for the relations that Wikipedia's prose is full of, by their object's slot.
// The words are those after "is", "was" and the like.
var usualRelations = map[header.Slot]map[string]string{
	header.PlaceSlot: {
		"born in": "birthPlace", "born at": "birthPlace", "died in": "deathPlace", "died at": "deathPlace",
		"buried in": "restingPlace", "buried at": "restingPlace", "lives in": "residence", "lived in": "residence", "resides in": "residence",
		"grew up in": "hometown", "raised in": "hometown", "located in": "location", "situated in": "location", "based in": "location",
		"held in": "location", "held at": "location", "took place in": "location", "headquartered in": "headquarter",
		"founded in": "foundationPlace", "part of": "isPartOf", "studied at": "almaMater", "graduated from": "almaMater",
	},
	header.DateSlot: {
		"born on": "birthDate", "born": "birthDate", "born in": "birthYear", "died on": "deathDate", "died": "deathDate", "died in": "deathYear",
		"founded on": "foundingDate", "founded in": "foundingYear", "established on": "foundingDate", "established in": "foundingYear",
		"formed in": "foundingYear", "released on": "releaseDate", "published on": "publicationDate", "opened on": "openingDate",
		"opened in": "openingYear", "began on": "startDate", "ended on": "endDate", "retired in": "activeYearsEndYear",
		"held on": "date", "took place on": "date",
	},
	header.PersonSlot: {
		"married": "spouse", "married to": "spouse", "born to": "parent", "the son of": "parent", "the daughter of": "parent",
		"directed by": "director", "written by": "writer", "produced by": "producer", "founded by": "foundedBy", "designed by": "designer",
		"created by": "creator", "stars": "starring", "starred": "starring", "succeeded": "predecessor", "succeeded by": "successor",
		"influenced by": "influencedBy", "named after": "namedAfter", "coached by": "coach", "owned by": "owner",
	},
	header.OrganizationSlot: {
		"attended": "education", "studied at": "almaMater", "graduated from": "almaMater", "educated at": "education",
		"played for": "team", "plays for": "team", "worked for": "employer", "worked at": "employer", "works for": "employer",
		"drafted by": "draftTeam", "published by": "publisher", "owned by": "owner", "developed by": "developer", "operated by": "operator",
	},
	header.ThingSlot: {"awarded": "award", "known for": "knownFor", "best known for": "knownFor", "based on": "basedOn", "died of": "deathCause"},
}

var auxiliaries = []string{"is", "are", "was", "were", "has", "have", "had", "been", "also", "later", "then"}

// forRelation suggests properties for a relation of prose. None is strong: only the user maps a relation.
func (o *Ontology) forRelation(c Column) []Suggestion {
	relation, slot := header.SplitRelation(c.Header)
	words := strings.Fields(relation)
	for len(words) > 1 && slices.Contains(auxiliaries, words[0]) {
		words = words[1:]
	}
	var found []Suggestion
	name := usualRelations[slot][strings.Join(words, " ")]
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
