package rdf

import (
	"reflect"
	"strings"
	"testing"
)

func TestReadXML(t *testing.T) {
	got, err := ReadXML(strings.NewReader(`<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE rdf:RDF [ <!ENTITY xsd "http://www.w3.org/2001/XMLSchema#" > ]>
<rdf:RDF xmlns="http://example.org/zoo#" xml:base="http://example.org/zoo" xml:lang="en"
    xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <!-- a comment -->
  <Cat rdf:ID="Tom" z:name="Tom" xmlns:z="http://example.org/zoo#">
    <name xml:lang="fr">Th`+"\xe9"+`o &amp; co</name>
    <legs rdf:datatype="&xsd;int">4</legs>
    <chases rdf:resource="urn:jerry"/>
    <fears><rdf:Description rdf:about="dogs#Spike" rdf:type="#Dog"/></fears>
    <owner rdf:nodeID="o"/>
    <bowl rdf:parseType="Resource"><holds rdf:parseType="Collection"><rdf:Description rdf:about="#Milk"/></holds></bowl>
  </Cat>
</rdf:RDF>`), "http://elsewhere.example/")
	if err != nil {
		t.Fatal(err)
	}
	const zoo IRI = "http://example.org/zoo#"
	tom, spike := (zoo + "Tom").Term(), IRI("http://example.org/dogs#Spike").Term()
	blank := func(label string) Term { return Term{Kind: Blank, Value: label} }
	want := []Triple{
		{tom, RDF + "type", (zoo + "Cat").Term()},
		{tom, zoo + "name", Text("Tom", "en")},
		{tom, zoo + "name", Text("Théo & co", "fr")},
		{tom, zoo + "legs", Typed("4", XSD+"int")},
		{tom, zoo + "chases", IRI("urn:jerry").Term()},
		{spike, RDF + "type", (zoo + "Dog").Term()},
		{tom, zoo + "fears", spike},
		{tom, zoo + "owner", blank("o")},
		{blank("2"), RDF + "first", (zoo + "Milk").Term()},
		{blank("2"), RDF + "rest", (RDF + "nil").Term()},
		{blank("1"), zoo + "holds", blank("2")},
		{tom, zoo + "bowl", blank("1")},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestReadXMLFaults(t *testing.T) {
	const root = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">`
	for text, want := range map[string]string{
		`<?xml version="1.0"?>`:                                                          "no element",
		`<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>`:                             "save it as RDF/XML",
		root + "\n<rdf:Description>":                                                     "line 2",
		`<!DOCTYPE r [<!ENTITY other SYSTEM "other.txt">]>` + root + "&other;</rdf:RDF>": "&other;",
	} {
		if _, err := ReadXML(strings.NewReader(text), "http://example.org/"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
