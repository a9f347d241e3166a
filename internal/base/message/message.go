// Package message words counts, commands and hints for people to read.
package message

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
)

// Printable makes text safe for one line of a terminal, log or comment: control characters become spaces.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		isPlain := r >= ' ' && r <= '~'
		if !isPlain && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}

// Number writes a count with thousands separators.
func Number(n int) string { return humanize.Comma(int64(n)) }

// Count writes a count with its noun: "1 table", "21,400 cells".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Percent writes a share in whole per cents, rounded down so that 100% means all, and 0% none.
func Percent(part, whole int) string {
	if part > 0 && 100*part < whole {
		return "<1%"
	}
	return fmt.Sprintf("%d%%", 100*part/max(whole, 1))
}

// Shorten cuts text to a number of characters, and marks the cut.
func Shorten(text string, most int) string {
	count := 0
	for at := range text {
		if count == most {
			return text[:at] + "…"
		}
		count++
	}
	return text
}

// Command writes words as a command line that a POSIX shell reads back as those words.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if word == "" || strings.ContainsFunc(word, needsQuotes) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func needsQuotes(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("-_./:=@,+", r)
}
