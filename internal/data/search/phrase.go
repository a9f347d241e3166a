// Package search makes the search index of a run of entries, a segment, and looks things up in one. It does no I/O.
package search

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Key is the form under which the names of fields match: "Team name" is team_name.
func Key(name string) string { return tokenize.Fold(header.Fold(name)) }

// DatasetField is the one filter that is no field of the data.
const DatasetField = "dataset"

// Keys spares folding the same few names for each entry.
type Keys map[string]string

// Of is Key.
func (k Keys) Of(name string) string {
	key, known := k[name]
	if !known {
		key = Key(name)
		k[name] = key
	}
	return key
}

// Tag is a short word for a long name, such as an IRI. No text has such a word.
func Tag(name string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // it cannot fail
	return "#" + strconv.FormatUint(hash.Sum64(), 36)
}

// Phrase is words that must follow each other.
type Phrase struct {
	Typed  string
	Words  []string // folded
	Prefix bool     // the last one may go on
}

// PhraseOf takes the words of a text. A closing * makes a prefix of the last.
func PhraseOf(text string) Phrase {
	phrase := Phrase{Typed: text, Prefix: strings.HasSuffix(text, "*")}
	for word := range tokenize.Words(text) {
		phrase.Words = append(phrase.Words, string(word.Folded))
	}
	return phrase
}

// SignsOf finds the values that are just some signs, such as ✓ or a dash.
func SignsOf(text string) Phrase {
	return Phrase{Typed: text, Words: []string{Tag(strings.Join(strings.Fields(text), ""))}}
}

// Spellings gives the phrase and, if it is a date or a number with separators, its plain form.
func (l Locale) Spellings(p Phrase) []Phrase {
	text := strings.Trim(p.Typed, `" `)
	if len(p.Words) < 2 || p.Prefix || !mayBeAmount(text) {
		return []Phrase{p}
	}
	parsed := l.parse(text)
	isBareNumber := parsed.Kind == value.Number && !strings.ContainsFunc(text, unicode.IsLetter)
	plain := PhraseOf(parsed.Lexical)
	if !isBareNumber && parsed.Kind != value.Date || len(plain.Words) == 0 || slices.Equal(plain.Words, p.Words) {
		return []Phrase{p}
	}
	return []Phrase{p, plain}
}

func (p Phrase) String() string {
	if p.Prefix {
		return strings.Join(p.Words, " ") + "*"
	}
	return strings.Join(p.Words, " ")
}

// Term is the phrase's word at a place.
func (p Phrase) Term(at int) Term { return Term{p.Words[at], p.Prefix && at == len(p.Words)-1} }

// Term is a folded word, or the start of one.
type Term struct {
	Word   string
	Prefix bool
}

// Matches tells whether a folded word is one that the term stands for.
func (t Term) Matches(word string) bool {
	return word == t.Word || t.Prefix && strings.HasPrefix(word, t.Word)
}

// Last sorts at or after every word that matches.
func (t Term) Last() string {
	if t.Prefix {
		return t.Word + string(utf8.MaxRune)
	}
	return t.Word
}
