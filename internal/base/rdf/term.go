// Package rdf holds RDF terms, and writes and reads Turtle, N-Triples, N-Quads and TriG.
package rdf

import "strings"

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

// LocalName is what follows the namespace of a vocabulary's term: "gYear". It may be "".
func (i IRI) LocalName() string { return string(i[strings.LastIndexAny(string(i), "/#:")+1:]) }

// Text is a text literal; the language may be empty.
func Text(text, language string) Term { return Term{Kind: Literal, Value: text, Language: language} }

// Typed is a literal of a datatype.
func Typed(lexical string, datatype IRI) Term {
	return Term{Kind: Literal, Value: lexical, Datatype: datatype}
}

// Namespaces that every chapter shares.
const (
	RDF     IRI = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
	RDFS    IRI = "http://www.w3.org/2000/01/rdf-schema#"
	OWL     IRI = "http://www.w3.org/2002/07/owl#"
	XSD     IRI = "http://www.w3.org/2001/XMLSchema#"
	DCTerms IRI = "http://purl.org/dc/terms/"
	PROV    IRI = "http://www.w3.org/ns/prov#"
	FOAF    IRI = "http://xmlns.com/foaf/0.1/"
	SKOS    IRI = "http://www.w3.org/2004/02/skos/core#"
	Geo     IRI = "http://www.w3.org/2003/01/geo/wgs84_pos#"
	Schema  IRI = "http://schema.org/"
	DBO     IRI = "http://dbpedia.org/ontology/"
	DT      IRI = "http://dbpedia.org/datatype/"
)

// The terms of an output that publishing reads back.
const (
	VoID            IRI = "http://rdfs.org/ns/void#"
	ITS             IRI = "http://www.w3.org/2005/11/its/rdf#"
	Fact            IRI = "urn:wikitab:fact:" // for what no standard vocabulary says
	Correction      IRI = "urn:wikitab:correction:"
	FailedDocuments IRI = "urn:wikitab:failedDocuments"
	Trial           IRI = "urn:wikitab:trial"        // why a run read only a part of its job's documents
	SkippedSteps    IRI = "urn:wikitab:skippedSteps" // those of the settings file that a run left out
)

// Prefix is a short name for a namespace.
type Prefix struct {
	Name      string
	Namespace IRI
}
