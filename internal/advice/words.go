package advice

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
)

var (
	aside = lazy.Regexp(`\([^()%]*\)|\[[^\[\]%]*\]`)
	// Signs are words, or "FG%" would be near "FG".
	signs = strings.NewReplacer("%", " % ", "#", " # ", "±", " ± ", "+", " + ")
)

// coreWords are a name's words in lower case, without what stands in brackets, numbers, and a unit at the end.
func coreWords(name string) []string {
	if strings.ContainsAny(name, "([") {
		if bare := aside().ReplaceAllString(name, " "); strings.TrimSpace(bare) != "" {
			name = bare
		}
	}
	words := strings.FieldsFunc(strings.ToLower(signs.Replace(name)), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.M) && !strings.ContainsRune("%#±+", r)
	})
	words = slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, "0123456789") == "" })
	if last := len(words) - 1; last > 0 && lang.HeaderUnits.Any().Has(words[last]) {
		words = words[:last]
		if last > 1 && words[last-1] == "in" {
			words = words[:last-1]
		}
	}
	return words
}

// stem joins words without their plural endings. Short ones stay whole: "GS" is not the plural of "G".
func stem(words []string) string {
	var key strings.Builder
	for _, word := range words {
		if len(word) > 3 {
			if root, ok := strings.CutSuffix(word, "ies"); ok {
				word = root + "y"
			} else if !strings.HasSuffix(word, "ss") {
				word = strings.TrimSuffix(word, "s")
			}
		}
		if len(word) > 4 { // "matche" from "matches"
			word = strings.TrimSuffix(word, "e")
		}
		key.WriteString(word)
	}
	return key.String()
}

// canSlip leaves out short names and those with digits or signs, where one character is the whole meaning.
func canSlip(letters string) bool {
	const shortest = 5
	isSign := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }
	return utf8.RuneCountInString(letters) >= shortest && !strings.ContainsFunc(letters, isSign)
}

// isSlip tells whether a name is a remembered one with a letter dropped, added or swapped, or, if it is long, replaced.
// Replacing one in a short name mostly gives another word: "March", "Match".
func isSlip(name, remembered string) bool {
	if !canSlip(name) || message.Slips(name, remembered) != 1 {
		return false
	}
	a, b := []rune(name), []rune(remembered)
	slices.Sort(a)
	slices.Sort(b)
	return len(a) != len(b) || len(a) >= 7 || slices.Equal(a, b)
}
