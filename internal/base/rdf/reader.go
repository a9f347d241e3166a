package rdf

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"
)

// maxDepth bounds the nesting of [ ] and ( ), which the reader follows by recursion.
const maxDepth = 512

// Quad is a triple with the graph that holds it. The default graph is the zero Term.
type Quad struct {
	Triple
	Graph Term
}

// Reader reads a document one statement at a time, and a long one in portions.
type Reader struct {
	scanner
	format   Format
	base     string
	prefixes map[string]string
	graph    Term
	inGraph  bool   // between TriG's braces
	quads    []Quad // of the last statement
	lines    []int  // one for each of them
	handed   int    // how many of them Read has returned
	held     held
	blanks   int
	depth    int

	prefixText int     // of all that are declared
	unfinished *clause // where a long statement goes on
}

// clause is a subject and a predicate whose objects are being read.
type clause struct {
	subject   Term
	predicate IRI
}

// NewReader reads a document in a format. Relative IRIs are resolved against base; with neither that nor @base they are errors.
func NewReader(in io.Reader, format Format, base IRI) *Reader {
	return &Reader{
		scanner:  scanner{in: bufio.NewReaderSize(in, 64<<10), line: 1, column: 1},
		format:   format,
		base:     string(base),
		prefixes: map[string]string{},
	}
}

// ReadAll gives the triples of a document, whatever their graphs.
func ReadAll(in io.Reader, format Format, base IRI) ([]Triple, error) {
	var triples []Triple
	var size held
	for reader := NewReader(in, format, base); ; {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return triples, nil
		}
		if err := cmp.Or(err, size.add(quad.Triple)); err != nil {
			return nil, err
		}
		triples = append(triples, quad.Triple)
	}
}

// Read gives the next quad, or else io.EOF, a *SyntaxError, or the error of the underlying reader.
func (r *Reader) Read() (Quad, error) {
	if r.line == 1 && r.column == 1 && r.peek(0) == '\uFEFF' {
		r.next()
		r.column = 1
	}
	for r.err == nil && r.handed == len(r.quads) {
		r.quads, r.lines = r.quads[:0], r.lines[:0]
		r.handed, r.held = 0, held{}
		r.statement()
	}
	if r.err != nil {
		return Quad{}, r.err
	}
	r.handed++
	return r.quads[r.handed-1], nil
}

// Line is where the object of the quad that Read gave last starts.
func (r *Reader) Line() int { return r.lines[r.handed-1] }

// Base is what relative IRIs are resolved against at this point of the document.
func (r *Reader) Base() IRI { return IRI(r.base) }

// Prefixes are those declared so far, by name.
func (r *Reader) Prefixes() []Prefix {
	var prefixes []Prefix
	for _, name := range slices.Sorted(maps.Keys(r.prefixes)) {
		prefixes = append(prefixes, Prefix{name, IRI(r.prefixes[name])})
	}
	return prefixes
}

func (r *Reader) statement() {
	switch next := r.skip(); {
	case r.err != nil:
	case r.unfinished != nil:
		rest := *r.unfinished
		r.unfinished = nil
		r.properties(rest)
		r.endTriples()
	case r.inGraph && (next == '}' || next == end):
		r.expect('}')
		r.graph, r.inGraph = Term{}, false
	case next == end:
		r.err = io.EOF
	case !r.format.isTerse():
		r.plainStatement()
	case r.inGraph:
		r.triples()
	case r.accept('@'):
		if !r.directive(false) {
			r.expected("@prefix or @base")
		}
		r.expect('.')
	case r.directive(true):
	case r.format == TriG && r.keyword("graph", true):
		r.openGraph(r.node("a graph's name"))
	case r.format == TriG && next == '{':
		r.openGraph(Term{})
	default:
		r.triples()
	}
}

func (r *Reader) plainStatement() {
	quad := Quad{Triple: Triple{r.node("a subject"), r.iri("a predicate"), r.object()}}
	if next := r.skip(); r.format == NQuads && (next == '<' || next == '_') {
		quad.Graph = r.node("a graph's name")
	}
	r.expect('.')
	r.quads, r.lines = append(r.quads, quad), append(r.lines, r.line)
}

func (r *Reader) directive(anyCase bool) bool {
	switch {
	case r.keyword("base", anyCase):
		r.base = string(r.absolute())
	case r.keyword("prefix", anyCase):
		r.skip()
		name := r.name(false)
		r.expect(':')
		r.declare(name, string(r.absolute()))
	default:
		return false
	}
	return true
}

func (r *Reader) declare(name, namespace string) {
	old, isKnown := r.prefixes[name]
	if !isKnown {
		r.prefixText += len(name) + prefixBytes
	}
	r.prefixText += len(namespace) - len(old)
	if r.prefixText > maxPrefixText {
		r.fail("the prefixes are past the limit of %d MB", maxPrefixText>>20)
	}
	r.prefixes[name] = namespace
}

func (r *Reader) openGraph(name Term) {
	r.expect('{')
	r.graph, r.inGraph = name, true
}

