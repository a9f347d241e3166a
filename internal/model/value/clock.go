package value

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
)

// duration reads m:ss and h:mm:ss, with any fraction of a second. After a plus sign it is a gap.
func duration(text string) Value {
	if !strings.Contains(text, ":") {
		return Value{}
	}
	text = strings.TrimPrefix(strings.TrimPrefix(text, "+"), " ")
	clock, fraction, hasFraction := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	parts := strings.Count(clock, ":") + 1
	digits, rest := cutDigits(fraction)
	if parts < 2 || parts > 3 || hasFraction && (digits == "" || rest != "") {
		return Value{}
	}
	seconds := 0
	for i := range parts {
		var part string
		part, clock, _ = strings.Cut(clock, ":")
		number, err := strconv.Atoi(part)
		if err != nil || !isDigit(part[0]) || len(part) > 4 || i > 0 && (len(part) != 2 || number > 59) {
			return Value{}
		}
		seconds = seconds*60 + number
	}
	lexical := strconv.Itoa(seconds)
	if hasFraction {
		lexical += "." + fraction
	}
	return Value{Kind: Duration, Lexical: lexical}
}

// dottedDuration reads the 3.47,15 of Nordic results. Without the fraction it could be a decimal or a date.
func dottedDuration(text string) Value {
	if !strings.Contains(text, ".") || !strings.Contains(text, ",") || strings.Contains(text, ":") {
		return Value{}
	}
	return duration(strings.ReplaceAll(text, ".", ":"))
}

// primedDuration reads the 4h 12' 33" of cycling. Without the hours it could be feet and inches.
func primedDuration(text string) Value {
	if !strings.Contains(text, "h") || !primes.FoundIn(text) {
		return Value{}
	}
	return duration(primesAsColons.Replace(text))
}

var primes = charset.Of("'′’")

var primesAsColons = strings.NewReplacer(" ", "", "h", ":", "''", "", `"`, "", "″", "", "”", "", "'", ":", "′", ":", "’", ":")

// twelveHour reads 7:30 pm.
func twelveHour(text string) Value {
	const noon = 12
	hours, rest := cutDigits(text)
	if !strings.HasPrefix(rest, ":") {
		return Value{}
	}
	minutes, rest := cutDigits(rest[1:])
	half := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(rest), ".", ""))
	hour, _ := strconv.Atoi(hours)
	if half != "am" && half != "pm" || hour < 1 || hour > noon || len(minutes) != 2 || minutes > "59" {
		return Value{}
	}
	hour %= noon
	if half == "pm" {
		hour += noon
	}
	return Value{Kind: Clock, Lexical: fmt.Sprintf("%02d:%s:00", hour, minutes)}
}

// ZonedClock reads a time of day before the name of a zone, and gives the rest of the text from that name on, or "".
func ZonedClock(text string) (parsed Value, zone string) {
	const lastHour = 23
	if !lang.TimeZones.Any().FoundIn(text) {
		return Value{}, ""
	}
	m := clockPattern().FindStringSubmatch(text)
	if m == nil || m[4] != "" {
		return Value{}, ""
	}
	zone, isApart := strings.CutPrefix(text[len(m[0]):], " ")
	name := strings.TrimPrefix(zone, "(")
	name = name[:len(name)-len(strings.TrimLeftFunc(name, unicode.IsUpper))]
	if !isApart || !lang.TimeZones.Any().Has(name) {
		return Value{}, ""
	}
	hour, _ := strconv.Atoi(m[1])
	c := clock{hour: hour}
	switch {
	case hour > lastHour, m[5] != "" && !c.setHalf(strings.EqualFold(m[5], "p")):
		return Value{}, ""
	case m[5] == "" && len(m[1]) == 1: // 8:00 ET may be in the evening
		return Value{}, ""
	}
	return Value{Kind: Clock, Lexical: fmt.Sprintf("%02d:%s:%s", c.hour, m[2], cmp.Or(m[3], "00"))}, zone
}
