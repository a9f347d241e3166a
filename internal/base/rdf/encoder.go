package rdf

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// Encoder writes triples in one format. A document is its Head and any number of results of Append and AppendGraph.
// Whatever the terms hold, the document is valid. An Encoder never changes, so goroutines may share it.
type Encoder struct {
	format   Format
	prefixes []Prefix // longest namespace first
	head     string
	graph    IRI
}

// NewEncoder makes an encoder. Prefixes count in Turtle and TriG, where those that cannot be declared are left out.
// The graph is the one that Append writes to.
func NewEncoder(format Format, prefixes []Prefix, graph IRI) *Encoder {
	e := &Encoder{format: format, graph: graph}
	var head []byte
	for _, prefix := range prefixes {
		if format.isTerse() && e.canDeclare(prefix) {
			e.prefixes = append(e.prefixes, prefix)
			head = append(head, "@prefix "+prefix.Name+": <"+string(prefix.Namespace)+"> .\n"...)
		}
	}
	slices.SortStableFunc(e.prefixes, func(a, b Prefix) int { return cmp.Compare(len(b.Namespace), len(a.Namespace)) })
	e.head = string(head)
	return e
}

func (e *Encoder) canDeclare(prefix Prefix) bool {
	name := prefix.Name
	return (name == "" || is(name[0], isLetter) && isPlainName(name)) && ValidIRI(string(prefix.Namespace)) == nil &&
		!slices.ContainsFunc(e.prefixes, func(earlier Prefix) bool { return earlier.Name == name })
}

// Head is what starts the document: its prefixes.
func (e *Encoder) Head() []byte { return []byte(e.head) }

// Append is AppendGraph for the encoder's own graph.
func (e *Encoder) Append(dst []byte, triples []Triple) []byte {
	return e.AppendGraph(dst, e.graph, triples)
}

// AppendGraph adds whole statements to dst, so that batches can be encoded apart and joined in any order.
// The graph counts in N-Quads and TriG, where each call is a block of its own; "" is the default graph.
// Turtle and TriG group the consecutive triples of a subject.
func (e *Encoder) AppendGraph(dst []byte, graph IRI, triples []Triple) []byte {
	switch {
	case len(triples) == 0:
		return dst
	case e.format == Turtle:
		return e.appendGroups(dst, triples)
	case e.format == NTriples:
		return e.appendLines(dst, "", triples)
	case e.format == NQuads:
		return e.appendLines(dst, graph, triples)
	}
	dst = append(dst, '\n')
	if graph != "" {
		dst = append(appendIRI(dst, string(graph)), ' ')
	}
	return append(e.appendGroups(append(dst, "{\n"...), triples), "\n}\n"...)
}

func (e *Encoder) appendLines(dst []byte, graph IRI, triples []Triple) []byte {
	var from, to int // the first line's ending, which the others copy
	for i := range triples {
		triple := &triples[i]
		dst = append(e.appendNode(dst, &triple.Subject), ' ')
		dst = append(appendIRI(dst, string(triple.Predicate)), ' ')
		dst = e.appendObject(dst, &triple.Object)
		if i > 0 {
			dst = append(dst, dst[from:to]...)
			continue
		}
		from = len(dst)
		if graph != "" {
			dst = appendIRI(append(dst, ' '), string(graph))
		}
		dst = append(dst, " .\n"...)
		to = len(dst)
	}
	return dst
}

func (e *Encoder) appendGroups(dst []byte, triples []Triple) []byte {
	var predicates recentNames
	for i := range triples {
		triple := &triples[i]
		switch {
		case i == 0 || triple.Subject.Value != triples[i-1].Subject.Value || triple.Subject.Kind != triples[i-1].Subject.Kind:
			if i > 0 {
				dst = append(dst, " .\n"...)
			}
			dst = e.appendNode(append(dst, '\n'), &triple.Subject)
			dst = e.appendPredicate(dst, triple.Predicate, &predicates)
		case triple.Predicate != triples[i-1].Predicate:
			dst = e.appendPredicate(append(dst, " ;"...), triple.Predicate, &predicates)
		default:
			dst = append(dst, " ,\n        "...)
		}
		dst = e.appendObject(dst, &triple.Object)
	}
	return append(dst, " .\n"...)
}

// Term writes one term as it would stand as an object.
func (e *Encoder) Term(term Term) string { return string(e.appendObject(nil, &term)) }

