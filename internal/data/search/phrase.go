// Package search makes the search index of a run of entries, a segment, and looks things up in one. It does no I/O.
package search

import (
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Key is the form under which the names of fields match: "Team name" is team_name.
func Key(name string) string { return tokenize.Fold(header.Fold(name)) }

// Phrase is words that must follow each other.
type Phrase struct {
	Words  []string // folded
	Prefix bool     // the last one may go on
}

// PhraseOf takes the words of a text. A closing * makes a prefix of the last.
func PhraseOf(text string) Phrase {
	phrase := Phrase{Prefix: strings.HasSuffix(text, "*")}
	for word := range tokenize.Words(text) {
		phrase.Words = append(phrase.Words, string(word.Folded))
	}
	return phrase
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
