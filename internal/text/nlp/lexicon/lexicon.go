// Package lexicon gives each token the look by which the models know it.
package lexicon

import (
	"encoding/binary"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Lexicon is a hash table that is searched where it lies. A record is a word's hash, its tags' hash, its cluster and its only tag.
type Lexicon []byte

const recordSize = 8

type entry struct {
	tags    uint16
	cluster uint8
	sure    text.Tag
}

// place is where a key's record is, or would be.
func (l Lexicon) place(key uint32) []byte {
	for mask, at := uint32(len(l)/recordSize-1), key^key>>16; ; at++ {
		record := l[at&mask*recordSize:]
		if found := binary.LittleEndian.Uint32(record); found == key || found == 0 {
			return record
		}
	}
}

func (l Lexicon) find(key uint32) entry {
	record := l.place(key)
	return entry{binary.LittleEndian.Uint16(record[4:]), record[6], text.Tag(record[7])}
}

// Describe fills in the Look of tokens.
func (l Lexicon) Describe(tokens []text.Token) {
	for i := range tokens {
		t := &tokens[i]
		word := t.Lower
		ending := func(n int) uint32 { return linear.Hash(word[max(len(word)-n, 0):]) }
		t.Look = text.Look{Word: key(word), Shape: shape(t.Text), First: uint32(word[0])}
		t.Last2, t.Last3, t.Last4 = ending(2), ending(3), ending(4)
		lower := l.find(t.Word)
		own := lower
		if form := formOf(t); form != word {
			own = l.find(key(form))
		}
		t.Tags, t.Cluster, t.LowerCluster, t.Sure = uint32(lower.tags), uint32(own.cluster), uint32(lower.cluster), own.sure
	}
}

// formOf keeps a word's capitals.
func formOf(t *text.Token) string {
	if text.IsCapitalized(t.Text) {
		return t.Text
	}
	return t.Lower
}

// key makes all numbers of one look the same word, and is never 0.
func key(word string) uint32 {
	if word[0] >= '0' && word[0] <= '9' {
		word = strings.Map(func(r rune) rune {
			if r >= '0' && r <= '9' {
				return '0'
			}
			return r
		}, word)
	}
	return max(linear.Hash(word), 1)
}

// shape is "Xx" for London, and "dddd" for 1984.
func shape(word string) uint32 {
	var h uint32
	last, run := rune(0), 0
	for _, r := range word {
		longest := 1
		switch {
		case unicode.IsUpper(r):
			r, longest = 'X', 2
		case unicode.IsLetter(r):
			r = 'x'
		case unicode.IsDigit(r):
			r, longest = 'd', 4
		}
		run++
		if r != last {
			last, run = r, 1
		}
		if run <= longest {
			h = linear.Join(h, uint32(r))
		}
	}
	return h
}