func (e *Encoder) appendPredicate(dst []byte, predicate IRI, recent *recentNames) []byte {
	written := recent.of(predicate)
	if written.iri == predicate && written.end > 0 {
		return append(dst, dst[written.start:written.end]...)
	}
	start := len(dst)
	dst = append(dst, "\n    "...)
	if predicate == RDF+"type" {
		dst = append(dst, "a "...)
	} else {
		dst = append(e.appendName(dst, string(predicate)), ' ')
	}
	*written = writtenName{predicate, start, len(dst)}
	return dst
}

// recentNames are where some IRIs stand in the text so far, since the rows of a table repeat their predicates.
type recentNames [64]writtenName

type writtenName struct {
	iri        IRI
	start, end int
}

// of gives the place for an IRI, which another may have taken.
func (r *recentNames) of(iri IRI) *writtenName {
	hash := len(iri)
	if hash > 0 {
		hash += 5 * int(iri[hash-1])
	}
	return &r[hash%len(r)]
}

func (e *Encoder) appendNode(dst []byte, node *Term) []byte {
	if node.Kind == Blank {
		return appendBlank(dst, node.Value)
	}
	return e.appendName(dst, node.Value)
}

func (e *Encoder) appendObject(dst []byte, object *Term) []byte {
	switch {
	case object.Kind != Literal:
		return e.appendNode(dst, object)
	case isLanguageTag(object.Language):
		return append(append(appendQuoted(dst, object.Value), '@'), object.Language...)
	case object.Datatype == "" || object.Datatype == RDF+"langString": // ill-typed without a tag
		return appendQuoted(dst, object.Value)
	case e.format.isTerse() && bareDatatype(object.Value) == object.Datatype:
		return append(dst, object.Value...)
	}
	return e.appendName(append(appendQuoted(dst, object.Value), "^^"...), string(object.Datatype))
}

// appendName writes an IRI, with a prefix if it can.
func (e *Encoder) appendName(dst []byte, iri string) []byte {
	for i := range e.prefixes {
		prefix := &e.prefixes[i]
		if prefix.starts(iri) && isPlainName(iri[len(prefix.Namespace):]) {
			return append(append(append(dst, prefix.Name...), ':'), iri[len(prefix.Namespace):]...)
		}
	}
	return appendIRI(dst, iri)
}

// starts looks at the namespace's end first, since all begin alike. A valid one has at least two bytes.
func (p *Prefix) starts(iri string) bool {
	end := len(p.Namespace)
	return len(iri) > end && iri[end-1] == p.Namespace[end-1] && iri[end-2] == p.Namespace[end-2] && IRI(iri[:end]) == p.Namespace
}

// isPlainName is stricter than Turtle: parsers disagree about dots, escapes and letters beyond ASCII in a local name.
func isPlainName(name string) bool {
	return name != "" && name[0] != '-' && isAll(name, inLocalName)
}

// appendBlank keeps a label's letters and digits and spells out its other bytes, so that different labels stay different.
func appendBlank(dst []byte, label string) []byte {
	dst = append(dst, "_:"...)
	if label == "" {
		return append(dst, '_')
	}
	for i := range len(label) {
		if b := label[i]; is(b, isLetter|isDigit) {
			dst = append(dst, b)
		} else {
			dst = append(dst, '_', upperHex[b>>4], upperHex[b&15])
		}
	}
	return dst
}

// appendQuoted writes text in double quotes. Bytes that are not UTF-8 become U+FFFD.
func appendQuoted(dst []byte, text string) []byte {
	dst = append(dst, '"')
	for {
		plain := span(text, inLiteral)
		dst = append(dst, text[:plain]...)
		if plain == len(text) {
			return append(dst, '"')
		}
		r, size := utf8.DecodeRuneInString(text[plain:])
		text = text[plain+size:]
		switch {
		case r == '"' || r == '\\':
			dst = append(dst, '\\', byte(r))
		case r == '\n':
			dst = append(dst, `\n`...)
		case r == '\r':
			dst = append(dst, `\r`...)
		case r == '\t':
			dst = append(dst, `\t`...)
		case steersTerminal(r):
			dst = append(dst, '\\', 'u', upperHex[r>>12], upperHex[r>>8&15], upperHex[r>>4&15], upperHex[r&15])
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
}
