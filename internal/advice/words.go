package advice

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
)

var (
	aside = regexp.MustCompile(`\([^()%]*\)|\[[^\[\]%]*\]`)
	// Signs are words, or "FG%" would be near "FG".
	signs = strings.NewReplacer("%", " % ", "#", " # ", "±", " ± ", "+", " + ")
	// Most one-letter symbols are left out: in "Home W" and "Home L" they are no watts and litres.
	unitSymbols = strings.Fields("m mm cm km ft mi m2 m² km2 km² ha kg lb lbs min sec mph kw mw hp cc usd eur gbp")
)

// coreWords are a name's words in lower case, without what stands in brackets, numbers, and a unit at the end.
func coreWords(name string) []string {
	if strings.ContainsAny(name, "([") {
		if bare := aside.ReplaceAllString(name, " "); strings.TrimSpace(bare) != "" {
			name = bare
		}
	}
	words := strings.FieldsFunc(strings.ToLower(signs.Replace(name)), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.M) && !strings.ContainsRune("%#±+", r)
	})
	words = slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, "0123456789") == "" })
	if last := len(words) - 1; last > 0 && slices.Contains(unitSymbols, words[last]) {
		if words = words[:last]; last > 1 && words[last-1] == "in" {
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
	return utf8.RuneCountInString(letters) >= 5 && !strings.ContainsFunc(letters, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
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
