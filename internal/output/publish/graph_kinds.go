package publish

import (
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	names "github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/ontology"
)

// kind is a node's label. There are few, so that a later run can take one back.
type kind string

const (
	personKind       kind = "Person"
	organisationKind kind = "Organisation"
	placeKind        kind = "Place"
	workKind         kind = "Work"
	eventKind        kind = "Event"
	thingKind        kind = "Thing"  // an entity of another or an unknown kind
	classKind        kind = "Class"  // what rdf:type leads to
	partKind         kind = "Part"   // a row, a table or another node that wikitab has named
	valueKind        kind = "Value"  // a literal
	phraseKind       kind = "Phrase" // words of a sentence that are no name
)

var allKinds = []kind{personKind, organisationKind, placeKind, workKind, eventKind, thingKind, classKind, partKind, valueKind, phraseKind}

// rank says how far a kind can be trusted. Stores hold these numbers.
type rank int

const (
	byWording  rank = 1 // the tag of a name in a sentence
	byTitle    rank = 2 // as in "Hulk (footballer)"
	byProperty rank = 3 // its domain or range
	byClass    rank = 4 // its rdf:type, or what its own article says that it is
	byForm     rank = 5 // the way in which the node is named or used
)

// kindsByTag has the tags of names.
var kindsByTag = map[string]kind{"PERSON": personKind, "ORG": organisationKind, "LOC": placeKind, "MISC": thingKind}

// kindsByClass also has the classes below these in DBpedia's ontology.
var kindsByClass = sync.OnceValue(func() map[rdf.IRI]kind {
	tops := map[rdf.IRI]kind{
		rdf.DBO + "Person": personKind, rdf.FOAF + "Person": personKind, rdf.Schema + "Person": personKind,
		rdf.DBO + "Organisation": organisationKind, rdf.Schema + "Organization": organisationKind,
		rdf.DBO + "Place": placeKind, rdf.DBO + "ArchitecturalStructure": placeKind, rdf.Schema + "Place": placeKind,
		rdf.DBO + "Work": workKind, rdf.Schema + "CreativeWork": workKind,
		rdf.DBO + "Event": eventKind, rdf.Schema + "Event": eventKind,
	}
	terms := ontology.Default()
	for _, class := range terms.Classes() {
		for _, above := range terms.Ancestors(class) {
			if found, isKnown := tops[above.IRI]; isKnown && tops[class.IRI] == "" {
				tops[class.IRI] = found
			}
		}
	}
	return tops
})

func isOntologyProperty(iri string) bool { return strings.HasPrefix(iri, string(rdf.DBO)) }

// isEntity is false for a value or a phrase.
func (n *node) isEntity() bool { return n.Kind != valueKind && n.Kind != phraseKind }

// suggest gives an entity a kind, unless that is "" or it has a better one.
func (n *node) suggest(suggested kind, by rank) {
	if suggested != "" && n.isEntity() && by > n.Rank {
		n.Kind, n.Rank = suggested, by
	}
}

// noteKinds gives an entry's ends the kinds that its property shows.
func noteKinds(e entity, from, to *node) {
	for _, end := range []*node{from, to} {
		if !names.IsMade(rdf.IRI(end.IRI).Term()) {
			continue
		}
		if _, isOfPage := provenance.Title(end.IRI); isOfPage { // a row about a person is no second person, whatever its class
			end.suggest(partKind, byForm)
		} else { // a spreadsheet's row is what its class says
			end.suggest(partKind, byProperty)
		}
	}
	switch predicate := rdf.IRI(e.RelationIRI); {
	case predicate == rdf.RDF+"type":
		from.suggest(kindsByClass()[rdf.IRI(to.IRI)], byClass)
		to.suggest(classKind, byForm)
	case predicate == rdf.DCTerms+"isPartOf" && to.IRI != "" && strings.HasPrefix(from.IRI, to.IRI): // a row under the user's own base
		from.suggest(partKind, byProperty)
	case predicate == rdf.DBO+"spouseName": // its range is text
		from.suggest(personKind, byProperty)
		to.suggest(personKind, byProperty)
	case isOntologyProperty(e.RelationIRI):
		if property, isKnown := ontology.Default().Property(predicate); isKnown {
			from.suggest(kindsByClass()[property.Domain], byProperty)
			to.suggest(kindsByClass()[property.Range], byProperty)
		}
	}
}

var englishTitles = sync.OnceValue(func() *things.Judge { return things.New(ontology.Default(), wiki.English.Language()) })

// subjectByLead gives the IRI of an article's subject and the kind that its first sentence says it is, or else "".
func (r record) subjectByLead() (iri string, found kind) {
	for _, e := range r.Entities {
		isOfSubject := strings.HasPrefix(e.SubjectIRI, wiki.English.Resources()) && (e.SubjectIRI == r.ID || nameOf(e.SubjectIRI) == r.Name)
		if !isOfSubject || e.Sentence == "" || len(e.Section) > 0 {
			continue
		}
		page := doc.Document{Origin: doc.Article, Title: nameOf(e.SubjectIRI), About: doc.About{Lead: passage.Passage{Text: e.Sentence}}}
		topic := englishTitles().Topic(&page)
		if topic.Title != page.Title || len(topic.Classes) == 0 {
			break
		}
		return e.SubjectIRI, kindsByClass()[topic.Classes[0]]
	}
	return "", ""
}

// checkByTitle gives an entity the kind that its English name shows, and takes back a tag that the name speaks against.
func (n *node) checkByTitle() {
	isEnglish := n.IRI == "" || strings.HasPrefix(n.IRI, wiki.English.Resources())
	isQualified := passage.Unqualified(n.Name) != n.Name
	if !n.isEntity() || !isEnglish || n.Rank > byProperty || n.Rank >= byTitle && !isQualified {
		return
	}
	judge := englishTitles()
	guess := judge.Guess(n.Name)
	if shown := kindsByClass()[guess.Shown()]; shown != "" && n.Rank == byProperty && n.Kind != partKind {
		n.Kind = shown // DBpedia's domains are often too narrow: that of dbo:network is Broadcaster
	}
	n.suggest(kindsByClass()[guess.Shown()], byTitle)
	const leastChance = 0.5
	if n.Rank == byWording && judge.ChanceIfExpected(guess, rdf.DBO+rdf.IRI(n.Kind)) < leastChance {
		n.Kind, n.Rank = thingKind, 0
	}
}
