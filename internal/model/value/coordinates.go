package value

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// hemisphere is a place in a language's line of them.
type hemisphere int

const (
	north hemisphere = iota
	south
	east
	west
)

// angleSigns follow degrees, minutes and seconds.
var angleSigns = [...]string{"°º", "′'’", `″"”′'`}

// LatLong gives the degrees of a Position. One that the text does not state is "".
func (v Value) LatLong() (latitude, longitude string) {
	latitude, longitude, _ = strings.Cut(v.Lexical, "/")
	return latitude, longitude
}

// position reads 26°12′S 121°30′W and 52.85°N 13.23°E, or one half of them.
func (l *Locale) position(text string) Value {
	if !strings.ContainsAny(text, angleSigns[0]) {
		return Value{}
	}
	var latitude, longitude string
	for rest := strings.ToLower(text); rest != ""; {
		degrees, after, ok := cutAngle(rest)
		side, after, hasSide := l.cutHemisphere(after)
		switch {
		case !ok || !hasSide:
			return Value{}
		case side <= south && latitude == "" && degrees <= 90:
			latitude = signedDegrees(degrees, side)
		case side >= east && longitude == "" && degrees <= 180:
			longitude = signedDegrees(degrees, side)
		default:
			return Value{}
		}
		rest = strings.TrimLeft(after, " ,;")
	}
	return Value{Kind: Position, Lexical: latitude + "/" + longitude}
}

// cutAngle reads degrees, with any minutes and seconds.
func cutAngle(text string) (degrees float64, rest string, ok bool) {
	const parts = 60.0
	rest = text
	for i, signs := range angleSigns {
		after := strings.TrimLeft(rest, "0123456789.,")
		digits := rest[:len(rest)-len(after)]
		if digits == "" {
			break
		}
		number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
		after = strings.TrimLeft(after, " ")
		rest = strings.TrimLeft(after, signs)
		if err != nil || rest == after || i > 0 && number > parts {
			return 0, text, false
		}
		degrees += number / math.Pow(parts, float64(i))
		rest = strings.TrimLeft(rest, " ")
	}
	return degrees, rest, rest != text
}

// cutHemisphere prefers the language's own letters, as O is east in German and west in French.
func (l *Locale) cutHemisphere(text string) (side hemisphere, rest string, ok bool) {
	for _, code := range []string{l.language, lang.English} {
		for _, line := range lang.Hemispheres.In(code).Lines {
			at := slices.IndexFunc(line.Words, func(word string) bool { return strings.HasPrefix(text, word) })
			if at >= 0 {
				return hemisphere(at), text[len(line.Words[at]):], true
			}
		}
	}
	return 0, text, false
}

func signedDegrees(degrees float64, side hemisphere) string {
	const precision = 1e6 // about ten centimetres
	degrees = math.Round(degrees*precision) / precision
	if degrees > 0 && (side == south || side == west) {
		degrees = -degrees
	}
	return strconv.FormatFloat(degrees, 'f', -1, 64)
}
