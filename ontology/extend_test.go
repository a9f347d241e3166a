package ontology

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

const (
	birds        = "http://example.org/birds#"
	birdPrefixes = `@prefix : <` + birds + `> . @prefix dbo: <http://dbpedia.org/ontology/> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
		@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> . `
)

func extended(t *testing.T, texts ...string) (*Ontology, error) {
	var paths []string
	for _, text := range texts {
		path := filepath.Join(t.TempDir(), "vocabulary.owl")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return Default().Extend(paths...)
}

func TestExtend(t *testing.T) {
	terms, err := extended(t, birdPrefixes+`<> a owl:Ontology .
		:Owl rdfs:subClassOf dbo:Bird, :Hunter . dbo:Bird a owl:Class .
		dbo:height a owl:DatatypeProperty ; rdfs:range xsd:string ; rdfs:label "altitude above the perch" .
		:beak a owl:DatatypeProperty ; rdfs:range xsd:decimal ; rdfs:label "bill length (mm)" .
		:clutchSize rdfs:domain :Owl ; rdfs:range xsd:int .
		:prey rdfs:range dbo:Animal .
		:call a owl:DatatypeProperty .`,
		birdPrefixes+`:Hunter a rdfs:Class .`)
	if err != nil {
		t.Fatal(err)
	}
	for iri, want := range map[rdf.IRI]string{
		birds + "beak": "decimal millimetre false", birds + "clutchSize": "integer  false", birds + "prey": "Animal  true",
		birds + "call": "Literal  false", rdf.DBO + "height": "double metre false",
	} {
		if p, ok := terms.Property(iri); !ok || fmt.Sprint(ShortName(p.Range), " ", p.Unit, " ", p.Object) != want {
			t.Errorf("%s is %+v, want %s", iri, p, want)
		}
	}
	if owl, err := terms.Class("owl"); err != nil || len(owl.Parents) != 2 || !slices.Contains(terms.Ancestors(owl), terms.findClass("Animal")) {
		t.Errorf("the class is %+v, %v", owl, err)
	}
	if _, _, err := terms.Topic("Owl"); err == nil || !strings.Contains(err.Error(), "?s a <"+birds+"Owl>") {
		t.Errorf("a class of the user's as a topic: %v", err)
	}
	for query, want := range map[string]string{"clutch": birds + "clutchSize", "bill length": birds + "beak", "above the perch": "height"} {
		if got := terms.Search(query, "en", 1); len(got) == 0 || got[0].Name() != want {
			t.Errorf("Search(%q) = %v, want %s", query, got, want)
		}
	}
	suggestions := terms.Suggest(Column{Lang: "en", Header: "Clutch size", Values: Profile{Integers: 9}})
	if !slices.ContainsFunc(suggestions, func(s Suggestion) bool { return s.Property.IRI == birds+"clutchSize" }) {
		t.Errorf("the suggestions are %+v", suggestions)
	}
	if height, _ := Default().Property(rdf.DBO + "height"); strings.Contains(string(height.labels), "perch") {
		t.Error("the built-in ontology was changed")
	}
}

func TestExtendRefuses(t *testing.T) {
	for text, want := range map[string]string{
		birdPrefixes + ":a :b :c .":                "declares no class or property",
		birdPrefixes + "<#Owl> a owl:Class .":      "<#Owl> has no full IRI",
		birdPrefixes + "\n:Owl a":                  "vocabulary.owl: line 3",
		`{"@context": {}}`:                         "save the vocabulary as Turtle",
		"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03": "cut off",
	} {
		if _, err := extended(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
