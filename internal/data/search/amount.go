package search

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// language settles what a column's own evidence leaves open.
const language = "en"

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

// amountsOf reads the texts of one column.
func amountsOf(texts []string) []Amount {
	amounts := make([]Amount, len(texts))
	var rows [][]string
	var places []int
	plain := true
	for i, text := range texts {
		if amounts[i] = plainAmount(text); amounts[i].Scale != Date && mayBeAmount(text) {
			rows, places = append(rows, texts[i:i+1]), append(places, i)
			plain = plain && amounts[i].Scale == Number
		}
	}
	if plain {
		return amounts
	}
	table, err := doc.PlainTable([]string{""}, rows)
	if err != nil || len(table.Rows) != len(rows) {
		return amounts
	}
	for i, cell := range column.Read(&doc.Document{Language: language}, table)[0].Cells {
		if len(cell.Values) == 1 {
			if amount := parsedAmount(cell.Values[0].Parsed); amount.Scale != NoScale {
				amounts[places[i]] = amount
			}
		}
	}
	return amounts
}

// mayBeAmount spares the parser prose.
func mayBeAmount(text string) bool {
	const longest = 40
	return len(text) <= longest && strings.ContainsAny(text, "0123456789")
}

// plainAmount reads the forms of JSON and XML Schema.
func plainAmount(text string) Amount {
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
	if m := n / monthSize % monthSize; err != nil || m < 1 || m > 12 || n%monthSize > 31 {
		return Amount{}
	}
	return Amount{Date, float64(n)}
}

func parsedAmount(parsed value.Value) Amount {
	if slices.Contains([]value.Kind{value.Number, value.Year, value.Month, value.Date, value.Season, value.Ordinal}, parsed.Kind) {
		return plainAmount(parsed.Lexical)
	}
	return Amount{}
}

// Bound is one end of a range. A year is a bound for numbers and for dates.
type Bound struct {
	number      float64
	first, last float64 // the days that it covers
	isNumber    bool
	isDate      bool
}

// BoundOf reads a number or a date.
func BoundOf(text string) (Bound, bool) {
	amount := amountsOf([]string{text})[0]
	bound := Bound{number: amount.Size, isNumber: amount.Scale == Number}
	bound.first, bound.isDate = amount.date()
	switch bound.last = bound.first; {
	case math.Mod(bound.first, yearSize) == 0:
		bound.last += yearSize - 1
	case math.Mod(bound.first, monthSize) == 0:
		bound.last += monthSize - 1
	}
	return bound, amount.Scale != NoScale
}

func (a Amount) date() (float64, bool) {
	if a.Scale == Number {
		return a.Size * yearSize, a.Size >= 1000 && a.Size <= 9999 && a.Size == math.Trunc(a.Size)
	}
	return a.Size, a.Scale == Date
}

// Place tells whether an amount lies before the bound (-1), at it (0) or after it (1); false if they do not compare.
func (b Bound) Place(a Amount) (int, bool) {
	size, first, last, ok := a.Size, b.number, b.number, true
	if a.Scale != Number || !b.isNumber {
		size, ok = a.date()
		first, last, ok = b.first, b.last, ok && b.isDate
	}
	switch {
	case size < first:
		return -1, ok
	case size > last:
		return 1, ok
	}
	return 0, ok
}
