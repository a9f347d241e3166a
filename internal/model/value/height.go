package value

import (
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
)

// The feet that a person's height can have.
const fewestFeet, mostFeet = 4, 7

// height reads a person's height in shorthand: 6'2" under any length, and 6-2, 6'2 or 1m88 under a height.
// The same primes write minutes and seconds, so the header must speak for it.
func (l *Locale) height(text string, style Style) Value {
	first, rest := cutDigits(text)
	at := charset.Digits.Index(rest)
	if len(first) != 1 || at < 0 {
		return Value{}
	}
	second, ending := cutDigits(rest[at:])
	between, ending := strings.TrimSpace(rest[:at]), strings.TrimSpace(ending)
	if style.Height && between == "m" && len(second) == 2 && ending == "" {
		return Value{Kind: Number, Lexical: first + "." + second, Unit: UnitNamed("metre")}
	}
	hasPrime := between == "'" || between == "′" || between == "’"
	hasPrimes := hasPrime && ending != "" && strings.Trim(ending, `"″”'′’`) == ""
	isShort := ending == "" && (hasPrime || between == "-" || between == "–" || l.unit(between, style) == UnitNamed("foot"))
	isHeight := hasPrimes && style.Metres || isShort && style.Height
	if !isHeight {
		return Value{}
	}
	const inchesPerFoot = 12
	feet, _ := strconv.Atoi(first)
	inches, _ := strconv.Atoi(second)
	if feet < fewestFeet || feet > mostFeet || inches >= inchesPerFoot {
		return Value{}
	}
	return Value{Kind: Number, Lexical: strconv.Itoa(feet*inchesPerFoot + inches), Unit: UnitNamed("inch")}
}
