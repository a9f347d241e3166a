// Package owl gets the triples of a vocabulary, from a file or from an endpoint.
package owl

import (
	"bytes"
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
