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
	bounds, isInteger := integerRanges[name]
	if !isInteger {
		return true
	}
	n, err := strconv.ParseInt(text, 10, 64) // past its range, n is the nearest limit
	return bareDatatype(text) == XSD+"integer" && n >= bounds[0] && n <= bounds[1] && (err == nil || name != "long")
}

func isDecimal(text string) bool {
	whole, fraction, _ := strings.Cut(unsigned(text), ".")
	return span(whole, isDigit) == len(whole) && span(fraction, isDigit) == len(fraction) && len(whole)+len(fraction) > 0
}

// integerRanges has the least and the greatest value of each type of whole number.
var integerRanges = map[string][2]int64{
	"integer":            {math.MinInt64, math.MaxInt64},
	"long":               {math.MinInt64, math.MaxInt64},
	"nonNegativeInteger": {0, math.MaxInt64},
	"positiveInteger":    {1, math.MaxInt64},
	"nonPositiveInteger": {math.MinInt64, 0},
	"negativeInteger":    {math.MinInt64, -1},
	"int":                {math.MinInt32, math.MaxInt32},
	"short":              {math.MinInt16, math.MaxInt16},
	"byte":               {math.MinInt8, math.MaxInt8},
	"unsignedInt":        {0, math.MaxUint32},
	"unsignedShort":      {0, math.MaxUint16},
	"unsignedByte":       {0, math.MaxUint8},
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
