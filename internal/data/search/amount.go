package search

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/value"
)

// Scale is what an amount can be compared with.
type Scale uint8

// The scales. Stores hold these numbers.
const (
	NoScale Scale = iota
	Number
	Date // its size is YYYYMMDD, with zeros for what it lacks
)

// Amount is a value that ranges apply to.
type Amount struct {
	Scale Scale
	Size  float64
}

const yearSize, monthSize = 10000, 100

// PlainAmount reads the forms of JSON and XML Schema.
func PlainAmount(text string) Amount {
	if date := isoDate(text); date.Scale == Date {
		return date
	}
	if text != "" && strings.Trim(text, "0123456789+-.eE") == "" {
		if size, err := strconv.ParseFloat(text, 64); err == nil {
			return Amount{Number, size}
		}
	}
	return Amount{}
}

// isoDate reads a month or a day, and passes over a time after it.
func isoDate(text string) Amount {
	const month, day = len("2006-01"), len("2006-01-02")
	if len(text) > day+3 && (text[day] == 'T' || text[day] == ' ') && text[day+3] == ':' {
		text = text[:day]
	}
	if len(text) == month {
		text += "-00"
	}
	if len(text) != day || text[4] != '-' || text[month] != '-' {
		return Amount{}
	}
	n, err := strconv.ParseUint(text[:4]+text[5:month]+text[month+1:], 10, 32)
	monthNumber, dayNumber := n/monthSize%monthSize, n%monthSize
	if err != nil || monthNumber < 1 || monthNumber > 12 || dayNumber > 31 {
		return Amount{}
	}
	return Amount{Date, float64(n)}
}

func parsedAmount(parsed value.Value) Amount {
	switch parsed.Kind {
	case value.Number, value.Code, value.Ordinal, value.Year, value.Season, value.Month, value.Date:
		return PlainAmount(parsed.Lexical)
	default:
		return Amount{}
	}
}

// Bound is one end of a range. A year is a bound for numbers and for dates.
type Bound struct {
	number      float64
	first, last float64 // the days that it covers
	isNumber    bool
	isDate      bool
}

// parse reads a text as a spreadsheet's cell that has no neighbours.
func (l Locale) parse(text string) value.Value {
	locale := value.LocaleOf(l.Language)
	style := locale.Style
	style.Mark = cmp.Or(l.Style.Mark, style.Mark)
	style.Order = cmp.Or(l.Style.Order, style.Order)
	return locale.Parse(text, style)
}

// Bounds reads the ends of a range, and gives nil for one that is "". As in a column, 30/09/1995 tells how to read 01/09/1995.
func (l Locale) Bounds(from, to string) (low, high *Bound, ok bool) {
	var clues value.Tally
	for _, text := range []string{from, to} {
		clues.Clues[l.parse(text).Clue]++
	}
	l.Style.Order = cmp.Or(clues.Order(value.NoClue), l.Style.Order)
	low, high = l.bound(from), l.bound(to)
	return low, high, from+to != "" && (low != nil || from == "") && (high != nil || to == "")
}

// IsAfter tells whether a range from this bound to another would run backwards.
func (b Bound) IsAfter(other Bound) bool {
	if b.isNumber && other.isNumber {
		return b.number > other.number
	}
	return b.isDate && other.isDate && b.first > other.last
}

// bound is nil for a text that is no number or date.
func (l Locale) bound(text string) *Bound {
	amount := cmp.Or(isoDate(text), parsedAmount(l.parse(text)), PlainAmount(text))
	if amount.Scale == NoScale {
		return nil
	}
	bound := Bound{number: amount.Size, isNumber: amount.Scale == Number}
	bound.first, bound.isDate = amount.date()
	bound.last = bound.first
	switch {
	case math.Mod(bound.first, yearSize) == 0:
		bound.last += yearSize - 1
	case math.Mod(bound.first, monthSize) == 0:
		bound.last += monthSize - 1
	}
	return &bound
}

func (a Amount) date() (float64, bool) {
	if a.Scale == Number {
		mayBeYear := a.Size >= 1000 && a.Size <= 9999 && a.Size == math.Trunc(a.Size)
		return a.Size * yearSize, mayBeYear
	}
	return a.Size, a.Scale == Date
}

// Place tells whether an amount lies before the bound (-1), at it (0) or after it (1); false if they do not compare.
func (b Bound) Place(a Amount) (int, bool) {
	if a.Scale == Number && b.isNumber {
		return cmp.Compare(a.Size, b.number), true
	}
	day, isDate := a.date()
	nearest := min(max(day, b.first), b.last)
	return cmp.Compare(day, nearest), isDate && b.isDate
}
