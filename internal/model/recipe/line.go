package recipe

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// Line is one thing that a recipe says of each record.
type Line struct {
	Subject, Property, Object string // as they are written
	Guard
	Newest string // the column of years or dates by which only a subject's newest record counts; may be ""
	Skip   bool   // it is among a recipe's Skipped, and never in Say

	At int
}

// IsA is the property that takes a class.
const IsA = "a"

// ParseLine reads a subject, a property and an object.
func ParseLine(text string) (Line, error) {
	var words []string
	for rest := strings.TrimSpace(text); rest != ""; {
		end := strings.IndexFunc(rest+" ", unicode.IsSpace)
		if rest[0] == '"' {
			quoted, err := strconv.QuotedPrefix(rest)
			if err != nil {
				return Line{}, errors.New(`a text in this line has no closing quotation mark, or a lone \`)
			}
			end = len(quoted)
		}
		words = append(words, rest[:end])
		rest = strings.TrimSpace(rest[end:])
	}
	const parts = 3
	if len(words) == parts+1 && words[parts] == "." { // a habit from Turtle
		words = words[:parts]
	}
	if len(words) != parts {
		return Line{}, fmt.Errorf("%q is not a subject, a property and an object, as in `work starring topic`; "+
			"put a text in quotation marks", text)
	}
	return Line{Subject: words[0], Property: words[1], Object: words[2]}, nil
}

func (l Line) String() string { return l.Subject + " " + l.Property + " " + l.Object }

// Inverted is the line with its subject and object swapped.
func (l Line) Inverted() Line {
	l.Subject, l.Object = l.Object, l.Subject
	return l
}

// Forward is the line without a ^ before its property.
func (l Line) Forward() Line {
	property, isInverse := strings.CutPrefix(l.Property, "^")
	if !isInverse || strings.HasPrefix(property, "^") {
		return l
	}
	l.Property = property
	return l.Inverted()
}

// GivesClass tells whether the line's object is a class.
func (l Line) GivesClass() bool { return l.Property == IsA || l.Property == "rdf:type" }

// TermKind tells a line's names from its constants.
type TermKind uint8

// The kinds of term.
const (
	NameTerm     TermKind = iota // a column, or one of Terms
	ResourceTerm                 // dbr:Norway, or a whole IRI
	TextTerm                     // "acting"
	NumberTerm                   // 12
)

var number = lazy.Regexp(`^[+-]?\d+(\.\d+)?$`)

// KindOf tells what a subject or an object is.
func KindOf(term string) TermKind {
	switch {
	case strings.HasPrefix(term, `"`):
		return TextTerm
	case strings.Contains(term, ":"):
		return ResourceTerm
	case term != "" && term[0] <= '9' && number().MatchString(term):
		return NumberTerm
	}
	return NameTerm
}

// Resource is the constant for an article.
func Resource(title string) string { return titlePrefix + strings.ReplaceAll(title, " ", "_") }

// Unquoted is the text of a constant that is a literal.
func Unquoted(term string) string {
	text, err := strconv.Unquote(term)
	if err != nil {
		return term
	}
	return text
}