func (r *Reader) triples() {
	first := r.skip()
	subject := r.node("a subject")
	described := len(r.quads) > 0
	next := r.skip()
	if r.format == TriG && !r.inGraph && next == '{' && !described && first != '(' {
		r.openGraph(subject)
		return
	}
	if standsAlone := first == '[' && described && (next == '.' || next == '}'); !standsAlone {
		r.properties(clause{subject, r.predicate()})
	}
	r.endTriples()
}

func (r *Reader) endTriples() {
	if r.unfinished == nil && (!r.inGraph || r.skip() != '}') {
		r.expect('.')
	}
}

func (r *Reader) predicate() IRI {
	if r.keyword("a", false) {
		return RDF + "type"
	}
	return r.iri("a predicate")
}

// properties reads from a clause's next object to the subject's last, or to the end of a portion.
func (r *Reader) properties(c clause) {
	for {
		r.skip()
		line := r.line
		r.emit(c.subject, c.predicate, r.object())
		r.lines[len(r.lines)-1] = line
		if !r.accept(',') {
			if !r.acceptSemicolons() {
				return
			}
			c.predicate = r.predicate()
		}
		if r.depth == 0 && (len(r.quads) >= portionTriples || r.held.text >= portionText) {
			r.unfinished = new(c)
			return
		}
	}
}

// acceptSemicolons tells whether another predicate follows.
func (r *Reader) acceptSemicolons() bool {
	more := false
	for r.accept(';') {
		more = true
	}
	next := r.skip()
	return more && next != '.' && next != ']' && next != '}'
}

func (r *Reader) emit(subject Term, predicate IRI, object Term) {
	triple := Triple{subject, predicate, object}
	if err := r.held.add(triple); err != nil {
		r.fail("this statement is %v", err)
	}
	r.quads, r.lines = append(r.quads, Quad{triple, r.graph}), append(r.lines, r.line)
}

func (r *Reader) object() Term {
	switch next := r.skip(); {
	case next == '"' || next == '\'' && r.format.isTerse():
		return r.literal()
	case !r.format.isTerse():
	case next == '+' || next == '-' || r.sees(0, isDigit) || next == '.' && r.sees(1, isDigit):
		return r.number()
	case r.keyword("true", false):
		return Typed("true", XSD+"boolean")
	case r.keyword("false", false):
		return Typed("false", XSD+"boolean")
	}
	return r.node("an object")
}

func (r *Reader) literal() Term {
	text := r.quoted(r.format.isTerse())
	switch {
	case r.accept('@'):
		return Text(text, r.languageTag())
	case r.accept('^'):
		r.expect('^')
		return Typed(text, r.iri("a datatype"))
	}
	return Text(text, "")
}

// node reads anything but a literal. The role is for the error message.
func (r *Reader) node(role string) Term {
	switch next := r.skip(); {
	case next == '_' && r.peek(1) == ':':
		r.next()
		r.next()
		label := r.name(false)
		if label == "" {
			r.expected("a blank node's label")
		}
		return Term{Kind: Blank, Value: label}
	case r.format.isTerse() && (next == '[' || next == '('):
		return r.nested()
	}
	return r.iri(role).Term()
}

func (r *Reader) nested() Term {
	r.depth++
	defer func() { r.depth-- }()
	if r.depth > maxDepth {
		r.fail("brackets are nested more than %d deep", maxDepth)
		return Term{}
	}
	if r.next() == '(' {
		return r.collection()
	}
	node := r.newBlank()
	if r.skip() != ']' {
		r.properties(clause{node, r.predicate()})
	}
	r.expect(']')
	return node
}

func (r *Reader) collection() Term {
	empty := (RDF + "nil").Term()
	head, last := empty, empty
	for r.err == nil && !r.accept(')') {
		cell := r.newBlank()
		if head == empty {
			head = cell
		} else {
			r.emit(last, RDF+"rest", cell)
		}
		r.emit(cell, RDF+"first", r.object())
		last = cell
	}
	if head != empty {
		r.emit(last, RDF+"rest", empty)
	}
	return head
}

// newBlank makes a node whose label no document can spell, and so cannot meet one of the document's own.
func (r *Reader) newBlank() Term {
	r.blanks++
	return Term{Kind: Blank, Value: "#" + strconv.Itoa(r.blanks)}
}

func (r *Reader) iri(role string) IRI {
	next := r.skip()
	if next == '<' {
		return r.absolute()
	}
	if !r.format.isTerse() || next != ':' && !isNameCharacter(next) {
		r.expected(role)
		return ""
	}
	start := r.column
	prefix := r.name(false)
	namespace, declared := r.prefixes[prefix]
	if isPrefix := r.peek(0) == ':'; !isPrefix {
		r.column = start
		r.fail("expected %s, found %q", role, prefix)
	} else if !declared {
		r.column = start
		r.fail("the prefix %q is not declared", prefix)
	}
	r.next()
	return IRI(namespace + r.name(true))
}

func (r *Reader) absolute() IRI {
	r.skip()
	start := r.column
	reference := r.reference()
	if schemeLength(reference) > 0 {
		return IRI(reference)
	}
	if r.base == "" || !r.format.isTerse() {
		r.column = start
		r.fail("%q is a relative IRI, and there is no base for it", reference)
	}
	return IRI(resolve(r.base, reference))
}
