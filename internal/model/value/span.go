package value

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

// leapYear has every day that a date without a year can name.
const leapYear = 2000

// calendarDay is a date whose unknown parts are 0.
type calendarDay struct{ year, month, day int }

// Ends gives the lexical forms of the start and the end of a Span or Season. An open end is "".
func (v Value) Ends() (start, end string) {
	if v.Kind == Season {
		first, _ := strconv.Atoi(v.Lexical)
		return v.Lexical, strconv.Itoa(first + 1)
	}
	start, end, _ = strings.Cut(v.Lexical, "/")
	return start, end
}

// period reads a time that is no single date: a day without a year, or two times with a dash between them.
func (p dateParts) period(text string) Value {
	dashes := strings.Count(p.signs, "-")
	switch {
	case strings.Contains(p.signs, "/") || dashes > 1:
	case dashes == 1:
		if lexical := p.span(text); lexical != "" {
			return Value{Kind: Span, Lexical: lexical}
		}
	default:
		only := p.calendarDay(0, len(p.shape))
		if lexical := only.lexical(); lexical != "" && only.year == 0 {
			return Value{Kind: Day, Lexical: lexical}
		}
	}
	return Value{Kind: Period}
}

// span gives "start/end", or "" if either is in doubt.
func (p dateParts) span(text string) string {
	start, end := p.calendarDay(0, p.dash), p.calendarDay(p.dash, len(p.shape))
	switch {
	case start == calendarDay{}:
		return ""
	case p.dash == len(p.shape) && start.year > 0 && start.lexical() != "":
		return start.lexical() + "/"
	case string(p.shape) == "Yn" && p.dash == 1:
		end = calendarDay{year: p.shortEndYear(text)}
	case start.year == 0: // "4–5 March 1961" and "March 4–5" name what both ends share only once
		start.year = end.year
		start.month = cmp.Or(start.month, end.month)
		end.month = cmp.Or(end.month, start.month)
	}
	first, last := start.lexical(), end.lexical()
	if first == "" || last == "" || (start.year == 0) != (end.year == 0) {
		return ""
	}
	passesNewYear := start.year == 0 && start.month > end.month
	if first > last && !passesNewYear {
		return ""
	}
	return first + "/" + last
}

// shortEndYear is 1950 for 1947–50, and 0 where the two digits may be a month.
func (p dateParts) shortEndYear(text string) int {
	const century, longestOverCentury = 100, 30
	first, short := p.numbers[0], p.numbers[1]
	if !p.padded || p.marked || short <= 12 && strings.Contains(text, "-") {
		return 0
	}
	length := (short - first%century + century) % century
	if short < first%century && length > longestOverCentury {
		return 0
	}
	return first + length
}

// calendarDay reads some of the parts. It is empty if they are in no known order.
func (p dateParts) calendarDay(from, to int) (d calendarDay) {
	shape := string(p.shape[from:to])
	if p.marksDay { // 7月18日 has a number for the month's name
		shape = strings.Replace(shape, "nn", "Mn", 1)
	}
	if p.marked && shape == "Yn" { // 2018年7月
		shape = "YM"
	}
	switch shape {
	case "YM":
		if !p.marked { // "1961 March – April" names its year once
			return d
		}
	case "Y", "M", "n", "MY", "nY", "nM", "Mn", "nMY", "MnY", "YMn":
	default:
		return d
	}
	for i, part := range shape {
		switch number := p.numbers[from+i]; {
		case number == 0:
			return calendarDay{}
		case part == 'Y':
			d.year = number
		case part == 'M':
			d.month = number
		default:
			d.day = number
		}
	}
	return d
}

// lexical is an xsd:date, gYearMonth, gYear or gMonthDay, or "" if the parts make none.
func (d calendarDay) lexical() string {
	switch {
	case d.day > 0 && d.year > 0:
		return day(d.year, d.month, d.day, NoClue).Lexical
	case d.day > 0 && hasDay(leapYear, d.month, d.day):
		return "--" + twoDigits(d.month) + "-" + twoDigits(d.day)
	case d.year == 0:
		return ""
	case d.month > 0:
		return month(d.year, d.month).Lexical
	}
	return strconv.Itoa(d.year)
}

// InYear makes a date of a day. It is false unless the year is one, and has that day.
func (v Value) InYear(year string) (date Value, ok bool) {
	lexical := year + strings.TrimPrefix(v.Lexical, "-")
	_, err := time.Parse(time.DateOnly, lexical)
	return Value{Kind: Date, Lexical: lexical}, err == nil
}
