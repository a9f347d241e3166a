package rml

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// noBase lets a mapping without a base name its own parts, as in <#People>. It never reaches the output.
const noBase rdf.IRI = "x-mapping:/"

// maxStatements bounds the memory of a mapping, of which a few bytes can make a statement.
const maxStatements = 200_000

// Error is a fault in a mapping, or in the data that one of its lines reads.
type Error struct {
	File string
	Line int // 0 for the whole file
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// node is the object of a statement in a mapping.
type node struct {
	rdf.Term
	marked   string // its text, with the values of placeholders marked as verbatim
	property string // that leads to it, without its namespace
	dialect  dialect
	line     int
}

// word is the node's local name, if it is a term of the languages.
func (n node) word() string {
	name, _ := splitTerm(rdf.IRI(n.Value))
	if n.Kind != rdf.Resource {
		return ""
	}
	return name
}

type statement struct {
	subject, object rdf.Term
	property        string
}

// graph is a mapping's statements. It keeps its first fault, so that those who read it need not check each step.
type graph struct {
	file     string
	base     rdf.IRI // "" if there is none
	prefixes []rdf.Prefix
	subjects []node // in the order of the file
	objects  map[rdf.Term][]node
	known    map[statement]bool
	err      error
}

func (g *graph) fail(at node, format string, args ...any) {
	if g.err == nil {
		g.err = &Error{g.file, at.line, fmt.Errorf(format, args...)}
	}
}

func readGraph(file string, text []byte, settings Settings) *graph {
	g := &graph{file: file, objects: map[rdf.Term][]node{}, known: map[statement]bool{}}
	reader := rdf.NewReader(bytes.NewReader(text), rdf.Turtle, cmp.Or(settings.Base, noBase))
	reader.FillWith(settings.fill)
	for statements := 1; g.err == nil; statements++ {
		quad, err := reader.Read()
		if syntax, ok := errors.AsType[*rdf.SyntaxError](err); ok && len(g.objects) == 0 && yarrrmlKey.Match(text) {
			g.fail(node{}, yarrrmlRefusal)
		} else if ok {
			g.fail(node{line: syntax.Line}, "%s (column %d)", syntax.Message, syntax.Column)
		} else if err != nil && !errors.Is(err, io.EOF) {
			g.fail(node{}, "%w", err)
		}
		if err != nil {
			break
		}
		if statements > maxStatements {
			g.fail(node{}, "it is past the limit of %d statements for a mapping", maxStatements)
		}
		g.add(quad.Triple, reader.Line())
	}
	if !strings.HasPrefix(string(reader.Base()), string(noBase)) {
		g.base = reader.Base()
	}
	g.prefixes = slices.DeleteFunc(reader.Prefixes(), func(prefix rdf.Prefix) bool {
		name, _ := splitTerm(prefix.Namespace + "a")
		return name != "" || strings.HasPrefix(string(prefix.Namespace), string(noBase))
	})
	return g
}

func (s Settings) fill(name string, inString bool) (string, error) {
	value, ok := s.Set[name]
	if !ok {
		return "", fmt.Errorf("the placeholder {{%s}} has no value; give one, as with --set %[1]s=VALUE%s",
			name, message.Hint(name, slices.Collect(maps.Keys(s.Set))))
	}
	value = pick.Unmarked(value)
	if inString {
		value = pick.Verbatim + value + pick.EndVerbatim
	}
	return value, nil
}

func (g *graph) add(triple rdf.Triple, line int) {
	n := node{Term: triple.Object, marked: triple.Object.Value, line: line}
	n.Value = pick.Unmarked(n.Value)
	n.property, n.dialect = splitTerm(triple.Predicate)
	isData := n.property == "constant" || n.property == "object" || n.property == "predicate" || n.property == "class"
	g.checkSupport(n, triple.Predicate)
	if n.Kind == rdf.Resource && !isData {
		g.checkSupport(n, rdf.IRI(n.Value))
	}
	if n.property == "query" && n.dialect == older && !strings.HasPrefix(strings.TrimSpace(n.Value), "db.") {
		g.fail(n, "query: %s", sqlRefusal)
	}
	if n.property != "" {
		g.checkSpelling(n, n.property, properties())
	}
	if word := n.word(); word != "" && !isData {
		g.checkSpelling(n, word, strings.Fields(classNames))
	}
	if n.property == "" && triple.Predicate == rdf.RDF+"type" && n.word() == "TriplesMap" {
		n.property = "TriplesMap"
	}
	key := statement{triple.Subject, n.Term, n.property}
	if n.property == "" || g.known[key] {
		return
	}
	g.known[key] = true
	earlier := g.objects[triple.Subject]
	if earlier == nil {
		g.subjects = append(g.subjects, node{Term: triple.Subject, line: line})
	}
	g.objects[triple.Subject] = append(earlier, n)
}

func (g *graph) checkSpelling(at node, word string, known []string) {
	if !slices.Contains(known, word) {
		g.fail(at, "RML has no term %q%s", word, message.Hint(word, known))
	}
}

// expect refuses properties that would have no effect on a node, as they are most likely misplaced.
func (g *graph) expect(n node, r role) {
	if n.Kind == rdf.Literal {
		g.fail(n, "%s wants %s in [ ], and not the text %q", n.property, r.name, n.Value)
	}
	for _, object := range g.objects[n.Term] {
		if !r.allows(object.property) && object.property != "TriplesMap" {
			g.fail(object, "%s does not belong on %s", object.property, r.name)
		}
	}
}

// all gives a node's values for any of the properties, which spaces part.
func (g *graph) all(n node, properties string) (values []node) {
	for _, object := range g.objects[n.Term] {
		if has(properties, object.property) {
			values = append(values, object)
		}
	}
	return values
}

func (g *graph) optional(n node, properties string) (node, bool) {
	values := g.all(n, properties)
	if len(values) == 0 {
		return node{line: n.line}, false
	}
	if len(values) > 1 {
		g.fail(values[1], "this %s is one too many: line %d gives a %s already", values[1].property, values[0].line, values[0].property)
	}
	return values[0], true
}

func (g *graph) required(n node, r role, properties string) node {
	value, ok := g.optional(n, properties)
	if !ok {
		g.fail(n, "%s needs a %s", r.name, strings.ReplaceAll(properties, " ", " or "))
	}
	return value
}

// text is the value of a node that must be a string.
func (g *graph) text(n node) string {
	if n.Kind != rdf.Literal {
		g.fail(n, "%s wants text in quotes", n.property)
	}
	return n.Value
}

// iri is the value of a node that must be an IRI.
func (g *graph) iri(n node) rdf.IRI {
	if relative, ok := strings.CutPrefix(n.Value, string(noBase)); ok {
		g.fail(n, "<%s> is a relative IRI; give the mapping a @base, or use --base", relative)
	} else if n.Kind == rdf.Blank {
		g.fail(n, "%s wants a fixed value; for a map in [ ], write %[1]sMap", n.property)
	} else if err := rdf.ValidIRI(n.Value); err != nil {
		g.fail(n, "%w", err)
	}
	return rdf.IRI(n.Value)
}
