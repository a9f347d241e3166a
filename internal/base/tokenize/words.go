// Package tokenize finds the words of a text, and folds away case and accents, as a search compares them.
package tokenize

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// longestWord is how many bytes of a word count. What is longer is a digest or encoded data.
const longestWord = 100

// unaccented has the letters that Unicode does not take apart.
var unaccented = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'þ': "th", 'ħ': "h", 'ı': "i", 'ς': "σ",
}

// isAccent leaves out the marks of scripts in which they are letters.
func isAccent(r rune) bool { return r >= 0x300 && r < 0x700 && unicode.Is(unicode.Mn, r) }

// AppendFolded adds text without case and accents.
func AppendFolded(folded []byte, text string) []byte {
	for i := range len(text) {
		c := text[i]
		if c >= utf8.RuneSelf {
			return appendFoldedRunes(folded, text[i:])
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		folded = append(folded, c)
	}
	return folded
}

func appendFoldedRunes(folded []byte, text string) []byte {
	for _, r := range norm.NFKD.String(text) {
		r = unicode.ToLower(r)
		if plain, ok := unaccented[r]; ok {
			folded = append(folded, plain...)
		} else if !isAccent(r) {
			folded = utf8.AppendRune(folded, r)
		}
	}
	return folded
}

// Fold gives text without case and accents.
func Fold(text string) string { return string(AppendFolded(nil, text)) }

// Word is a word of a text.
type Word struct {
	Start, End int    // in bytes
	Folded     []byte // lasts until the next word
}

type class uint8

const (
	between class = iota
	inWord
	alone // of a script without spaces, whose words are found as phrases
)

// firstUnspaced is where Thai starts, and spares most texts the lookup.
const firstUnspaced = 0xe00

var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

func classOf(r rune) class {
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
		return inWord
	case r < utf8.RuneSelf:
		return between
	case unicode.IsMark(r):
		return inWord
	case !unicode.IsLetter(r) && !unicode.IsDigit(r):
		return between
	case r >= firstUnspaced && unicode.In(r, unspacedScripts...):
		return alone
	}
	return inWord
}

// Words gives the runs of letters and digits in a text.
func Words(text string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		folded := make([]byte, 0, 32)
		start, last := 0, between
		give := func(end int) bool {
			folded = AppendFolded(folded[:0], text[start:end])
			if len(folded) > longestWord || len(folded) != end-start {
				folded = tidy(folded)
			}
			return len(folded) == 0 || yield(Word{start, end, folded})
		}
		for i, r := range text {
			now := classOf(r)
			continuesRun := now == last && now != alone
			if continuesRun || last == alone && unicode.IsMark(r) {
				continue
			}
			if last != between && !give(i) {
				return
			}
			start, last = i, now
		}
		if last != between {
			give(len(text))
		}
	}
}

// tidy cuts a word to length, and drops the signs that a few letters fold to.
func tidy(folded []byte) []byte {
	kept := folded[:0]
	for _, r := range string(folded) {
		if classOf(r) != between && len(kept) < longestWord {
			kept = utf8.AppendRune(kept, r)
		}
	}
	return kept
}
