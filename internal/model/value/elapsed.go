package value

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// elapsedParts are in the order of an xsd:duration, each with its letter.
var elapsedParts = [...]struct {
	letter string
	words  *lang.List
}{{"Y", lang.YearWords}, {"M", lang.MonthWords}, {"D", lang.DayWords}}

// elapsed reads "6 years" and "59 years, 150 days". Years and months have no fixed length, so they are no units.
func (l *Locale) elapsed(text string) Value {
	lexical, parts, mayBeDate := "", 0, false
	for _, part := range elapsedParts {
		digits, rest := cutDigits(text)
		rest, isSpaced := strings.CutPrefix(rest, " ")
		if digits == "" || !isSpaced {
			break
		}
		word := rest[:wordLength(rest)]
		if part.words.In(l.language).Has(word) {
			lexical += digits + part.letter
			parts++
			mayBeDate = l.fillers[word] || len(digits) >= len("1000") // "476 год" is a year, and so is "1990 anno"
			text = withoutConjunction(strings.TrimLeft(rest[len(word):], ", "))
		}
	}
	if text != "" || parts == 0 || parts == 1 && mayBeDate {
		return Value{}
	}
	return Value{Kind: Elapsed, Lexical: "P" + lexical}
}

func withoutConjunction(text string) string {
	word, rest, _ := strings.Cut(text, " ")
	if rest != "" && (lang.Conjunctions.Any().Has(word) || lang.CellConjunctions.Any().Has(word)) {
		return rest
	}
	return text
}
