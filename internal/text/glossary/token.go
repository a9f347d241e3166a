package glossary

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// token is a word or a sign, with the form under which it matches.
type token struct {
	passage.Span
	key            string
	opensParagraph bool
}

// cutter cuts labels and texts alike, and reuses its memory.
type cutter struct {
	options Options
	words   []text.Token
	tokens  []token
}

var cutters = sync.Pool{New: func() any { return new(cutter) }}

// cut gives tokens that last until its next call.
func (c *cutter) cut(whole string) []token {
	c.tokens = c.tokens[:0]
	offset, end := 0, 0
	for _, piece := range passage.Pieces([]passage.Passage{{Text: whole}}) {
		c.words = text.Tokenize(c.words[:0], *piece)
		for i := range c.words {
			word, first := &c.words[i], len(c.tokens)
			start := offset + word.Start
			if r, _ := utf8.DecodeRuneInString(word.Text); isWordRune(r) {
				c.addWord(word.Text, start)
			} else {
				c.tokens = append(c.tokens, token{Span: passage.Span{Start: start, End: offset + word.End}, key: word.Lower})
			}
			c.tokens[first].opensParagraph = strings.Count(whole[end:start], "\n") > 1
			end = offset + word.End
		}
		offset += len(piece.Text)
	}
	return c.tokens
}

// addWord cuts a word further. The tokenizer keeps the dot of "St." but not of "st.", and knows no words in scripts without spaces.
func (c *cutter) addWord(word string, start int) {
	from := 0
	add := func(to int) {
		if from < to {
			c.tokens = append(c.tokens, token{Span: passage.Span{Start: start + from, End: start + to}, key: c.key(word[from:to])})
		}
		from = to
	}
	for at, r := range word {
		if r == '.' && at == len(word)-1 || isUnspaced(r) {
			add(at)
			add(at + utf8.RuneLen(r))
		}
	}
	add(len(word))
}

var unspaced = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

func isUnspaced(r rune) bool { return r >= 'ก' && unicode.In(r, unspaced...) }

func (c *cutter) key(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		if c.options.CaseSensitive {
			return word
		}
		return strings.ToLower(word)
	}
	word = strings.ReplaceAll(word, "’", "'")
	if !c.options.CaseSensitive {
		word = cases.Fold().String(word)
	}
	if c.options.IgnoreAccents {
		word = strings.Map(dropAccent, norm.NFD.String(word))
	}
	return norm.NFC.String(word)
}

// dropAccent leaves the marks of other scripts, where they are vowels.
func dropAccent(r rune) rune {
	if r >= '\u0300' && r <= '\u036F' {
		return -1
	}
	return r
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func countWords(tokens []token) (n int) {
	for _, t := range tokens {
		if strings.ContainsFunc(t.key, isWordRune) {
			n++
		}
	}
	return n
}
