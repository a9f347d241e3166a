// Package rdf holds RDF terms, and writes and reads Turtle, N-Triples, N-Quads and TriG.
package rdf

// IRI is an absolute IRI.
type IRI string

// Kind tells the sorts of term apart.
type Kind uint8

// The sorts of term.
const (
	Resource Kind = iota
	Literal
	Blank
)

// Term is the subject or object of a triple.
type Term struct {
	Kind     Kind
	Value    string // the IRI, the literal's lexical form, or the blank node's label
	Datatype IRI    // empty for plain and language-tagged text
	Language string
}

// Triple is one statement.
type Triple struct {
	Subject   Term
	Predicate IRI
	Object    Term
}

// Term is the resource that the IRI names.
func (i IRI) Term() Term { return Term{Kind: Resource, Value: string(i)} }

// Text is a text literal; the language may be empty.
func Text(text, language string) Term { return Term{Kind: Literal, Value: text, Language: language} }

// Typed is a literal of a datatype.
func Typed(lexical string, datatype IRI) Term {
	return Term{Kind: Literal, Value: lexical, Datatype: datatype}
}
