package rdf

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
	FailedDocuments IRI = "urn:wikitab:failedDocuments"
	Trial           IRI = "urn:wikitab:trial"        // why a run read only a part of its job's documents
	SkippedSteps    IRI = "urn:wikitab:skippedSteps" // those of the settings file that a run left out
)

// Prefix is a short name for a namespace.
type Prefix struct {
	Name      string
	Namespace IRI
}
