package rdf

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func readQuads(text string, format Format) ([]Quad, error) {
	var quads []Quad
	for reader := NewReader(strings.NewReader(text), format, ""); ; {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return quads, nil
		} else if err != nil {
			return nil, err
		}
		quads = append(quads, quad)
	}
}

func TestShortForms(t *testing.T) {
	for terse, plain := range map[string]string{
		"\uFEFF@prefix : <x:> . # note\r\n:s :p :a.b, :c.":   `<x:s> <x:p> <x:a.b> . <x:s> <x:p> <x:c> .`,
		"PREFIX a: <x:> a:s a a:é\\,%41:b ;; a:p a: ; .":     `<x:s> rdf:type <x:é,%41:b> . <x:s> <x:p> <x:> .`,
		"<x:s> <x:p> 1\n, -.5, 1.e3, true, 2.":               `<x:s> <x:p> 1 . <x:s> <x:p> -.5 . <x:s> <x:p> 1.e3 . <x:s> <x:p> true . <x:s> <x:p> 2 .`,
		"<x:s> <x:p> '''a\n''b''', '', \"\\U0001F600\"@en .": `<x:s> <x:p> "a\n''b" . <x:s> <x:p> "" . <x:s> <x:p> "😀"@en .`,
		"[ <x:p> [] ] .":                           `_:_231 <x:p> _:_232 .`,
		"<x:s> <x:p> (1 ()) .":                     `_:_231 rdf:first 1 . _:_231 rdf:rest _:_232 . _:_232 rdf:first rdf:nil . _:_232 rdf:rest rdf:nil . <x:s> <x:p> _:_231 .`,
		"@base <http://h/a/b> . <é> <../c> <#d> .": `<http://h/a/é> <http://h/c> <http://h/a/b#d> .`,
	} {
		triples, err := ReadAll(strings.NewReader(terse), Turtle, "")
		encoder := NewEncoder(Turtle, testPrefixes, "")
		var got []string
		for _, triple := range triples {
			for _, term := range []Term{triple.Subject, triple.Predicate.Term(), triple.Object} {
				got = append(got, string(encoder.appendObject(nil, &term)))
			}
			got = append(got, ".")
		}
		if err != nil || strings.Join(got, " ") != plain {
			t.Errorf("%q reads as %s, %v\nwant %s", terse, got, err, plain)
		}
	}
}

func TestGraphs(t *testing.T) {
	quads, err := readQuads(`<x:g> { <x:s> <x:p> 1 } <x:s> <x:p> 2 . GRAPH _:h { <x:s> <x:p> 3 . } { <x:s> <x:p> 4 ; } <x:e> {}`, TriG)
	var got []Term
	for _, quad := range quads {
		got = append(got, quad.Graph)
	}
	if want := []Term{IRI("x:g").Term(), {}, {Kind: Blank, Value: "h"}, {}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestRelativeIRIs(t *testing.T) {
	// The examples of RFC 3986, section 5.4.
	for reference, want := range map[string]string{
		"g": "http://a/b/c/g", "./g": "http://a/b/c/g", "g/": "http://a/b/c/g/", "/g": "http://a/g", "//g": "http://g",
		"?y": "http://a/b/c/d;p?y", "#s": "http://a/b/c/d;p?q#s", "": "http://a/b/c/d;p?q", ".": "http://a/b/c/",
		"..": "http://a/b/", "../../../g": "http://a/g", "g?y/../x": "http://a/b/c/g?y/../x", "g;x=1/../y": "http://a/b/c/y",
	} {
		if got := resolve("http://a/b/c/d;p?q", reference); got != want {
			t.Errorf("%q resolves to %q, want %q", reference, got, want)
		}
	}
}

func TestSyntaxErrors(t *testing.T) {
	for _, c := range []struct {
		format     Format
		text, want string
	}{
		{Turtle, "<x:s> <x:p> 1 .\n<x:é> no:p 1 .", `line 2, column 7: the prefix "no" is not declared`},
		{Turtle, "<x:s> <x:p> 1", `line 1, column 14: expected '.', but the text ends`},
		{Turtle, "<x:s> <x:p> \"a\nb\" .", `line 1, column 15: expected a closing quote, found '\n'`},
		{Turtle, "<x:s> <x:p> <o> .", `line 1, column 13: "o" is a relative IRI, and there is no base for it`},
		{Turtle, "<x:a b> <x:p> 1 .", `line 1, column 5: expected the rest of an IRI, found ' '`},
		{Turtle, `<x:s> <x:p> "\uD800" .`, `line 1, column 20: D800 is not the code of a character`},
		{Turtle, "<x:s> <x:p> \"\xff\" .", `line 1, column 14: the text is not UTF-8`},
		{Turtle, `"a" <x:p> 1 .`, `line 1, column 1: expected a subject, found '"'`},
		{Turtle, "<x:g> { }", `line 1, column 7: expected a predicate, found '{'`},
		{Turtle, strings.Repeat("(", 600), `line 1, column 513: brackets are nested more than 512 deep`},
		{TriG, "{ <x:s> <x:p> 1 .", `line 1, column 18: expected '}', but the text ends`},
		{NTriples, "<x:s> <x:p> 1 .", `line 1, column 13: expected an object, found '1'`},
		{NTriples, "<x:s> <x:p> <x:o> <x:g> .", `line 1, column 19: expected '.', found '<'`},
	} {
		_, err := readQuads(c.text, c.format)
		if _, ok := errors.AsType[*SyntaxError](err); !ok || err.Error() != c.want {
			t.Errorf("%.40q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestReadFailureIsNoSyntaxError(t *testing.T) {
	broken := errors.New("disk gone")
	reader := NewReader(io.MultiReader(strings.NewReader("<x:s> <x:p> 1 .\n<x:s> <x"), iotest.ErrReader(broken)), Turtle, "")
	if quad, err := reader.Read(); err != nil || quad.Object.Value != "1" {
		t.Fatalf("the statement before the failure: %v, %v", quad, err)
	}
	if _, err := reader.Read(); !errors.Is(err, broken) {
		t.Errorf("got %v, want %v", err, broken)
	}
}
