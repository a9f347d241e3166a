package value

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/charset"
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
var angleSigns = [...]string{"°º度도", "′'’分분", `″"”′'秒초`}

var degreeSigns = charset.Of(angleSigns[0])

// LatLong gives the degrees of a Position. One that the text does not state is "".
func (v Value) LatLong() (latitude, longitude string) {
	latitude, longitude, _ = strings.Cut(v.Lexical, "/")
	return latitude, longitude
}

// position reads 26°12′S 121°30′W and 52.85°N 13.23°E, or one half of them.
func (l *Locale) position(text string) Value {
	if !degreeSigns.FoundIn(text) {
		return Value{}
	}
	own := positionIn(text, l.language)
	if l.language == lang.English {
		return own
	}
	// Both halves are in one language, as O is east in German and west in French, and N is south in Vietnamese.
	switch english := positionIn(text, lang.English); {
	case own.Kind == Text:
		return english
	case english.Kind == Text || english == own:
		return own
	}
	return Value{}
}

func positionIn(text, language string) Value {
	var latitude, longitude string
	for rest := strings.ToLower(text); rest != ""; {
		degrees, side, after, ok := cutHalf(rest, language)
		switch {
		case !ok:
			return Value{}
		case side <= south && latitude == "" && degrees <= 90:
			latitude = signedDegrees(degrees, side)
		case side >= east && longitude == "" && degrees <= 180:
			longitude = signedDegrees(degrees, side)
		default:
			return Value{}
		}
		rest = strings.TrimLeft(after, " ,;、\n")
	}
	return Value{Kind: Position, Lexical: latitude + "/" + longitude}
}

// cutHalf reads a latitude or a longitude. In scripts that count degrees with a word, the hemisphere comes first: 北緯35度.
func cutHalf(text, language string) (degrees float64, side hemisphere, rest string, ok bool) {
	if text[0] >= utf8.RuneSelf {
		side, rest, hasSide := cutHemisphere(text, language)
		degrees, rest, hasAngle := cutAngle(strings.TrimLeft(rest, " "))
		return degrees, side, rest, hasSide && hasAngle
	}
	degrees, rest, hasAngle := cutAngle(text)
	side, rest, hasSide := cutHemisphere(rest, language)
	return degrees, side, rest, hasSide && hasAngle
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

func cutHemisphere(text, language string) (side hemisphere, rest string, ok bool) {
	for _, line := range lang.Hemispheres.In(language).Lines {
		at := slices.IndexFunc(line.Words, func(word string) bool { return strings.HasPrefix(text, word) })
		if at >= 0 {
			return hemisphere(at), text[len(line.Words[at]):], true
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
