package main

import (
	_ "embed" // for the sorts
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/names"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/tools/graphfile"
)

//go:embed sorts.txt
var sortsFile string

// sorts says how the graph shows each sort.
type sorts struct {
	names             []string
	ofClass, ofObject map[rdf.IRI]int
}

func readSorts() sorts {
	s := sorts{ofClass: map[rdf.IRI]int{}, ofObject: map[rdf.IRI]int{}}
	for line := range strings.Lines(sortsFile) {
		name, rest, isSort := strings.Cut(line, " = ")
		if !isSort {
			continue
		}
		classes, properties, _ := strings.Cut(rest, "|")
		for class := range strings.FieldsSeq(classes) {
			s.ofClass[rdf.DBO+rdf.IRI(class)] = len(s.names)
		}
		for property := range strings.FieldsSeq(properties) {
			s.ofObject[rdf.DBO+rdf.IRI(property)] = len(s.names)
		}
		s.names = append(s.names, name)
	}
	return s
}

// example is a title with its sort.
type example struct {
	title    string
	sort     int
	mentions int // as the object of a triple
}

// evidence is what the graph says of one resource.
type evidence struct {
	isOfSort [names.SortCount]bool
	votes    [names.SortCount]int
	mentions int
}

// sort is false if neither a class nor most of the properties tell.
func (e *evidence) sort() (sort int, ok bool) {
	if sort := slices.Index(e.isOfSort[:], true); sort >= 0 {
		return sort, true
	}
	most := slices.Max(e.votes[:])
	return slices.Index(e.votes[:], most), 2*most > e.mentions
}

// readExamples gives them in the order of their IRIs.
func (s sorts) readExamples(path string) ([]example, error) {
	all, err := s.readEvidence(path)
	if err != nil {
		return nil, err
	}
	var examples []example
	for _, iri := range slices.Sorted(maps.Keys(all)) {
		name, isResource := strings.CutPrefix(iri, wiki.English.Resources())
		sort, isKnown := all[iri].sort()
		if isResource && isKnown && !strings.Contains(name, "__") && !strings.HasPrefix(name, "List_of") {
			examples = append(examples, example{wiki.DecodeTitle(name), sort, all[iri].mentions})
		}
	}
	return examples, nil
}

func (s sorts) readEvidence(path string) (map[string]*evidence, error) {
	all := map[string]*evidence{}
	of := func(resource rdf.Term) *evidence {
		if all[resource.Value] == nil {
			all[strings.Clone(resource.Value)] = &evidence{}
		}
		return all[resource.Value]
	}
	err := graphfile.Each(path, func(triple rdf.Triple) {
		if sort, ok := s.ofClass[rdf.IRI(triple.Object.Value)]; ok && triple.Predicate == rdf.RDF+"type" {
			of(triple.Subject).isOfSort[sort] = true
		}
		if sort, ok := s.ofObject[triple.Predicate]; ok {
			of(triple.Object).votes[sort]++
			of(triple.Object).mentions++
		}
	})
	return all, err
}
