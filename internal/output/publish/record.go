package publish

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// record is what is known from one page or document. The keys are those of `wikitab facts`, in MongoDB too.
type record struct {
	Header   `bson:",inline"`
	Entities []entity `json:"entity_list"`
}

// Header says whose a record is. It is exported because BSON leaves out an embedded type that is not.
type Header struct {
	ID       string `json:"record,omitempty"`
	Name     string `json:"doc_name"`
	URL      string `json:"wiki_url"`
	Revision int64  `json:"revision,omitempty"`
	// A record that is too large for one document of a store has parts, from 1.
	Part  int `json:"part,omitempty"`
	Parts int `json:"parts,omitempty"`
}

// entity is a fact or a triple. Its property is a value, never a key, so no store's schema grows with the data.
type entity struct {
	Subject     string   `json:"subject"`
	Relation    string   `json:"relation"`
	Object      string   `json:"object"`
	SubjectType string   `json:"subj_type"`
	ObjectType  string   `json:"obj_type"`
	SubjectIRI  string   `json:"subj_iri,omitempty"`
	RelationIRI string   `json:"rel_iri,omitempty"`
	ObjectIRI   string   `json:"obj_iri,omitempty"`
	Datatype    string   `json:"obj_datatype,omitempty"`
	Language    string   `json:"obj_lang,omitempty"`
	Number      *float64 `json:"obj_number,omitempty"`
	Graph       string   `json:"graph,omitempty"`
	Stance      string   `json:"stance,omitempty"`
	Confidence  *float64 `json:"confidence,omitempty"`
	Section     []string `json:"section,omitempty"`
	Sentence    string   `json:"sentence,omitempty"`
}

func (r record) isSound() bool { return r.Name != "" && r.Entities != nil }

// id is the same in every run.
func (h Header) id() string { return cmp.Or(h.ID, h.URL, h.Name) }

// key tells a record's parts apart. No IRI has a space, so it is no other record's id.
func (h Header) key() string {
	if h.Part > 1 {
		return h.ID + " (part " + strconv.Itoa(h.Part) + ")"
	}
	return h.ID
}

// number is the value of a literal that is a number or a measure; nil for any other.
func number(literal rdf.Term) *float64 {
	if literal.Datatype == "" || literal.Datatype == rdf.XSD+"string" || strings.HasSuffix(string(literal.Datatype), "Binary") {
		return nil
	}
	value, err := strconv.ParseFloat(literal.Value, 64)
	if err != nil || math.IsInf(value, 0) || math.IsNaN(value) {
		return nil
	}
	return &value
}
