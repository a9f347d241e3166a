// Package rml applies mappings in RML, RML-Core and xR2RML to tables, JSON, MongoDB collections and the results of steps.
package rml

import (
	"fmt"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/step/rml/find"
)

// Settings are what a mapping leaves to its user.
type Settings struct {
	Base      rdf.IRI           // for relative IRIs, where the mapping has no base of its own
	Set       map[string]string // the values of {{placeholders}}
	Files     map[string]string // a file for a source, by the source's name
	Mongo     find.Server       // holds the collections that Files does not name
	RawValues bool              // templates put values into IRIs without percent-encoding
	// SkipInvalid leaves out and counts the values that do not fit their datatype, or make no IRI or language tag.
	SkipInvalid bool
}

// Mapping is a checked mapping. It never changes, so goroutines may share it.
type Mapping struct {
	file      string
	text      []byte
	settings  Settings
	prefixes  []rdf.Prefix
	sources   []*source
	joins     []*join
	hasGraphs bool
}

// triplesMap says what each record of a source gives.
type triplesMap struct {
	source  *source
	base    rdf.IRI
	subject *termMap
	graphs  []*termMap
	pairs   []pair // its classes come first
}

// pair is a predicate-object map.
type pair struct {
	predicates, objects, graphs []*termMap
}

// Load reads and checks a mapping, and opens none of its sources. A fault in it is an *Error.
func Load(file string, settings Settings) (*Mapping, error) {
	text, err := buffer.ReadFile(file, nil, maxMapping)
	if err != nil {
		return nil, &Error{File: file, Err: atomicfile.Cause(err)}
	}
	m := &Mapping{file: file, text: text, settings: settings}
	l := &loader{graph: readGraph(file, text, settings), mapping: m, triplesMaps: map[rdf.Term]*triplesMap{}}
	if l.err == nil {
		l.load()
	}
	if l.err != nil {
		return nil, l.err
	}
	if err := m.checkFileNames(); err != nil {
		return nil, err
	}
	m.prefixes = l.prefixes
	return m, nil
}

// maxMapping keeps a data file that is given in a mapping's place out of memory.
const maxMapping = 16 << 20

func (m *Mapping) checkFileNames() error {
	for _, name := range slices.Sorted(maps.Keys(m.settings.Files)) {
		if !slices.Contains(m.sourceNames(), name) {
			return m.failure(0, "no source is named %q%s", name, message.Choices(name, m.sourceNames()))
		}
	}
	return nil
}

func (m *Mapping) failure(line int, format string, args ...any) error {
	return &Error{m.file, line, fmt.Errorf(format, args...)}
}

// Prefixes are those that the mapping declares, less the mapping languages' own.
func (m *Mapping) Prefixes() []rdf.Prefix { return m.prefixes }

// HasGraphs tells whether any triples may go to a named graph.
func (m *Mapping) HasGraphs() bool { return m.hasGraphs }

// loader turns a graph into a mapping.
type loader struct {
	*graph
	mapping     *Mapping
	triplesMaps map[rdf.Term]*triplesMap
	termMaps    int
}

// load makes all subject maps before any join refers to one.
func (l *loader) load() {
	isOther := func(n node) bool { return l.all(n, "TriplesMap "+triplesMapRole.properties) == nil }
	nodes := slices.DeleteFunc(slices.Clone(l.subjects), isOther)
	if len(nodes) == 0 {
		l.fail(node{}, "there is no triples map: nothing has a logicalSource in the namespace "+
			"http://w3id.org/rml/ or http://semweb.mmlab.be/ns/rml#")
	}
	for _, n := range nodes {
		if l.err == nil {
			l.triplesMaps[n.Term] = l.triplesMap(n)
		}
	}
	for _, n := range nodes {
		for _, pairNode := range l.all(n, "predicateObjectMap") {
			if t := l.triplesMaps[n.Term]; l.err == nil {
				t.pairs = append(t.pairs, l.pair(pairNode, t))
			}
		}
	}
}

func (l *loader) triplesMap(n node) *triplesMap {
	l.expect(n, triplesMapRole)
	t := &triplesMap{source: l.source(l.required(n, triplesMapRole, "logicalSource")), base: l.base}
	t.source.maps = append(t.source.maps, t)
	if base, ok := l.optional(n, "baseIRI"); ok {
		t.base = l.iri(base)
	}
	subject := l.required(n, triplesMapRole, "subjectMap subject")
	t.subject = l.termMap(subject, subjectRole, t)
	t.graphs = l.graphMaps(subject, t)
	if classes := l.termMapsOf(subject, "class", predicateRole, t); classes != nil {
		isA := l.termMap(node{Term: (rdf.RDF + "type").Term()}, predicateRole, t)
		t.pairs = []pair{{predicates: []*termMap{isA}, objects: classes}}
	}
	return t
}

func (l *loader) pair(n node, t *triplesMap) pair {
	l.expect(n, pairRole)
	p := pair{
		predicates: l.termMapsOf(n, "predicate predicateMap", predicateRole, t),
		objects:    l.termMapsOf(n, "object objectMap", objectRole, t),
		graphs:     l.graphMaps(n, t),
	}
	if p.predicates == nil {
		l.required(n, pairRole, "predicate predicateMap")
	}
	if p.objects == nil {
		l.required(n, pairRole, "object objectMap")
	}
	return p
}

func (l *loader) termMapsOf(n node, properties string, r role, t *triplesMap) (termMaps []*termMap) {
	for _, value := range l.all(n, properties) {
		termMaps = append(termMaps, l.termMap(value, r, t))
	}
	return termMaps
}

func (l *loader) graphMaps(n node, t *triplesMap) []*termMap {
	graphs := l.termMapsOf(n, "graph graphMap", graphRole, t)
	for _, g := range graphs {
		l.mapping.hasGraphs = l.mapping.hasGraphs || g.constant == nil || graphName(g.constant.Value) != ""
	}
	return graphs
}

// graphName is "" for the IRIs that stand for the default graph.
func graphName(iri string) rdf.IRI {
	if iri == "http://www.w3.org/ns/r2rml#defaultGraph" || iri == "http://w3id.org/rml/defaultGraph" {
		return ""
	}
	return rdf.IRI(iri)
}
