// Package message words counts, commands and hints for people to read.
package message

import (
	"strings"
	"unicode"
)

// Printable makes text safe for one line of a terminal, log or comment: control characters become spaces.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}
