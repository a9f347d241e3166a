package rdf

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestHeldTriplesAreBounded(t *testing.T) {
	var size held
	triple := Triple{Subject: IRI(strings.Repeat("a", 1000)).Term()} // which counts once
	for range maxHeldTriples {
		if err := size.add(triple); err != nil {
			t.Fatal(err)
		}
	}
	if err := size.add(triple); !errors.Is(err, errHeld) {
		t.Errorf("got %v", err)
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(buf []byte) (int, error) {
	n := copy(buf, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func endlessReader(start, repeated string) *Reader {
	return NewReader(io.MultiReader(strings.NewReader(start), &endless{text: strings.Repeat(repeated, 4096)}), TriG, "")
}

func TestEndlessTokenIsRefused(t *testing.T) {
	for _, start := range []string{`<urn:`, `<urn:a> <urn:b> "`, `_:`} {
		if _, err := endlessReader(start, "x").Read(); err == nil || !strings.Contains(err.Error(), "limit of 15 MB") {
			t.Errorf("%s: %v", start, err)
		}
	}
	if _, err := endlessReader("<urn:a> <urn:b> (", "1 ").Read(); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a list: %v", err)
	}
}

func TestLongStatementComesInPortions(t *testing.T) {
	reader := endlessReader("<urn:g> { <urn:a> ", "<urn:b> 1, 2 ; a <urn:c> ; ")
	for i := range 5 * portionTriples {
		quad, err := reader.Read()
		want := []string{"1", "2", "urn:c"}[i%3]
		isTyped := quad.Predicate == RDF+"type"
		if err != nil || quad.Object.Value != want || isTyped != (i%3 == 2) || quad.Graph.Value != "urn:g" {
			t.Fatalf("quad %d: %v, %v", i, quad, err)
		}
	}
	whole := "<urn:a> <urn:b> 1" + strings.Repeat(", 1", 2*portionTriples) + ". <urn:c> <urn:d> 2 ."
	if triples, err := ReadAll(strings.NewReader(whole), Turtle, ""); len(triples) != 2*portionTriples+2 {
		t.Errorf("%d triples, %v", len(triples), err)
	}
}

func TestEndlessXMLIsRefused(t *testing.T) {
	for start, repeated := range map[string]string{"<a": ` b="="`, "<a>": "<b>========</b>"} {
		in := io.MultiReader(strings.NewReader(start), &endless{text: strings.Repeat(repeated, 1000)})
		if _, err := ReadXML(in, ""); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s gives %v", repeated, err)
		}
	}
}
