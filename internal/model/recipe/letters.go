package recipe

import "unicode/utf8"

// letters has a bit for each of the letters a to z that a text has in either case, and one for its digits.
// They rule out most comparisons before a text is folded.
type letters uint32

const (
	digitBit letters = 1 << (26 + iota)
	// unsteady marks a text whose letters folding may change: by a footnote mark, a combining accent,
	// or one of the two signs beyond ASCII whose lower case is within it.
	unsteady
)

var lettersByByte = func() (all [utf8.RuneSelf]letters) {
	for c := range all {
		switch small := c | ' '; {
		case c == '[':
			all[c] = unsteady
		case c >= '0' && c <= '9':
			all[c] = digitBit
		case small >= 'a' && small <= 'z':
			all[c] = 1 << (small - 'a')
		}
	}
	return all
}()

func lettersOf(text string) (found letters) {
	const firstAccent, lastAccent, dottedI, kelvin = '\u0300', '\u036f', '\u0130', '\u212a'
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			found |= lettersByByte[r]
		case r >= firstAccent && r <= lastAccent || r == dottedI || r == kelvin:
			found |= unsteady
		}
	}
	return found
}

// mayInclude tells whether a text may have all the letters of a folded one.
func (l letters) mayInclude(folded letters) bool { return l&unsteady != 0 || folded&^(l|unsteady) == 0 }

// spellings is a set of folded texts' letters. It may seem to have others too.
type spellings [16]uint64

func (s *spellings) add(folded letters) {
	word, bit := (folded &^ unsteady).place()
	s[word] |= bit
}

func (s *spellings) mayHave(l letters) bool {
	word, bit := l.place()
	return l&unsteady != 0 || s[word]&bit != 0
}

func (l letters) place() (word int, bit uint64) {
	const mixer = 2654435761
	tenBits := l * mixer >> 22
	return int(tenBits / 64), 1 << (tenBits % 64)
}
