package recipe

import "unicode/utf8"

// letters has a bit for each of the letters a to z that a text has in either case, and one for its digits.
// They rule out most comparisons before a text is folded.
type letters uint32

// anyLetters is of a text whose letters folding may change: one beyond ASCII, or with a footnote mark.
const anyLetters = ^letters(0)

var lettersByByte = func() (all [256]letters) {
	const digitBit = 1 << 26
	for c := range all {
		switch small := c | ' '; {
		case c >= utf8.RuneSelf || c == '[':
			all[c] = anyLetters
		case c >= '0' && c <= '9':
			all[c] = digitBit
		case small >= 'a' && small <= 'z':
			all[c] = 1 << (small - 'a')
		}
	}
	return all
}()

func lettersOf(text string) (found letters) {
	for i := range len(text) {
		found |= lettersByByte[text[i]]
	}
	return found
}

func (l letters) include(others letters) bool { return l&others == others }
