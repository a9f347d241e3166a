package rdf

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Format is a way to write triples down.
type Format uint8

// The formats; Turtle is the default.
const (
	Turtle Format = iota
	NTriples
	NQuads
	TriG
)

var formats = [...]struct{ extension, name string }{
	Turtle:   {"ttl", "Turtle"},
	NTriples: {"nt", "N-Triples"},
	NQuads:   {"nq", "N-Quads"},
	TriG:     {"trig", "TriG"},
}

// ParseFormat reads a format's extension or name, in any letter case.
func ParseFormat(name string) (Format, error) {
	for format, known := range formats {
		if strings.EqualFold(name, known.extension) || strings.EqualFold(name, known.name) {
			return Format(format), nil
		}
	}
	return Turtle, fmt.Errorf("%q is not an RDF format; use ttl, nt, nq or trig", name)
}

// FormatOf tells a file's format by the ending of its name.
func FormatOf(path string) (Format, bool) {
	format, err := ParseFormat(strings.TrimPrefix(filepath.Ext(path), "."))
	return format, err == nil
}

// Extension is the ending of the format's files, without the dot.
func (f Format) Extension() string { return formats[f].extension }

func (f Format) String() string { return formats[f].name }

// isTerse tells whether the format has prefixes and the other short forms of Turtle.
func (f Format) isTerse() bool { return f == Turtle || f == TriG }

// HasGraphs tells whether the format can name a triple's graph.
func (f Format) HasGraphs() bool { return f == NQuads || f == TriG }
