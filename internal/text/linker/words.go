package linker

import (
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

const (
	longestName = 12 // in tokens
	window      = 12 // tokens on each side of a name that are its near context
)

// word is a hash. Its few collisions cost less than the room that longer ones would take.
type word uint16

// pageID is a hash of a page's title.
type pageID uint32

func pageOf(title string) pageID { return pageID(crc32.ChecksumIEEE([]byte(title))) }

func tokenize(s string) []text.Token { return text.Tokenize(nil, passage.Passage{Text: s}) }

// appendWords leaves out signs and the shortest words.
func appendWords(words []word, tokens []text.Token) []word {
	for i := range tokens {
		if lower := tokens[i].Lower; len(lower) > 2 && isWord(&tokens[i]) {
			hash := linear.Hash(strings.TrimSuffix(lower, "s"))
			words = append(words, word(hash^hash>>16))
		}
	}
	return words
}

func wordsOf(s string) []word { return distinct(appendWords(nil, tokenize(s))) }

// wordsAround are those near tokens[start:end].
func wordsAround(tokens []text.Token, start, end int) []word {
	return distinct(appendWords(appendWords(nil, tokens[max(start-window, 0):start]), tokens[end:min(end+window, len(tokens))]))
}

func distinct(words []word) []word {
	slices.Sort(words)
	return slices.Compact(words)
}

// wordSet has a bit for each word.
type wordSet [1 << 16 / 64]uint64

func (s *wordSet) has(w word) bool { return s[w/64]&(1<<(w%64)) != 0 }

func (s *wordSet) add(words []word) {
	for _, w := range words {
		s[w/64] |= 1 << (w % 64)
	}
}

// rarity is each word's inverse document frequency, from 0 to 255.
type rarity [1 << 16]byte

func (r *rarity) of(w word) float32 { return float32(r[w]) / math.MaxUint8 }

// frequencies counts the texts that have each word.
type frequencies struct {
	texts int
	with  [1 << 16]uint32
}

func (f *frequencies) add(distinct []word) {
	f.texts++
	for _, w := range distinct {
		f.with[w]++
	}
}

const smallWords = "the and for was were are with from that this which who his her its their has had have been not but also after one first"

// rarity fills too few texts up with ones of small words alone, or no word would be rare.
func (f *frequencies) rarity() *rarity {
	const rarest, fewestTexts = 7, 200 // a word of one text in a thousand
	filled := *f
	for small := wordsOf(smallWords); filled.texts < fewestTexts; {
		filled.add(small)
	}
	var levels rarity
	for w, n := range filled.with {
		levels[w] = byte(math.MaxUint8 * min(math.Log(float64(filled.texts+2)/float64(n+1))/rarest, 1))
	}
	return &levels
}

func isWord(t *text.Token) bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

// isProper is true of a text with a capital, or a letter of a script that has none.
func isProper(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsLower(r) })
}

// appendName adds a token to a name's key. Capitals count; spacing, closing stops and the forms of signs do not.
func appendName(key []byte, t *text.Token, isFirst bool) []byte {
	if !isFirst {
		key = append(key, ' ')
	}
	if !isWord(t) {
		return append(key, t.Lower...)
	}
	return append(key, strings.ReplaceAll(strings.TrimSuffix(t.Text, "."), "’", "'")...)
}

func keyOfTokens(tokens []text.Token) string {
	var key []byte
	for i := range tokens {
		key = appendName(key, &tokens[i], i == 0)
	}
	return string(key)
}

// keyOf is "" for a text that is no name.
func keyOf(s string) string {
	const mostBytes = 255 // as a title has
	if len(s) > mostBytes || !isProper(s) {
		return ""
	}
	if tokens := tokenize(s); len(tokens) <= longestName {
		return keyOfTokens(tokens)
	}
	return ""
}
