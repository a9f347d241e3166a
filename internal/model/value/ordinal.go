package value

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// ordinal reads places: 3rd, 3º, #3, 第3位, and the ties =3, 3= and T3.
func (l *Locale) ordinal(text string, style Style) Value {
	rest, numbered := strings.CutPrefix(text, "#")
	rest = strings.TrimPrefix(rest, lang.BeforeOrdinal.Any().PrefixOf(rest))
	rest, tie := cutTie(rest)
	digits, ending := cutDigits(rest)
	if digits == "" || digits[0] == '0' {
		return Value{}
	}
	ending = strings.TrimPrefix(ending, ".")
	isPlace := IsOrdinalEnding(ending, l.language) || lang.OrdinalSigns.Any().Has(ending)
	if ending == "" { // T34 is also a tank
		isPlace = numbered || tie == "=" || tie == "T" && style.Ranks
	}
	if !isPlace {
		return Value{}
	}
	return Value{Kind: Ordinal, Lexical: digits, Tied: tie != ""}
}

// cutTie takes the sign of a shared place from either end.
func cutTie(text string) (rest, sign string) {
	for _, sign := range [...]string{"=", "T"} {
		if rest, ok := strings.CutPrefix(text, sign); ok {
			return strings.TrimLeft(rest, " -–"), sign
		}
		if rest, ok := strings.CutSuffix(text, sign); ok {
			return strings.TrimRight(rest, " -–"), sign
		}
	}
	return text, ""
}

// IsOrdinalEnding tells whether some letters, which may be raised, make a place of the number before them.
func IsOrdinalEnding(letters, language string) bool {
	isEnglish := strings.HasPrefix(language, lang.English)
	return lang.OrdinalEndings.Any().Has(letters) || !isEnglish && lang.OrdinalLetters.Any().Has(letters)
}

// HasOwnOrdinalEnding tells whether an Ordinal is beyond doubt. "49er" is none in English, and 3° may be an angle.
func (l *Locale) HasOwnOrdinalEnding(text string) bool {
	text = strings.TrimPrefix(text, lang.BeforeOrdinal.Any().PrefixOf(text))
	ending := strings.TrimLeft(text, "0123456789.")
	isOwn := lang.OrdinalEndings.In(l.language).Has(ending) || lang.OrdinalEndings.In(lang.English).Has(ending)
	return isOwn || ending != "°" && lang.OrdinalSigns.In(l.language).Has(ending)
}
