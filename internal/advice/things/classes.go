package things

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

// The classes that the code itself needs.
const (
	countryClass     rdf.IRI = rdf.DBO + "Country"
	listClass        rdf.IRI = rdf.DBO + "List"
	personClass      rdf.IRI = rdf.DBO + "Person"
	placeClass       rdf.IRI = rdf.DBO + "Place"
	settlementClass  rdf.IRI = rdf.DBO + "Settlement"
	seasonClass      rdf.IRI = rdf.DBO + "SportsSeason"
	sportsEventClass rdf.IRI = rdf.DBO + "SportsEvent"
	yearClass        rdf.IRI = rdf.DBO + "Year"
	teamClass        rdf.IRI = rdf.DBO + "SportsTeam"
	teamSeasonClass  rdf.IRI = rdf.DBO + "SportsTeamSeason"

	// These two stand in the files where a class may, and never leave the package.
	noThing rdf.IRI = "none"    // an overview or a disambiguation page
	unknown rdf.IRI = "unknown" // an exception to the lines below it
)

// classesOf reads a key such as "Person Actor".
func classesOf(key string) []rdf.IRI {
	var found []rdf.IRI
	for name := range strings.FieldsSeq(key) {
		class := rdf.IRI(name)
		if class != noThing && class != unknown {
			class = rdf.DBO + class
		}
		found = append(found, class)
	}
	return found
}

// classes is the ontology's hierarchy, with the realms that _domain.txt gives it.
type classes struct {
	lineage      map[rdf.IRI][]rdf.IRI // a class, and then those above it
	realms       map[rdf.IRI][]string  // paths such as "work/film/"
	looks        map[rdf.IRI][]int     // the sorts of the model of names that a class's titles look like
	vague        []int                 // the sorts that any unknown word looks like
	plainlyNamed []rdf.IRI
}

func newClasses(terms *ontology.Ontology) *classes {
	shared := wordsOf("")
	c := &classes{lineage: map[rdf.IRI][]rdf.IRI{}, realms: map[rdf.IRI][]string{}, plainlyNamed: shared.plainlyNamed}
	c.looks = sortsByClass(shared.looks)
	c.vague = sortsOf(shared.vagueSorts)
	for _, class := range terms.Classes() {
		lineage := []rdf.IRI{class.IRI}
		for _, above := range terms.Ancestors(class) {
			lineage = append(lineage, above.IRI)
		}
		c.lineage[class.IRI] = lineage
		if at := slices.IndexFunc(lineage, func(iri rdf.IRI) bool { return c.looks[iri] != nil }); at >= 0 {
			c.looks[class.IRI] = c.looks[lineage[at]]
		}
		nearest := slices.IndexFunc(lineage, func(iri rdf.IRI) bool { return shared.realms[iri] != nil })
		if nearest >= 0 && strings.HasPrefix(string(class.IRI), string(rdf.DBO)) {
			c.realms[class.IRI] = shared.realms[lineage[nearest]]
		}
	}
	return c
}

func (c *classes) is(class, above rdf.IRI) bool {
	return class != "" && slices.Contains(c.lineage[class], above)
}

func (c *classes) anyIs(some []rdf.IRI, above rdf.IRI) bool {
	return slices.ContainsFunc(some, func(class rdf.IRI) bool { return c.is(class, above) })
}

func (c *classes) isPlainlyNamed(class rdf.IRI) bool {
	return slices.ContainsFunc(c.plainlyNamed, func(above rdf.IRI) bool { return c.is(class, above) })
}

func (c *classes) disjoint(a, b rdf.IRI) bool {
	ofA, ofB := c.realms[a], c.realms[b]
	for _, one := range ofA {
		for _, other := range ofB {
			if strings.HasPrefix(one, other) || strings.HasPrefix(other, one) {
				return false
			}
		}
	}
	return ofA != nil && ofB != nil && !c.is(a, b) && !c.is(b, a)
}

func (c *classes) anyDisjoint(some []rdf.IRI, other rdf.IRI) bool {
	return slices.ContainsFunc(some, func(class rdf.IRI) bool { return c.disjoint(class, other) })
}

// join adds the classes of one piece of evidence, unless one of them contradicts what is known.
func (c *classes) join(known, more []rdf.IRI) []rdf.IRI {
	isRefused := func(class rdf.IRI) bool { return c.lineage[class] == nil || c.anyDisjoint(known, class) }
	if slices.ContainsFunc(more, isRefused) {
		return known
	}
	for _, class := range more {
		if !slices.Contains(known, class) {
			known = append(known, class)
		}
	}
	return known
}
