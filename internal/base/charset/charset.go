// Package charset searches and trims texts by a fixed set of characters. The functions of package strings prepare
// their set anew on each call, which costs more than the search in a text as short as a cell's.
package charset

import (
	"strings"
	"unicode/utf8"
)

// Digits are those of ASCII.
var Digits = Of("0123456789")

// Set is some characters.
type Set struct {
	characters string
	hasByte    [256]bool
}

// Of makes the set of a text's characters.
func Of(characters string) *Set {
	s := &Set{characters: characters}
	for i := range len(characters) {
		s.hasByte[characters[i]] = true
	}
	return s
}

// Index is the place of the text's first character that is in the set, or -1.
func (s *Set) Index(text string) int {
	for at := range len(text) {
		if s.hasByte[text[at]] && s.has(utf8.DecodeRuneInString(text[at:])) {
			return at
		}
	}
	return -1
}

// FoundIn tells whether a text has any of the characters.
func (s *Set) FoundIn(text string) bool { return s.Index(text) >= 0 }

// Fills tells whether a text has no other characters.
func (s *Set) Fills(text string) bool { return s.TrimLeft(text) == "" }

// Trim drops the characters from both ends of a text.
func (s *Set) Trim(text string) string { return s.TrimRight(s.TrimLeft(text)) }

// TrimLeft drops the characters from the start of a text.
func (s *Set) TrimLeft(text string) string {
	for text != "" && s.hasByte[text[0]] {
		r, size := utf8.DecodeRuneInString(text)
		if !s.has(r, size) {
			break
		}
		text = text[size:]
	}
	return text
}

// TrimRight drops the characters from the end of a text.
func (s *Set) TrimRight(text string) string {
	for text != "" && s.hasByte[text[len(text)-1]] {
		r, size := utf8.DecodeLastRuneInString(text)
		if !s.has(r, size) {
			break
		}
		text = text[:len(text)-size]
	}
	return text
}

// has judges a character one of whose bytes is in the set. In ASCII, that settles it.
func (s *Set) has(r rune, size int) bool {
	return r < utf8.RuneSelf || size > 1 && strings.ContainsRune(s.characters, r)
}
