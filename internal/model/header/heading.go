package header

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// RowLink names the dbp: property from a page to rows whose headings name no relation.
const RowLink = "row"

// HasName tells whether a text has something to name a dbp: property after.
func HasName(text string) bool {
	isLetterOrDigit := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return strings.ContainsFunc(text, isLetterOrDigit) || OwnName(text) != ""
}

// SectionName is the name of a section's own dbp: property, as far as its heading alone tells.
func SectionName(heading, language string) string {
	if heading == Lead || IsValue(heading, language) {
		return RowLink
	}
	return OwnName(heading)
}

// IsValue tells whether a heading is a time, a letter of the alphabet or a well-known place. Such a heading says
// which rows stand below it, and not what they are to the page.
func IsValue(heading, language string) bool {
	language, _, _ = strings.Cut(language, "-")
	return isLetters(heading) || isTime(heading, language) || lang.PlaceHeadings.In(language).HasLower(heading)
}

// isLetters finds "A" and "A–F". One Chinese or Korean sign is a word.
func isLetters(heading string) bool {
	const longest = len("Ա – Ֆ")
	if len(heading) > longest {
		return false
	}
	for word := range strings.FieldsFuncSeq(heading, isSeparator) {
		letter, size := utf8.DecodeRuneInString(word)
		if size < len(word) || unicode.In(letter, unicode.Han, unicode.Hangul) {
			return false
		}
	}
	return true
}

// isTime finds "1920", "1920s", "1990–present", "19th century" and "March 2001", and a month alone.
func isTime(heading, language string) bool {
	months := lang.Months.In(language)
	if !strings.ContainsFunc(heading, unicode.IsDigit) {
		return months.HasLower(heading)
	}
	words := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return isSeparator(r) || unicode.IsDigit(r) })
	return !slices.ContainsFunc(words, func(word string) bool {
		return !months.Has(word) && !lang.TimeHeadings.In(language).Has(word)
	})
}
