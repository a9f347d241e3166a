package nlp

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// A text full of technical terms still has these, and other languages lack them.
var commonest = text.Set("the and with that from this which are were")

// IsForeign tells whether most of a text's first words are unknown to the lexicon.
// Names say nothing, nor does a very short text.
func IsForeign(passages []passage.Passage) bool {
	const fewest, enough, longest = 5, 200, 4096
	var tokens []text.Token
	all, unknown, common := 0, 0, 0
	for i := 0; i < len(passages) && all < enough; i++ {
		tokens = text.Tokenize(tokens[:0], passage.Passage{Text: passages[i].Text[:min(len(passages[i].Text), longest)]})
		words.Describe(tokens)
		for _, t := range tokens {
			if first, _ := utf8.DecodeRuneInString(t.Text); unicode.IsLetter(first) && !unicode.IsUpper(first) {
				all++
				if t.Tags == 0 {
					unknown++
				}
			}
			if commonest[t.Lower] {
				common++
			}
		}
	}
	return unknown >= fewest && 2*unknown > all && 10*common < all
}

// IsGeneric tells whether a name is a few common words, as "Municipal Stadium" is, so that many things may have it.
func IsGeneric(name string) bool {
	const mostWords = 3
	tokens := text.Tokenize(nil, passage.Passage{Text: name})
	words.Describe(tokens)
	isRare := func(t text.Token) bool { return t.LowerCluster == 0 || !unicode.IsLetter(rune(t.Lower[0])) }
	return len(tokens) <= mostWords && !slices.ContainsFunc(tokens, isRare)
}
