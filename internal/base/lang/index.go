package lang

import (
	"math/bits"
	"unicode"
	"unicode/utf8"
)

// Index says something of each of some words. It is quick to rule out other texts, which most are:
// a sieve tells from one place in memory what the map needs several for.
type Index[T any] struct {
	byWord map[string]T
	shift  uint8                            // fits a sketch to the sieve's used part, which is small for few words
	sieve  [1 << mostSketchBits / 64]uint64 // has the bit of each word's sketch
}

const mostSketchBits = 13

// NewIndex takes a map, which must not change afterwards.
func NewIndex[T any](byWord map[string]T) Index[T] {
	const bitsPerWord = 16
	sketchBits := min(bits.Len(uint(bitsPerWord*len(byWord))), mostSketchBits)
	index := Index[T]{byWord: byWord, shift: uint8(32 - sketchBits)}
	for word := range byWord {
		bit := sketch(word) >> index.shift
		index.sieve[bit/64] |= 1 << (bit % 64)
	}
	return index
}

// sketch is a hash of a text's length and three of its bytes.
func sketch[Text string | []byte](text Text) uint32 {
	const spread = 2654435761 // Knuth's multiplier
	size := len(text)
	if size == 0 {
		return 0
	}
	return (uint32(size)<<24 | uint32(text[0])<<16 | uint32(text[size/2])<<8 | uint32(text[size-1])) * spread
}

func (x *Index[T]) passes(sketch uint32) bool {
	bit := sketch >> x.shift
	return x.sieve[bit/64]&(1<<(bit%64)) != 0
}

// Find gives what is said of a word, letter for letter, or else the zero value.
func (x *Index[T]) Find(word string) (found T) {
	if x.passes(sketch(word)) {
		found = x.byWord[word]
	}
	return found
}

// FindLower is Find for the text in lower case.
func (x *Index[T]) FindLower(text string) (found T) {
	const usualLength = 64 // so that it stays on the stack
	word := make([]byte, 0, usualLength)
	for _, r := range text {
		switch {
		case r >= utf8.RuneSelf:
			r = unicode.ToLower(r)
		case r >= 'A' && r <= 'Z':
			r += 'a' - 'A'
		}
		word = utf8.AppendRune(word, r)
	}
	if x.passes(sketch(word)) {
		found = x.byWord[string(word)]
	}
	return found
}
