package value

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// vulgarFractions are the fractions of one character that a decimal holds exactly.
var vulgarFractions = map[rune]string{
	'½': ".5", '¼': ".25", '¾': ".75", '⅛': ".125", '⅜': ".375", '⅝': ".625", '⅞': ".875",
}

// LoneFraction reads "½" as a Number, and any other text as Text. By itself it may as well be a semi-final.
func LoneFraction(text string) Value {
	sign, size := utf8.DecodeRuneInString(text)
	decimals := vulgarFractions[sign]
	if decimals == "" || size < len(text) {
		return Value{}
	}
	return Value{Kind: Number, Lexical: "0" + decimals}
}

// EndsInFraction finds "7½".
func EndsInFraction(text string) bool {
	sign, _ := utf8.DecodeLastRuneInString(text)
	return sign >= utf8.RuneSelf && vulgarFractions[sign] != ""
}

// cutFraction reads the fraction after a whole number, "½" or " 1⁄2", as ".5". It gives "" if there is none,
// and for a third, which has no exact decimal.
func cutFraction(text string) (decimals, rest string) {
	rest, isSpaced := strings.CutPrefix(text, " ")
	sign, size := utf8.DecodeRuneInString(rest)
	if size > 1 {
		return vulgarFractions[sign], rest[size:]
	}
	above, rest := cutDigits(rest)
	bar, size := utf8.DecodeRuneInString(rest)
	if !isSpaced || bar != '⁄' && bar != '/' {
		return "", text
	}
	below, rest := cutDigits(rest[size:])
	numerator, _ := strconv.Atoi(above)
	denominator, _ := strconv.Atoi(below)
	finest := 64
	if bar == '/' { // "3 5/8" may as well be a round and its date
		finest = 4
	}
	isHalved := denominator&(denominator-1) == 0
	if numerator%2 == 0 || numerator >= denominator || denominator > finest || !isHalved {
		return "", text
	}
	return strings.TrimPrefix(strconv.FormatFloat(float64(numerator)/float64(denominator), 'f', -1, 64), "0"), rest
}
