package publish

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// This file turns records into the graph that Neo4j and MongoDB hold: a node for each entity, and an edge for each entry.

// cypherNumber is a number that Neo4j can read. It takes digits without a point or an exponent for a 64-bit integer.
type cypherNumber float64

func (n cypherNumber) MarshalJSON() ([]byte, error) {
	if math.Abs(float64(n)) >= 1<<63 {
		return strconv.AppendFloat(nil, float64(n), 'e', -1, 64), nil
	}
	return json.Marshal(float64(n))
}

// node is a subject or an object.
type node struct {
	Key      string        `json:"key"`
	Dataset  string        `json:"dataset"`
	Name     string        `json:"name"`
	Kind     kind          `json:"kind"`
	Rank     rank          `json:"kind_rank"`
	Type     string        `json:"type,omitempty"`
	IRI      string        `json:"iri,omitempty"`
	Datatype string        `json:"datatype,omitempty"`
	Language string        `json:"lang,omitempty"`
	Number   *cypherNumber `json:"number,omitempty"`
}

type relationship struct {
	Key        string        `json:"key"`
	Dataset    string        `json:"dataset"`
	Relation   string        `json:"relation"`
	IRI        string        `json:"iri,omitempty"`
	Document   string        `json:"doc_name"`
	URL        string        `json:"wiki_url,omitempty"`
	Graph      string        `json:"graph,omitempty"`
	Stance     string        `json:"stance,omitempty"`
	Confidence *cypherNumber `json:"confidence,omitempty"`
	Section    string        `json:"section,omitempty"`
	Sentence   string        `json:"sentence,omitempty"`
	ByName     string        `json:"by_name,omitempty"` // the ends that only a name has found: subject, object or both
}

// edge is an entry of a record. Its ends say only what this entry knows of them.
type edge struct {
	From, To node
	Type     string
	relationship
}

// walkGraph gives each edge in the records' order, and then each node once, with its kind settled. It counts the edges.
func (j *job) walkGraph(
	ctx context.Context, sorted *recordFile, dataset string, useEdge func(edge) error, useNode func(node) error,
) (edges int, err error) {
	nodes := nodeJoiner{dataset: dataset, use: useNode, votes: map[ballot]int{}}
	types := edgeTypes{}
	var packed []byte
	err = sortLong(ctx, func(add addLine) error {
		return j.eachRecords(ctx, sorted, "Finding the nodes", func(batch []record) error {
			for _, r := range batch {
				r = r.withMentions()
				_, isArticle := provenance.Title(r.ID)
				ends := newEnds(dataset, r, j.UnlinkedNames == sink.Joined)
				for e := range r.edgeEntries {
					edges++
					packed = e.pack(packed[:0])
					made := edge{relationship: relationshipOf(r, e)}
					made.Key, made.Dataset = digest(dataset, r.ID, string(packed)), dataset
					made.From, made.To = ends.of(e)
					if e.Relation == mentionsRelation && e.Sentence == "" && e.SubjectIRI == r.ID {
						made.From.Name = cmp.Or(r.Name, made.From.Name)
					}
					if implied := e.impliedProperty(); implied != "" && !isArticle {
						e.RelationIRI = implied
						noteKinds(e, &made.From, &made.To)
					}
					made.Type = types.of(e)
					made.ByName = endsByName(made.From, made.To)
					ends.vote(made.From, add)
					ends.vote(made.To, add)
					if err := useEdge(made); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}, nodes.add)
	if types.untyped > 0 {
		j.notify("The graph has " + message.Number(mostTypes) + " types of edge, so " +
			message.Count(types.untyped, "edge") + " of further wordings have the type " + otherType + ".")
	}
	if err != nil {
		return 0, err
	}
	return edges, nodes.flush()
}

// edgeEntries leaves out the bare triple of a statement from prose, since its fact gives that edge, with the sentence.
func (r record) edgeEntries(yield func(entity) bool) {
	ofFacts := map[[4]string]bool{}
	for _, e := range r.Entities {
		if e.Sentence != "" && e.RelationIRI != "" && e.Stance == "plain" {
			ofFacts[e.triple()] = true
		}
	}
	for _, e := range r.Entities {
		isRepeated := e.Sentence == "" && ofFacts[e.triple()]
		if !isRepeated && !yield(e) {
			return
		}
	}
}

// triple is the same for a fact and for the triple that it asserts.
func (e entity) triple() [4]string {
	return [...]string{e.SubjectIRI, e.RelationIRI, cmp.Or(e.ObjectIRI, e.Object), e.Datatype}
}

func endsByName(from, to node) string {
	subject, object := from.isEntity() && from.IRI == "", to.isEntity() && to.IRI == ""
	switch {
	case subject && object:
		return "both"
	case subject:
		return "subject"
	case object:
		return "object"
	}
	return ""
}

func relationshipOf(r record, e entity) relationship {
	return relationship{
		Relation: e.Relation, IRI: e.RelationIRI, Document: r.Name, URL: r.URL, Graph: e.Graph, Stance: e.Stance,
		Confidence: (*cypherNumber)(e.Confidence), Section: header.JoinLevels(e.Section), Sentence: e.Sentence,
	}
}

const (
	mostTypes   = 20_000 // a Neo4j database may have 65,536, and never forgets one
	longestType = 100    // letters
	otherType   = "RELATION"
)

// edgeTypes names the relations of one graph.
type edgeTypes struct {
	known   map[[2]string]string // by relation and stance
	untyped int                  // edges that came past the limit
}

// of goes by the property, and for a fact without one by its words. The type of what is not asserted ends in its stance.
func (t *edgeTypes) of(e entity) string {
	relation := cmp.Or(e.RelationIRI, e.Relation)
	key := [2]string{relation, e.Stance}
	if name, isKnown := t.known[key]; isKnown {
		return name
	}
	if e.RelationIRI != "" {
		relation = nameOf(relation)
	}
	name := typeName(relation)
	if e.Stance != "" && e.Stance != "plain" {
		name += "_" + typeName(e.Stance)
	}
	switch {
	case len(t.known) < mostTypes:
		if t.known == nil {
			t.known = map[[2]string]string{}
		}
		t.known[[2]string{strings.Clone(key[0]), strings.Clone(key[1])}] = name // or each would keep its whole record in memory
	case !isOntologyProperty(e.RelationIRI): // of which there are few
		t.untyped++
		return otherType
	}
	return name
}

// typeName spells birthPlace as BIRTH_PLACE. It keeps only letters, digits and marks, so Cypher can hold it between backticks.
func typeName(relation string) string {
	var name []rune
	before := ' '
	for _, r := range relation {
		if isInType(r) && len(name) < longestType {
			startsWord := !isInType(before) || unicode.IsLower(before) && unicode.IsUpper(r)
			if startsWord && len(name) > 0 {
				name = append(name, '_')
			}
			name = append(name, r)
		}
		before = r
	}
	return cmp.Or(strings.ToUpper(string(name)), otherType)
}

func isInType(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
