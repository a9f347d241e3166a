package publish

import (
	"cmp"
	"encoding/json"
	"math"
	"strconv"

	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// A relation's words are a property. As a relationship's type they would have to be part of the Cypher.
const (
	nodeLabel        = "Wikitab"
	relationshipType = "RELATION"
)

// cypherNumber is a number that Neo4j can read. It takes digits without a point or an exponent for a 64-bit integer.
type cypherNumber float64

func (n cypherNumber) MarshalJSON() ([]byte, error) {
	if math.Abs(float64(n)) >= 1<<63 {
		return strconv.AppendFloat(nil, float64(n), 'e', -1, 64), nil
	}
	return json.Marshal(float64(n))
}

// node is a subject or an object: one for each IRI, and one for each text or value without an IRI.
type node struct {
	Key      string        `json:"key"`
	Dataset  string        `json:"dataset"`
	Name     string        `json:"name"`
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
}

// edge is an entity as Neo4j holds it.
type edge struct {
	From         node         `json:"subject"`
	Relationship relationship `json:"relationship"`
	To           node         `json:"object"`
}

func (j *job) dataset() string { return cmp.Or(j.Dataset, sink.DefaultName) }

func (j *job) edges(records []record, use func(edge) error) error {
	dataset := j.dataset()
	keyed := func(n node) node {
		n.Dataset = dataset
		if n.IRI != "" {
			n.Key = digest(dataset, n.IRI)
		} else {
			n.Key = digest(dataset, n.Name, n.Datatype, n.Language)
		}
		return n
	}
	var whole []byte
	for _, r := range records {
		for _, e := range r.Entities {
			whole = e.pack(whole[:0])
			err := use(edge{
				From: keyed(node{Name: e.Subject, Type: e.SubjectType, IRI: e.SubjectIRI}),
				To: keyed(node{
					Name: e.Object, Type: e.ObjectType, IRI: e.ObjectIRI,
					Datatype: e.Datatype, Language: e.Language, Number: (*cypherNumber)(e.Number),
				}),
				Relationship: relationship{
					Key: digest(dataset, r.ID, string(whole)), Dataset: dataset,
					Relation: e.Relation, IRI: e.RelationIRI, Document: r.Name, URL: r.URL,
					Graph: e.Graph, Stance: e.Stance, Confidence: (*cypherNumber)(e.Confidence),
					Section: header.JoinLevels(e.Section), Sentence: e.Sentence,
				},
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
