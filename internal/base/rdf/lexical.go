package rdf

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// ValidLanguage is stricter than Turtle's grammar: no language has a tag like "english".
func ValidLanguage(tag string) bool {
	first, _, more := strings.Cut(tag, "-")
	return isLanguageTag(tag) && (len(first) == 2 || len(first) == 3 || more && (first == "x" || first == "i"))
}

// WellTyped tells whether text is a value of a datatype. It knows XSD's numbers, booleans, dates and times, and lets
// any other datatype pass.
func WellTyped(text string, datatype IRI) bool {
	name, ok := strings.CutPrefix(string(datatype), string(XSD))
	if !ok {
		return datatype != RDF+"langString"
	}
	switch name {
	case "string":
		return true
	case "boolean":
		return text == "true" || text == "false" || text == "0" || text == "1"
	case "decimal":
		return isDecimal(text)
	case "double", "float":
		return isDecimal(text) || bareDatatype(text) == XSD+"double" || text == "NaN" || unsigned(text) == "INF"
	case "date", "dateTime", "time", "gYear", "gYearMonth":
		return isTime(text, name)
	case "unsignedLong":
		_, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), 10, 64)
		return err == nil
	}
	least, most, isInteger := integerRange(name)
	if !isInteger {
		return true
	}
	n, err := strconv.ParseInt(text, 10, 64) // past its range, n is the nearest limit
	return bareDatatype(text) == XSD+"integer" && n >= least && n <= most && (err == nil || name != "long")
}

func isDecimal(text string) bool {
	whole, fraction, _ := strings.Cut(unsigned(text), ".")
	return span(whole, isDigit) == len(whole) && span(fraction, isDigit) == len(fraction) && len(whole)+len(fraction) > 0
}

func integerRange(name string) (least, most int64, ok bool) {
	switch name {
	case "integer", "long":
		return math.MinInt64, math.MaxInt64, true
	case "nonNegativeInteger":
		return 0, math.MaxInt64, true
	case "positiveInteger":
		return 1, math.MaxInt64, true
	case "nonPositiveInteger":
		return math.MinInt64, 0, true
	case "negativeInteger":
		return math.MinInt64, -1, true
	case "int":
		return math.MinInt32, math.MaxInt32, true
	case "short":
		return math.MinInt16, math.MaxInt16, true
	case "byte":
		return math.MinInt8, math.MaxInt8, true
	case "unsignedInt":
		return 0, math.MaxUint32, true
	case "unsignedShort":
		return 0, math.MaxUint16, true
	case "unsignedByte":
		return 0, math.MaxUint8, true
	}
	return 0, 0, false
}

var clockAndZone = lazy.Regexp(`^(T(([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?|24:00:00(\.0+)?))?(Z|[+-]((0\d|1[0-3]):[0-5]\d|14:00))?$`)

func isTime(text, datatype string) bool {
	rest, ok := "T"+text, true
	switch datatype {
	case "gYear":
		rest, ok = cutDate(text, "2006")
	case "gYearMonth":
		rest, ok = cutDate(text, "2006-01")
	case "date", "dateTime":
		rest, ok = cutDate(text, time.DateOnly)
	}
	wantsClock := datatype == "time" || datatype == "dateTime"
	return ok && wantsClock == strings.HasPrefix(rest, "T") && (rest == "" || clockAndZone().MatchString(rest))
}

// cutDate takes a date from the start of text. The last four digits of a year are enough to tell a leap year.
func cutDate(text, layout string) (rest string, ok bool) {
	text = strings.TrimPrefix(text, "-")
	from := span(text, isDigit) - len("2006")
	if from < 0 || from > 0 && text[0] == '0' || len(text) < from+len(layout) {
		return "", false
	}
	_, err := time.Parse(layout, text[from:from+len(layout)])
	return text[from+len(layout):], err == nil
}
