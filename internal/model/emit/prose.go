package emit

import (
	"encoding/json"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Facts are a document's facts. As JSON they are a line of `wikitab facts`.
type Facts struct {
	Name     string `json:"doc_name"`
	URL      string `json:"wiki_url"`
	Revision int64  `json:"revision,omitempty"`
	Facts    []Fact `json:"entity_list"`
	Error    string `json:"error,omitempty"`
}

// Fact is what a sentence says, with what the rules make of it.
type Fact struct {
	Subject     string      `json:"subject"`
	Relation    string      `json:"relation"`
	Object      string      `json:"object"`
	Detail      string      `json:"detail,omitempty"` // when, where or in what role, after an object that is a name
	SubjectType string      `json:"subj_type"`
	ObjectType  string      `json:"obj_type"`
	SubjectIRI  rdf.IRI     `json:"subj_iri,omitempty"`
	ObjectIRI   rdf.IRI     `json:"obj_iri,omitempty"`
	Stance      string      `json:"stance"`
	Confidence  json.Number `json:"confidence"`
	Headings    []string    `json:"section"`
	Sentence    string      `json:"sentence"`

	Section       doc.Section  `json:"-"`
	Key           string       `json:"-"` // the relation, as rules know it
	Node          rdf.IRI      `json:"-"` // that describes it
	Direct        []rdf.Triple `json:"-"` // none unless its relation is mapped
	Misfit        bool         `json:"-"` // its object does not fit the property
	Inverse       bool         `json:"-"` // its rule points from the object to the subject
	IsPlain       bool         `json:"-"` // its stance is that of a plain assertion
	SubjectIsName bool         `json:"-"`
	ObjectIsName  bool         `json:"-"`
}

// Links are a document's linked names. As JSON they are a line of `wikitab link`.
type Links struct {
	ID         string    `json:"id"`
	URL        string    `json:"url,omitempty"`
	Title      string    `json:"title,omitempty"`
	Mentions   []Mention `json:"mentions"`
	Salient    []Salient `json:"salient,omitempty"`
	Paragraphs []string  `json:"paragraphs"`

	IsRanked bool `json:"-"` // the main entities were asked for
}

// Mention is a name in a paragraph. Start and End count Unicode code points.
type Mention struct {
	Text      string      `json:"text"`
	Entity    string      `json:"entity"`
	Score     json.Number `json:"score"`
	Paragraph int         `json:"paragraph"`
	Start     int         `json:"start"`
	End       int         `json:"end"`

	Resource rdf.IRI `json:"-"` // DBpedia's, whatever kind of id Entity is
}

// Salient is one of a document's main entities.
type Salient struct {
	Text     string      `json:"text"`
	Entity   string      `json:"entity"`
	Score    json.Number `json:"score"`
	Mentions int         `json:"mentions"`
}

// Score writes a confidence with two places.
func Score(score float32) json.Number {
	return json.Number(strconv.FormatFloat(float64(score), 'f', 2, 32))
}
