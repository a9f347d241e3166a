package rank

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Wording is a header, key or label, reduced to what says what it means.
type Wording struct {
	Key   string // its words, joined
	Words []string
}

// Read takes the words of a text: small letters without accents or digits, parted at signs and at capitals within a word.
func Read(text string) Wording {
	key, ends := make([]byte, 0, 64), make([]int, 0, 8) // of its words
	start := 0
	end := func() {
		if len(key) > start {
			start = len(key)
			ends = append(ends, start)
		}
	}
	afterSmall, afterLatin := false, false
	for _, r := range norm.NFD.String(text) {
		switch {
		case unicode.IsLetter(r):
			if afterSmall && unicode.IsUpper(r) {
				end()
			}
			key = utf8.AppendRune(key, unicode.ToLower(r))
			afterSmall, afterLatin = unicode.IsLower(r), r < 0x530
		case !unicode.IsMark(r):
			end()
			afterSmall = false
		case !afterLatin: // in other scripts, marks are letters
			key = utf8.AppendRune(key, r)
		}
	}
	if start > 0 && len(key) == start+1 && len(text) > 2 && unicode.IsDigit(rune(text[len(text)-2])) {
		key = key[:start] // the "b" of "member12b" numbers it too
	}
	end()
	return cutWords(string(key), ends)
}

func cutWords(key string, ends []int) Wording {
	words, start := slices.Grow([]string(nil), len(ends)), 0
	for _, end := range ends {
		words, start = append(words, key[start:end]), end
	}
	return Wording{key, words}
}

// Stems are the words' beginnings, without the little words. Unlike a stemmer, cutting works in any language.
func (w Wording) Stems() []string {
	const length = 6
	stems := slices.Grow([]string(nil), len(w.Words))
	for _, word := range w.Words {
		if len(w.Words) > 1 && lang.LittleWords.Any().Has(word) {
			continue
		}
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "s")
		}
		if stem := cut(word, length); !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

func cut(text string, runes int) string {
	for at := range text {
		if runes <= 0 {
			return text[:at]
		}
		runes--
	}
	return text
}

// Grams are the key's runs of letters, which find the parts of compounds and the cognates of other languages.
func (w Wording) Grams() []string {
	const longestKey = 30
	key, length := "^"+cut(w.Key, longestKey)+"$", 5
	if first, _ := utf8.DecodeRuneInString(w.Key); first >= 0x2E80 { // a character is a syllable or a word
		length = 2
	}
	var grams []string
	for at := range key {
		if gram := cut(key[at:], length); utf8.RuneCountInString(gram) == length {
			grams = append(grams, gram)
		}
	}
	return grams
}

// Heading is the ways to read a header.
type Heading struct {
	Main   Wording   // without what stands in brackets
	Others []Wording // with it; its last level; its hints
	Nested bool      // it has several levels
}

// ReadHeading reads a header, and the texts that explain it.
func ReadHeading(heading string, hints []string) Heading {
	const longest = 120
	heading = cut(heading, longest)
	bare := withoutBrackets(heading)
	h := Heading{Main: Read(bare)}
	var others []string
	if bare != heading {
		others = append(others, heading)
	}
	if last, nested := header.LastLevel(heading); nested {
		h.Nested = true
		others = append(others, withoutBrackets(last))
	}
	if h.Main.Key == "" {
		h.Main = Read(heading)
	}
	for _, hint := range hints[:min(len(hints), 3)] {
		others = append(others, withoutBrackets(cut(hint, longest)))
	}
	for _, text := range others {
		if other := Read(text); other.Key != "" && other.Key != h.Main.Key {
			h.Others = append(h.Others, other)
		}
	}
	return h
}

func withoutBrackets(text string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '(' || r == '[' || r == '（':
			depth++
		case r == ')' || r == ']' || r == '）':
			depth = max(depth-1, 0)
		case depth == 0:
			return r
		}
		return ' '
	}, text)
}
