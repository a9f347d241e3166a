package main

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

// statements parses RDF with our reader and, if it is installed, with serdi, and fails unless both find the same.
// Each is a line such as `dbr:A dbo:year "1951"^^xsd:gYear`, followed by its graph if it has one.
func statements(text string, format rdf.Format) ([]string, error) {
	ours, err := readLines(text, format)
	if _, absent := exec.LookPath("serdi"); err != nil || absent != nil {
		return ours, err
	}
	syntax := map[rdf.Format]string{rdf.Turtle: "turtle", rdf.NTriples: "ntriples", rdf.NQuads: "nquads", rdf.TriG: "trig"}[format]
	var quads, faults strings.Builder
	serdi := exec.Command("serdi", "-i", syntax, "-o", "nquads", "-")
	serdi.Stdin, serdi.Stdout, serdi.Stderr = strings.NewReader(text), &quads, &faults
	if err := serdi.Run(); err != nil || faults.Len() > 0 {
		return nil, errors.Join(err, errors.New("serdi: "+faults.String()))
	}
	theirs, err := readLines(quads.String(), rdf.NQuads)
	if err == nil && !slices.Equal(ours, theirs) {
		err = fmt.Errorf("serdi reads other statements (%d) than our reader (%d)", len(theirs), len(ours))
	}
	return ours, err
}

func readLines(text string, format rdf.Format) ([]string, error) {
	var lines []string
	for reader := rdf.NewReader(strings.NewReader(text), format, ""); ; {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		line := show(quad.Subject) + " " + show(quad.Predicate.Term()) + " " + show(quad.Object)
		if quad.Graph.Value != "" {
			line += " " + show(quad.Graph)
		}
		lines = append(lines, line)
	}
}

func show(term rdf.Term) string {
	switch {
	case term.Language != "":
		return fmt.Sprintf("%q@%s", term.Value, term.Language)
	case term.Datatype != "":
		return fmt.Sprintf("%q^^%s", term.Value, show(term.Datatype.Term()))
	case term.Kind == rdf.Literal:
		return fmt.Sprintf("%q", term.Value)
	}
	for _, prefix := range ontology.Prefixes("en") {
		if local, ok := strings.CutPrefix(term.Value, string(prefix.Namespace)); ok {
			return prefix.Name + ":" + local
		}
	}
	return "<" + term.Value + ">"
}
