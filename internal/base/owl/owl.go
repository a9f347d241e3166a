// Package owl gets the triples of a vocabulary, from a file or from an endpoint.
package owl

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
)

// maxSize, of a file once it is unpacked, is more than ten times DBpedia's ontology.
const maxSize = 64 << 20

// NoBase starts the IRIs that a file leaves relative. A file's own path would make the output depend on where it lies.
const NoBase rdf.IRI = "x-wikitab://no-base/"

var (
	startsAsXML   = regexp.MustCompile(`\A\s*<([?!]|[\w.:-]+\s)`)
	startsAsOther = regexp.MustCompile(`\A\s*(\{|\[\s*\{|Prefix[(:]|Ontology[(:])`)
)

// ReadFile reads Turtle, N-Triples or RDF/XML, compressed or not. The content tells which, since ".owl" can be any of them.
func ReadFile(path string) ([]rdf.Triple, error) {
	triples, err := readFile(path)
	if _, namesPath := errors.AsType[*fs.PathError](err); err != nil && !namesPath {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return triples, err
}

func readFile(path string) ([]rdf.Triple, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := buffer.ReadAll(buffer.SkipBOM(compress.NewReader(file)), nil, 0, maxSize)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the file is cut off; download it again")
	case buffer.IsTooLarge(err):
		return nil, fmt.Errorf("the file is past the limit of %d MB for a vocabulary", maxSize>>20)
	case err != nil:
		return nil, err
	case startsAsXML.Match(data):
		return rdf.ReadXML(bytes.NewReader(data), NoBase)
	case startsAsOther.Match(data):
		return nil, errors.New("wikitab cannot read this syntax; save the vocabulary as Turtle, N-Triples or RDF/XML")
	}
	format, _ := rdf.FormatOf(strings.TrimSuffix(path, ".gz"))
	if format != rdf.NQuads {
		format = rdf.TriG // which takes in Turtle and N-Triples
	}
	return rdf.ReadAll(bytes.NewReader(data), format, NoBase)
}

// predicates are those that an ontology is built from.
var predicates = []rdf.IRI{
	rdf.RDF + "type", rdf.RDFS + "label", rdf.RDFS + "comment", rdf.RDFS + "domain", rdf.RDFS + "range",
	rdf.RDFS + "subClassOf", rdf.OWL + "equivalentClass",
}

// Fetch gives all that an endpoint says of DBpedia's classes and properties, or fails. Progress hears how many terms are read.
func Fetch(ctx context.Context, client *sparql.Client, progress func(done, total int)) ([]rdf.Triple, error) {
	where := fmt.Sprintf("VALUES ?kind { <%[1]sClass> <%[1]sObjectProperty> <%[1]sDatatypeProperty> <%[2]sProperty> } "+
		"?term a ?kind FILTER(STRSTARTS(STR(?term), %[3]s))", rdf.OWL, rdf.RDF, sparql.Quote(string(rdf.DBO)))
	var terms []rdf.IRI
	for iri, err := range client.List(ctx, sparql.Listing{Pattern: sparql.Pattern{Where: where, Variable: "term"}}) {
		if err != nil {
			return nil, err
		}
		if rdf.ValidIRI(iri) == nil {
			terms = append(terms, rdf.IRI(iri))
		}
	}
	return client.Describe(ctx, terms, predicates, func(done int) { progress(done, len(terms)) })
}
