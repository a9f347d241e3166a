package rdf

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

var allFormats = []Format{Turtle, NTriples, NQuads, TriG}

// TestMain fixes the seed, so that a run can be repeated; -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// anyText mixes arbitrary text with the pieces that mean something to a parser.
func anyText(extra ...string) *rapid.Generator[string] {
	pieces := rapid.SampledFrom(append(strings.Fields(`" """ ' \ \u % %4 %41 # . - _ : ; , < > { } [ ] ( ) ^^ @ a e 1 0 + true`), extra...))
	return rapid.Map(rapid.SliceOfN(rapid.OneOf(pieces, rapid.String()), 0, 6), func(s []string) string { return strings.Join(s, "") })
}

func anyTriples(node, literal *rapid.Generator[Term]) *rapid.Generator[[]Triple] {
	return rapid.Custom(func(t *rapid.T) []Triple {
		// A small pool makes subjects and predicates repeat, as they do on a page.
		pool := rapid.SampledFrom(append(rapid.SliceOfN(node, 1, 3).Draw(t, "pool"), (RDF + "type").Term()))
		return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Triple {
			return Triple{pool.Draw(t, "s"), IRI(pool.Draw(t, "p").Value), rapid.OneOf(node, literal).Draw(t, "o")}
		}), 0, 12).Draw(t, "triples")
	})
}

// pageTriples are well-formed, and so must come back as they were.
func pageTriples() *rapid.Generator[[]Triple] {
	node := rapid.Map(anyText(), func(title string) Term {
		// LocalName leaves private-use and direction characters for the encoder to escape.
		title = strings.Map(func(r rune) rune {
			if r > 0x9F && !isIRICharacter(r) {
				return -1
			}
			return r
		}, title)
		return (dbr + IRI("T"+wiki.LocalName(title))).Term()
	})
	return anyTriples(node, rapid.Custom(func(t *rapid.T) Term {
		if rapid.Bool().Draw(t, "text") {
			return Text(anyText("\n").Draw(t, "value"), rapid.SampledFrom([]string{"", "en", "zh-min-nan"}).Draw(t, "language"))
		}
		return Typed(rapid.StringMatching(`[+-]?\d{0,30}\.?\d{0,3}([eE][+-]?\d?)?|true|NaN|INF`).Draw(t, "number"),
			XSD+rapid.SampledFrom([]IRI{"integer", "decimal", "double", "boolean", "gYear"}).Draw(t, "datatype"))
	}))
}

// brokenTriples hold anything at all, and must still make a valid document.
func brokenTriples() *rapid.Generator[[]Triple] {
	text := anyText("\xff", "\xe2\x80", "\x1b", " ", "\n", "http://", string(dbr))
	term := rapid.Custom(func(t *rapid.T) Term {
		return Term{Kind(rapid.IntRange(0, 2).Draw(t, "kind")), text.Draw(t, "value"), IRI(text.Draw(t, "type")), text.Draw(t, "language")}
	})
	return anyTriples(term, term)
}

// A parser reads a document of a format.
type parser func(text string, format Format) ([]Quad, error)

func serdi(t *testing.T) parser {
	return func(text string, format Format) ([]Quad, error) {
		command := exec.CommandContext(t.Context(), "serdi", "-i", strings.ReplaceAll(format.String(), "-", ""), "-o", "nquads", "-")
		var complaints strings.Builder
		command.Stdin, command.Stderr = strings.NewReader(text+"\n"), &complaints
		out, err := command.Output()
		if err != nil || complaints.Len() > 0 {
			return nil, errors.Join(err, errors.New(complaints.String()))
		}
		return readQuads(string(out), NQuads)
	}
}

func TestOwnReader(t *testing.T) { checkParser(t, readQuads) }

func TestIndependentParser(t *testing.T) {
	if _, err := exec.LookPath("serdi"); err != nil {
		t.Skip("serdi is not installed")
	}
	checkParser(t, serdi(t))
}

func checkParser(t *testing.T, parse parser) {
	const graph = dbr + "Graph_(1)"
	t.Run("round trip", rapid.MakeCheck(func(t *rapid.T) {
		first, second := pageTriples().Draw(t, "first"), pageTriples().Draw(t, "second")
		for _, format := range allFormats {
			var want []Quad
			for _, triple := range slices.Concat(first, second) {
				if want = append(want, Quad{Triple: triple}); format == NQuads || format == TriG {
					want[len(want)-1].Graph = graph.Term()
				}
			}
			text := document(NewEncoder(format, testPrefixes, graph), first, second)
			if got, err := parse(text, format); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%v:\n%s\ngot  %v, %v\nwant %v", format, text, got, err, want)
			}
		}
	}))
	t.Run("always valid", rapid.MakeCheck(func(t *rapid.T) {
		triples := brokenTriples().Draw(t, "triples")
		for _, format := range allFormats {
			text := document(NewEncoder(format, testPrefixes, IRI(anyText().Draw(t, "graph"))), triples)
			if got, err := parse(text, format); err != nil || len(got) != len(triples) {
				t.Fatalf("%v:\n%s\n%d of %d triples, %v", format, text, len(got), len(triples), err)
			}
			if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
				t.Fatalf("%v holds a control character: %q", format, text)
			}
		}
	}))
}

func TestEveryTitleSurvivesInAValidIRI(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		title := wiki.CleanTitle(anyText("\ue000", "\u2066").Draw(t, "title"))
		iri := strings.Trim(string(appendIRI(nil, string(dbr)+wiki.LocalName(title))), "<>")
		if got, _ := wiki.English.TitleOf(iri); got != title || ValidIRI(iri) != nil {
			t.Fatalf("%q is written %s, which names %q: %v", title, iri, got, ValidIRI(iri))
		}
	})
}

func TestReaderEndsOnAnyText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom([]string{"", "<x:s> <x:p> ", "@base <x:> . <"}).Draw(t, "start") + anyText(" ", "\xff").Draw(t, "text")
		for _, format := range allFormats {
			_, err := readQuads(text, format)
			if syntax, ok := errors.AsType[*SyntaxError](err); err != nil && (!ok || syntax.Line < 1 || syntax.Column < 1) {
				t.Fatalf("%v: %v has no position", format, err)
			}
		}
	})
}
