package phrasing

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Kind is what patterns know of a word besides its spelling.
type Kind string

// The kinds. A name, a link and a full date each count as one word.
const (
	Name      Kind = "NAME"
	Term      Kind = "TERM" // a link in small letters
	Day       Kind = "DAY"  // with its month and year
	Month     Kind = "MONTH"
	Year      Kind = "YEAR"
	Number    Kind = "NUMBER"
	Noun      Kind = "NOUN"
	Adjective Kind = "ADJECTIVE"
	Adverb    Kind = "ADVERB"
	Verb      Kind = "VERB"
	Open      Kind = "OPEN"
	Close     Kind = "CLOSE"
	Other     Kind = "OTHER"
)

var kinds = []Kind{Name, Term, Day, Month, Year, Number, Noun, Adjective, Adverb, Verb, Open, Close, Other}

// A word is encoded as its spelling, one byte for its kind, and a space. Spellings are in small letters, so capitals are free.
func (k Kind) code() byte { return 'A' + byte(slices.Index(kinds, k)) }

// AppendWord encodes a word for Match. Its spelling has no capitals and no spaces.
func AppendWord(encoded []byte, spelling string, kind Kind) []byte {
	return append(append(encoded, spelling...), kind.code(), ' ')
}

// Pattern is one wording of a relation.
type Pattern struct {
	Relation       *Relation
	Text           string  // its line in the file
	Confidence     float32 // that a statement of it is right, if its arguments are
	TakesModifiers bool    // its objects may describe a noun, as the "jazz" of "jazz singer" does

	start      string                // the alternatives for its first word
	expression func() *regexp.Regexp // a run meets few patterns, so each is compiled when first used
}

var operators = map[string]string{
	"(": "(?:", "|": "|", ")": ")", ")?": ")?", ")*": ")*", ")+": ")+", "{": "(", "}": ")", "[": "(", "]": ")",
}

func newPattern(relation *Relation, words []string) (*Pattern, error) {
	var source strings.Builder
	depth, objects := 0, 0
	for _, word := range words {
		piece, isOperator := operators[word]
		switch {
		case !isOperator:
			var err error
			piece, err = atom(word)
			if err != nil {
				return nil, err
			}
		case piece[0] == '(':
			depth++
		case piece[0] == ')':
			depth--
		}
		if piece == "(" {
			objects++
		}
		if depth < 0 {
			return nil, fmt.Errorf("%s closes nothing", word)
		}
		source.WriteString(piece)
	}
	if depth != 0 || objects != 1 || operators[words[0]] != "" {
		return nil, errors.New("a pattern starts with a word, closes its brackets, and has one { } or [ ]")
	}
	expression := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:" + source.String() + ")") })
	return &Pattern{
		Relation: relation, Confidence: unmeasured, TakesModifiers: slices.Contains(words, "["), start: words[0], expression: expression,
	}, nil
}

// atom translates alternatives such as "in|at|ADVERB*".
func atom(word string) (string, error) {
	bare := strings.TrimRight(word, "?*+")
	var choices []string
	for choice := range strings.SplitSeq(bare, "|") {
		switch {
		case choice == "" || len(word) > len(bare)+1:
			return "", fmt.Errorf("%q is no word", word)
		case choice == strings.ToLower(choice):
			choices = append(choices, regexp.QuoteMeta(choice)+"[A-Z]")
		case slices.Contains(kinds, Kind(choice)):
			choices = append(choices, "[^ A-Z]*"+string(Kind(choice).code()))
		default:
			return "", fmt.Errorf("%s is no kind of word", choice)
		}
	}
	return "(?:(?:" + strings.Join(choices, "|") + ") )" + word[len(bare):], nil
}

// Match tries the pattern at the start of encoded words, and gives the bytes that hold its objects.
func (p *Pattern) Match(encoded []byte) (start, end int, ok bool) {
	found := p.expression().FindSubmatchIndex(encoded)
	if found == nil || found[2] < 0 {
		return 0, 0, false
	}
	return found[2], found[3], true
}
