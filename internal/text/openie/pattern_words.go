package openie

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/phrasing"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// unit is the tokens that patterns take for one word.
type unit struct {
	first, last int
	kind        phrasing.Kind
	offset      int // in the encoded sentence
}

// encoded is a sentence as patterns see it.
type encoded struct {
	units []unit
	bytes []byte
}

func (e *encoded) reset() { e.units, e.bytes = e.units[:0], e.bytes[:0] }

func (e *encoded) fill(t *tree) {
	for i := 0; i < len(t.Tokens); {
		last, kind := t.unitAt(i)
		spelling := t.word(last)
		if kind == phrasing.Name || strings.Contains(spelling, " ") {
			spelling = ""
		}
		e.units = append(e.units, unit{i, last, kind, len(e.bytes)})
		e.bytes = phrasing.AppendWord(e.bytes, spelling, kind)
		i = last + 1
	}
}

func (t *tree) unitAt(i int) (last int, kind phrasing.Kind) {
	if length := t.dayLength(i); length > 0 {
		return i + length - 1, phrasing.Day
	}
	token := &t.Tokens[i]
	switch {
	case token.Link != 0 && !isYear(token.Lower) || token.Link != 0 && text.At(t.Tokens, i+1).Link == token.Link:
		last = i
		for text.At(t.Tokens, last+1).Link == token.Link {
			last++
		}
		if text.IsCapitalized(token.Text) || t.isName(last) {
			return last, phrasing.Name
		}
		return last, phrasing.Term
	case t.word(i+1) == "-" && token.Lower == "co" && i+2 < len(t.Tokens): // "co-founded" counts as "founded"
		return i + 2, kindOfToken(&t.Tokens[i+2])
	}
	return i, kindOfToken(token)
}

func kindOfToken(token *text.Token) phrasing.Kind {
	switch tag := token.Tag; {
	case token.Lower == "(":
		return phrasing.Open
	case token.Lower == ")":
		return phrasing.Close
	case isYear(token.Lower):
		return phrasing.Year
	case calendar[token.Lower] && text.IsCapitalized(token.Text):
		return phrasing.Month
	case tag.IsProper() && token.Lower != "born":
		return phrasing.Name
	case tag == text.CD:
		return phrasing.Number
	case tag.IsNoun():
		return phrasing.Noun
	case tag.IsAdjective():
		return phrasing.Adjective
	case tag == text.RB && stanceOfWord(token.Lower) == Plain && !nearMisses[token.Lower]:
		return phrasing.Adverb
	case tag.IsVerb() && !tag.IsAuxiliary():
		return phrasing.Verb
	}
	return phrasing.Other
}

// dayLength measures "4 March 1961" or "March 4, 1961", or gives 0.
func (t *tree) dayLength(i int) int {
	isDay := func(word string) bool {
		digits := strings.TrimRight(word, "stndrh")
		return digits != "" && len(digits) <= 2 && strings.Trim(digits, "0123456789") == ""
	}
	first, second := t.word(i), t.word(i+1)
	switch {
	case (!isDay(first) || !calendar[second]) && (!calendar[first] || !isDay(second)):
		return 0
	case isYear(t.word(i + 2)):
		return 3
	case t.word(i+2) == "," && isYear(t.word(i+3)):
		return 4
	}
	return 0
}
