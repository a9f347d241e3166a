package saved

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/ontology"
)

const blankMark = "_:"

// Value is a term in the form in which reports give it.
type Value struct {
	IRI      string  `json:"iri,omitempty"` // of a resource; a blank node's starts with _:
	Text     string  `json:"value,omitempty"`
	Datatype rdf.IRI `json:"datatype,omitempty"`
	Language string  `json:"language,omitempty"`
}

// ValueOf converts a term.
func ValueOf(term rdf.Term) Value {
	switch term.Kind {
	case rdf.Resource:
		return Value{IRI: term.Value}
	case rdf.Blank:
		return Value{IRI: blankMark + term.Value}
	default:
		return Value{Text: term.Value, Datatype: term.Datatype, Language: term.Language}
	}
}

// Term is the reverse of ValueOf.
func (v Value) Term() rdf.Term {
	if label, isBlank := strings.CutPrefix(v.IRI, blankMark); isBlank {
		return rdf.Term{Kind: rdf.Blank, Value: label}
	}
	if v.IRI != "" {
		return rdf.IRI(v.IRI).Term()
	}
	return rdf.Term{Kind: rdf.Literal, Value: v.Text, Datatype: v.Datatype, Language: v.Language}
}

// Name is a literal's text, an article's title, or any other resource's IRI.
func (v Value) Name() string {
	if title, isArticle := provenance.Title(v.IRI); isArticle {
		return title
	}
	return v.IRI + v.Text
}

// Unit is the name of a measure's unit or of a currency, or "".
func (v Value) Unit() string {
	if unit, isMeasure := strings.CutPrefix(string(v.Datatype), string(rdf.DT)); isMeasure {
		return unit
	}
	return ""
}

// String is for people to read.
func (v Value) String() string {
	switch {
	case strings.HasPrefix(v.IRI, string(rdf.DBO)):
		return TermName(rdf.IRI(v.IRI))
	case v.Unit() != "":
		return v.Text + " " + v.Unit()
	}
	return v.Name()
}

// TermName gives a property or a class its usual prefix.
func TermName(iri rdf.IRI) string {
	if _, name, isOwn := strings.Cut(string(iri), "dbpedia.org/property/"); isOwn {
		return "dbp:" + name
	}
	return ontology.Qualified(iri)
}

func (c Column) String() string {
	name := TermName(c.Property)
	if c.Inverse {
		name = "^" + name
	}
	if c.Entry != "" {
		name += " (" + c.Entry + ")"
	}
	return name
}

func (p Place) String() string {
	page := Value{IRI: p.Page}.Name()
	if p.Section == "" || p.Section == page {
		return page
	}
	return page + " > " + p.Section
}

func (r Row) String() string {
	texts := make([]string, len(r.Cells))
	for i, cell := range r.Cells {
		texts[i] = cell.Value.String()
	}
	return strings.Join(texts, " | ")
}

// Join lists values for people to read.
func Join(values []Value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.String()
	}
	return strings.Join(texts, ", ")
}
