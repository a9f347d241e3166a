package rdf

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func FuzzTurtle(f *testing.F) {
	f.Add("\uFEFF@prefix : <x:> . # note\r\nPREFIX a: <http://h/> @base <http://h/a/b> . :s a a:é\\,%41:b ;; <../c> <#d>, [ :p (1 () -.5 1.e3 true) ] .")
	f.Add("<x:s> <x:p> '''a\n''b''', '', \"\\U0001F600\\t\"@en-GB, \"1\"^^<http://www.w3.org/2001/XMLSchema#integer>, _:a.b .")
	f.Add("<x:s> <x:p> \"o\" <x:g> .\n_:a <x:p> <x:\\u00e9> _:g .\n")
	f.Add("GRAPH <x:g> { <x:s> <x:p> 1 } [] { [] <x:p> 2 . } { <x:s> <x:p> 3 }")
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range allFormats {
			triples, err := ReadAll(strings.NewReader(text), format, "http://example.org/a/b")
			slowly, slowErr := ReadAll(iotest.OneByteReader(strings.NewReader(text)), format, "http://example.org/a/b")
			if !slices.Equal(triples, slowly) || (err == nil) != (slowErr == nil) {
				t.Fatalf("%v: %v, %v; but byte by byte %v, %v", format, triples, err, slowly, slowErr)
			}
			if syntax, ok := errors.AsType[*SyntaxError](err); err == nil {
				checkRewriting(t, triples)
			} else if !ok || syntax.Line < 1 || syntax.Column < 1 {
				t.Fatalf("%v: %v has no position", format, err)
			}
		}
	})
}

func FuzzXML(f *testing.F) {
	f.Add(`<!ENTITY e "http://e/">`, `<Cat rdf:ID="Tom" xml:base="../a" xml:lang="en"><name xml:lang="fr">a &amp; b</name><legs rdf:datatype="&e;int">4</legs></Cat>`)
	f.Add("", `<rdf:Description rdf:about="#a" rdf:type="#B"><p rdf:nodeID="o"/><p rdf:resource="urn:c"/>`+
		`<p rdf:parseType="Resource"><q rdf:parseType="Collection"><A/></q></p><p><B/></p></rdf:Description>`)
	f.Fuzz(func(t *testing.T, entities, body string) {
		text := `<!DOCTYPE r [` + entities + `]><rdf:RDF xmlns="http://example.org/zoo#" xmlns:rdf="` + string(RDF) + `">` + body + `</rdf:RDF>`
		if triples, err := ReadXML(strings.NewReader(text), "http://example.org/a/b"); err == nil {
			checkRewriting(t, triples)
		}
	})
}

// checkRewriting wants what was read to make a valid document in every format, and the same triples in all.
func checkRewriting(t *testing.T, triples []Triple) {
	var first []Triple
	for i, format := range allFormats {
		text := document(NewEncoder(format, testPrefixes, ""), triples)
		again, err := ReadAll(strings.NewReader(text), format, "")
		if i == 0 {
			first = again
		}
		if err != nil || len(again) != len(triples) || !slices.Equal(again, first) {
			t.Fatalf("%v:\n%s\ngot  %v, %v\nwant %v", format, text, again, err, first)
		}
		for j, triple := range triples {
			if triple.Subject.Kind == Literal || triple.Object.Kind == Literal && again[j].Object.Value != triple.Object.Value {
				t.Fatalf("%v: %v comes back as %v", format, triple, again[j])
			}
		}
	}
}
