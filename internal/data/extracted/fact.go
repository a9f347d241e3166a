package extracted

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

// plainStance is that of a sentence which simply asserts its fact.
const plainStance = "plain"

// OfFact reads the node that describes a fact. Unlike a row's, it has all of the page's own words.
func OfFact(group provenance.Group) Finding {
	fact, source := group.Head, group.Source
	words := func(name rdf.IRI) string { return fact.Object(rdf.Fact + name).Value }
	heading, _ := header.LastLevel(words("section"))
	f := Finding{
		Place: Place{
			Page: pageName(group), Section: words("section"),
			Heading: cmp.Or(heading, header.Lead), URL: source.Address, Kind: ProseKind,
		},
		ID: fact.IRI, Name: words("subject"), Sentence: words("sentence"),
	}
	triple := rdf.Triple{
		Subject: fact.Object(rdf.RDF + "subject"), Predicate: rdf.IRI(fact.Object(rdf.RDF + "predicate").Value),
		Object: fact.Object(rdf.RDF + "object"),
	}
	subject, object := valueOfTerm(words("subject"), triple.Subject), valueOfTerm(words("object"), triple.Object)
	property := ""
	if !isOwnProperty(string(triple.Predicate)) {
		f.Statements, property = []Statement{StatementOf(triple)}, string(triple.Predicate)
		if isInverse(subject, object) {
			subject.Link, object.Link = object.Link, subject.Link
			property = ""
		}
	}
	f.Thing = subject.Link
	stance := words("stance")
	if stance == plainStance {
		stance = ""
	}
	f.Qualifier = strings.TrimSpace(words("relation") + " " + object.Text)
	if stance != "" {
		f.Qualifier += " (" + stance + ")"
	}
	confidence := fact.Object(rdf.ITS + "taConfidence").Value
	f.Cells = slices.DeleteFunc([]Cell{
		{Header: "subject", Text: subject.Text, Values: []Value{subject}},
		{Header: "relation", Text: words("relation")},
		{Header: "object", Text: object.Text, Values: []Value{object}, Property: property},
		{Header: "detail", Text: words("detail")},
		{Header: "stance", Text: stance},
		{Header: "confidence", Text: confidence, Values: []Value{{Text: confidence, Plain: confidence}}},
	}, func(c Cell) bool { return c.Text == "" })
	return f
}

// pageName is an article's title, a crawled page's address, a file's name or a document's IRI.
func pageName(group provenance.Group) string {
	if title, isArticle := provenance.Title(group.Page); isArticle {
		return title
	}
	return cmp.Or(group.Source.URL, group.Source.File)
}

func valueOfTerm(words string, term rdf.Term) Value {
	switch {
	case term.Kind == rdf.Resource:
		return Value{Text: words, Link: term.Value}
	case term.Datatype != "":
		return Value{Text: words, Plain: term.Value}
	}
	return Value{Text: words}
}

// isInverse tells whether a rule has turned a fact round, so that each end has the other's resource.
func isInverse(subject, object Value) bool {
	names := func(words Value, link string) bool { return link != "" && strings.Contains(NameOf(link), words.Text) }
	isStraight := names(subject, subject.Link) || names(object, object.Link)
	return !isStraight && (names(subject, object.Link) || names(object, subject.Link))
}
