package publish

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/base/wire"
	names "github.com/wikitab/wikitab/internal/model/node"
)

// This file decides which subjects and objects are one node.

// ends makes the nodes of one record's entries.
type ends struct {
	dataset, record string
	joinsNames      bool              // a name without a link is one node in all records
	iris            map[string]string // by the names that the record gives them; "" if a name has several
	subject         string            // the IRI of the article's own
	subjectKind     kind
	voted           map[ballot]bool
	line            wire.Writer
}

// ballot is what one record says of a node's kind.
type ballot struct {
	key    string
	kind   kind
	rank   rank
	hasIRI bool
}

// term is one end of an entry.
type term struct {
	text, tag, iri     string
	datatype, language string
	number             *float64
	isOfFact           bool
}

func (e entity) terms() (subject, object term) {
	isOfFact := e.Sentence != "" || e.RelationIRI == ""
	return term{text: e.Subject, tag: e.SubjectType, iri: e.SubjectIRI, isOfFact: isOfFact},
		term{e.Object, e.ObjectType, e.ObjectIRI, e.Datatype, e.Language, e.Number, isOfFact}
}

// bareName makes one name of "the Boston Celtics" and "Boston Celtics".
func bareName(text string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, "the "), "The ")
}

func newEnds(dataset string, r record, joinsNames bool) *ends {
	n := &ends{dataset: dataset, record: r.ID, joinsNames: joinsNames, iris: map[string]string{}, voted: map[ballot]bool{}}
	n.subject, n.subjectKind = r.subjectByLead()
	for _, e := range r.Entities {
		subject, object := e.terms()
		for _, t := range []term{subject, object} {
			isClass := e.RelationIRI == string(rdf.RDF+"type") && t.iri == object.iri // "the Band" is not dbo:Band
			if t.iri == "" || isClass {
				continue
			}
			n.noteName(nameOf(t.iri), t.iri)
			if e.keepsSentenceOrder() {
				n.noteName(t.text, t.iri)
			}
		}
	}
	return n
}

// keepsSentenceOrder is false for a mapped fact, whose IRIs stand as its property wants them, and so may be the other way round.
func (e entity) keepsSentenceOrder() bool {
	return e.RelationIRI == "" || e.Sentence != "" && strings.Contains(e.RelationIRI, "dbpedia.org/property/")
}

func (n *ends) noteName(name, iri string) {
	name = bareName(name)
	if other, isKnown := n.iris[name]; isKnown && other != iri {
		iri = ""
	}
	n.iris[name] = iri
}

func (n *ends) of(e entity) (from, to node) {
	subject, object := e.terms()
	from, to = n.node(subject, e), n.node(object, e)
	noteKinds(e, &from, &to)
	return from, to
}

func (n *ends) node(t term, e entity) node {
	made := node{Dataset: n.dataset, Name: t.text, Type: t.tag}
	tagged, isTagged := kindsByTag[t.tag]
	switch {
	case t.iri != "":
		made.nameAfter(t.iri)
	case isTagged && t.datatype == "" && isBareName(bareName(t.text)):
		n.placeName(&made, tagged)
	case t.isOfFact && t.datatype == "" && t.tag != "DATE" && t.tag != "NUMBER": // "the team" is another in each document
		made.Key, made.Kind = digest(n.dataset, "phrase", n.record, t.text, ""), phraseKind
	default:
		made.Key, made.Kind = digest(n.dataset, t.text, t.datatype, t.language), valueKind
		made.Datatype, made.Language, made.Number = t.datatype, t.language, (*cypherNumber)(t.number)
	}
	if made.IRI == n.subject {
		made.suggest(n.subjectKind, byClass)
	}
	if tagged != thingKind && (t.iri == "" || e.keepsSentenceOrder()) {
		made.suggest(tagged, byWording)
	}
	return made
}

func (n *node) nameAfter(iri string) {
	n.Key, n.IRI, n.Name, n.Kind = digest(n.Dataset, iri), iri, nameOf(iri), thingKind
}

// placeName finds the node of a name without a link: the one that its page links it to, or else one of that page's own.
// If names are joined, it is that of the article of this very title. It gets an IRI only from a mention that has one.
func (n *ends) placeName(made *node, tagged kind) {
	made.Name, made.Kind = bareName(made.Name), thingKind
	iri, isLinked := n.iris[made.Name]
	isSurname := tagged == personKind && !strings.Contains(made.Name, " ")
	isNumbered := len(made.Name)-strings.LastIndex(made.Name, " ") == len(" A") // as in "Group A"
	switch {
	case iri != "":
		made.nameAfter(iri)
	case !n.joinsNames || isLinked || isSurname || isNumbered: // which may be another's in each document
		made.Key = digest(n.dataset, "name", n.record, made.Name, "")
	default:
		made.Key = digest(n.dataset, string(names.Resource(wiki.English, made.Name)))
	}
}

// isBareName is false for a name with more words around it, as in "Italy, the champions" or "Ann and Bo".
// Short words such as "de" and "van" belong to names.
func isBareName(text string) bool {
	const longestParticle = 3
	words := strings.Fields(text)
	isLower := func(word string) bool { return unicode.IsLower([]rune(word)[0]) }
	standsOutside := func(word string) bool {
		return isLower(word) && word != "of" && (len(word) > longestParticle || lang.Particles.In("en").Has(word))
	}
	return len(words) > 0 && !strings.Contains(text, ",") && !isLower(words[len(words)-1]) && !slices.ContainsFunc(words, standsOutside)
}

// vote hands on what the record says of a node, once.
func (n *ends) vote(end node, add addLine) {
	cast := ballot{end.Key, end.Kind, end.Rank, end.IRI != ""}
	if n.voted[cast] {
		return
	}
	n.voted[cast] = true
	n.line = append(n.line[:0], end.Key...)
	for _, text := range end.texts() {
		n.line.Text(*text)
	}
	n.line.Int(int(end.Rank))
	packNumber(&n.line, (*float64)(end.Number))
	add(n.line, len(end.Key))
}

func (n *node) texts() [6]*string {
	return [...]*string{(*string)(&n.Kind), &n.Name, &n.Type, &n.IRI, &n.Datatype, &n.Language}
}

// nodeJoiner takes the sorted votes. Of those of the highest rank, the kind with the most records wins.
type nodeJoiner struct {
	dataset string
	use     func(node) error
	best    node
	votes   map[ballot]int
}

func (j *nodeJoiner) add(line []byte) error {
	const keyLength = 32
	text := string(line)
	next, in := node{Key: text[:keyLength], Dataset: j.dataset}, wire.NewReader(text[keyLength:])
	for _, field := range next.texts() {
		*field = in.Text()
	}
	next.Rank, next.Number = rank(in.Int()), (*cypherNumber)(unpackNumber(in))
	if next.Key != j.best.Key {
		if err := j.flush(); err != nil {
			return err
		}
		j.best = next
		clear(j.votes)
	}
	cast, leading := ballot{kind: next.Kind, rank: next.Rank}, ballot{kind: j.best.Kind, rank: j.best.Rank}
	j.votes[cast]++
	j.best.IRI = cmp.Or(j.best.IRI, next.IRI)
	next.IRI = j.best.IRI
	if next.Rank > j.best.Rank || next.Rank == j.best.Rank && j.votes[cast] > j.votes[leading] {
		j.best = next
	}
	return in.Err()
}

func (j *nodeJoiner) flush() error {
	if j.best.Key == "" {
		return nil
	}
	j.best.checkByTitle()
	return j.use(j.best)
}
