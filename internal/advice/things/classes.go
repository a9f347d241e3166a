package things

import (
	"cmp"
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
	regionClass      rdf.IRI = rdf.DBO + "AdministrativeRegion"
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
	byIRI map[rdf.IRI]*kind
	vague []int // the sorts that any unknown word looks like
}

// kind is what is known of one class.
type kind struct {
	iri            rdf.IRI
	lineage        []rdf.IRI // the class, and then those above it
	realms         []string  // paths such as "work/film/"
	looks          []int     // the sorts of the model of names that its titles look like
	isPlainlyNamed bool
}

// noKind is that of "", and of a class that the ontology lacks.
var noKind kind

func newClasses(terms *ontology.Ontology) *classes {
	shared := wordsOf("")
	c := &classes{byIRI: map[rdf.IRI]*kind{}, vague: sortsOf(shared.vagueSorts)}
	looks := sortsByClass(shared.looks)
	for class, sorts := range looks { // the user's ontology may lack some
		c.byIRI[class] = &kind{iri: class, looks: sorts}
	}
	for _, class := range terms.Classes() {
		k := &kind{iri: class.IRI, lineage: []rdf.IRI{class.IRI}}
		for _, above := range terms.Ancestors(class) {
			k.lineage = append(k.lineage, above.IRI)
		}
		k.looks = nearest(looks, k.lineage)
		looks[class.IRI] = k.looks
		if strings.HasPrefix(string(class.IRI), string(rdf.DBO)) {
			k.realms = nearest(shared.realms, k.lineage)
		}
		k.isPlainlyNamed = slices.ContainsFunc(shared.plainlyNamed, k.is)
		c.byIRI[class.IRI] = k
	}
	return c
}

// nearest gives what the first class of a lineage has that has anything.
func nearest[T any](byClass map[rdf.IRI][]T, lineage []rdf.IRI) []T {
	for _, class := range lineage {
		if byClass[class] != nil {
			return byClass[class]
		}
	}
	return nil
}

// of never gives nil.
func (c *classes) of(class rdf.IRI) *kind {
	if class == "" {
		return &noKind
	}
	return cmp.Or(c.byIRI[class], &noKind)
}

func (k *kind) is(above rdf.IRI) bool { return slices.Contains(k.lineage, above) }

func (c *classes) is(class, above rdf.IRI) bool { return c.of(class).is(above) }

func (c *classes) anyIs(some []rdf.IRI, above rdf.IRI) bool {
	return slices.ContainsFunc(some, func(class rdf.IRI) bool { return c.is(class, above) })
}

func (k *kind) isDisjoint(other *kind) bool {
	for _, one := range k.realms {
		for _, two := range other.realms {
			if strings.HasPrefix(one, two) || strings.HasPrefix(two, one) {
				return false
			}
		}
	}
	return k.realms != nil && other.realms != nil && !k.is(other.iri) && !other.is(k.iri)
}

func (c *classes) anyDisjoint(some []rdf.IRI, other *kind) bool {
	return slices.ContainsFunc(some, func(class rdf.IRI) bool { return c.of(class).isDisjoint(other) })
}

// join adds the classes of one piece of evidence, unless one of them contradicts what is known.
func (c *classes) join(known, more []rdf.IRI) []rdf.IRI {
	isRefused := func(class rdf.IRI) bool { return c.of(class).lineage == nil || c.anyDisjoint(known, c.of(class)) }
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
