// Package graphfile reads the large files of triples that the trainers learn from.
package graphfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Sample is the path of the corpus's sample of DBpedia, which has each thing's triples together.
func Sample(corpus string) string { return filepath.Join(corpus, "kb", "dbpedia-2014.nt") }

// Each visits the triples of an N-Triples file in their order.
func Each(path string, visit func(rdf.Triple)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	reader := rdf.NewReader(file, rdf.NTriples, "")
	for {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		visit(quad.Triple)
	}
}

// EachThing visits each run of triples that have one subject. The slice is used again for the next.
func EachThing(path string, visit func([]rdf.Triple)) error {
	var run []rdf.Triple
	err := Each(path, func(triple rdf.Triple) {
		if len(run) > 0 && run[0].Subject != triple.Subject {
			visit(run)
			run = run[:0]
		}
		run = append(run, triple)
	})
	if err == nil && len(run) > 0 {
		visit(run)
	}
	return err
}
