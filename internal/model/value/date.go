package value

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// dateParts is a text as a row of numbers and month names.
type dateParts struct {
	shape    []byte // a letter a part: Y for four digits, n for one or two, M for a month's name
	numbers  []int
	signs    string // the dashes, slashes and dots between them
	dash     int    // how many parts stand before the last dash
	marksDay bool   // it has 日 or 일
	marked   bool   // it has 年 or 년, so the order is year, month, day
	worded   bool   // it has other words, like a weekday or "de"
	padded   bool   // its last number has two digits
}

// date reads a date at the precision that it is written with.
func (l *Locale) date(text string, style Style) Value {
	text = l.calendars.withoutEra(text)
	p, ok := l.splitDate(text, dateParts{shape: make([]byte, 0, 8), numbers: make([]int, 0, 8)})
	if !ok || l.calendars.inOtherCalendar(p) {
		return Value{}
	}
	n := p.numbers
	ranged := strings.Contains(p.signs, "-")
	switch string(p.shape) {
	case "Y":
		if ranged {
			return p.period(text)
		}
		if p.marked || hasYearEnding(text) {
			return Value{Kind: Year, Lexical: strconv.Itoa(n[0])}
		}
	case "MY", "YM":
		if !ranged || p.signs == "-" && !strings.ContainsAny(text, "–— ") { // Jul-2018
			return month(n[strings.IndexByte(string(p.shape), 'Y')], n[strings.IndexByte(string(p.shape), 'M')])
		}
		return p.period(text)
	case "nMY", "MnY", "YMn", "YnM":
		if ranged && p.signs != "--" {
			return p.period(text)
		}
		at := func(part byte) int { return n[strings.IndexByte(string(p.shape), part)] }
		return day(at('Y'), at('M'), at('n'), NoClue)
	case "Ynn":
		if p.marked && ranged {
			return p.period(text)
		}
		if p.marked || p.isNumeric() {
			return day(n[0], n[1], n[2], NoClue)
		}
	case "nnY":
		if p.isNumeric() {
			return numericDay(n[0], n[1], n[2], style)
		}
	case "Yn", "YY":
		return p.years(text)
	default:
		if p.marked || p.marksDay && len(n) > 1 || strings.Contains(string(p.shape), "M") {
			return p.period(text)
		}
	}
	return Value{}
}

// hasYearEnding finds the "г." of "1945 г.".
func hasYearEnding(text string) bool {
	return slices.ContainsFunc(lang.YearEndings.Any().All, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

func (l *Locale) splitDate(text string, p dateParts) (dateParts, bool) {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isDigit(text[0]):
			digits, _ := cutDigits(text)
			number, _ := strconv.Atoi(digits)
			size = len(digits)
			switch {
			case size == 4 && number >= 1000:
				p = p.with('Y', number)
			case size <= 2:
				p = p.with('n', number)
			default:
				return p, false
			}
			p.padded = size == 2
		case isWordRune(r):
			size = wordLength(text)
			word := l.dateWords.FindLower(text[:size])
			followsLastDash := size == len(text) && p.dash > 0 && p.dash == len(p.shape)
			if month, length := l.numberedMonth(text[:size], text[size:]); month > 0 {
				p = p.with('M', int(month))
				size += length
			} else if word.month > 0 {
				p = p.with('M', int(word.month))
			} else if !word.isAllowed && (!word.isOpenEnd || !followsLastDash) {
				return p, false
			}
			p.marked = p.marked || word.marksYear
			p.marksDay = p.marksDay || word.marksDay
			p.worded = true
		case r == ',' || r == '°' || unicode.IsSpace(r):
		case strings.ContainsRune(dashes+"~〜～", r):
			p.signs += "-"
			p.dash = len(p.shape)
		case r == '/' || r == '.':
			p.signs += string(r)
		default:
			return p, false
		}
		text = text[size:]
	}
	return p, true
}

// numberedMonth reads the number after a word that is a month's name only with it, as in Vietnamese "tháng 3".
func (l *Locale) numberedMonth(word, after string) (month time.Month, length int) {
	if !l.hasNumberedMonths || !strings.HasPrefix(after, " ") {
		return 0, 0
	}
	digits, _ := cutDigits(after[1:])
	if digits == "" {
		return 0, 0
	}
	return l.dateWords.FindLower(word + " " + strings.TrimPrefix(digits, "0")).month, len(" ") + len(digits)
}

// with takes no pointer, which would move every date's parts to the heap.
func (p dateParts) with(letter byte, number int) dateParts {
	p.shape = append(p.shape, letter)
	p.numbers = append(p.numbers, number)
	return p
}

// isNumeric tells whether three numbers are joined as a date is, by one sign.
func (p dateParts) isNumeric() bool {
	return !p.worded && (p.signs == "--" || p.signs == "//" || p.signs == ".." || p.signs == "...")
}

// years reads 2018年7月, or two years. 2011-12 is a season, never a month.
func (p dateParts) years(text string) Value {
	first, second := p.numbers[0], p.numbers[1]
	switch {
	case p.marked && p.signs == "" && second <= 12:
		return month(first, second)
	case p.dash == len(p.shape): // 2011年12月 - 現在
		return p.period(text)
	case p.signs != "-" && p.signs != "/":
		return Value{}
	case second == first+1 || p.padded && second == (first+1)%100:
		return Value{Kind: Season, Lexical: strconv.Itoa(first)}
	}
	return p.period(text)
}

func month(year, month int) Value {
	if month < 1 || month > 12 {
		return Value{}
	}
	return Value{Kind: Month, Lexical: strconv.Itoa(year) + "-" + twoDigits(month)}
}

func day(year, month, day int, clue Clue) Value {
	if !hasDay(year, month, day) {
		return Value{}
	}
	return Value{Kind: Date, Lexical: strconv.Itoa(year) + "-" + twoDigits(month) + "-" + twoDigits(day), Clue: clue}
}

func hasDay(year, month, day int) bool {
	_, inMonth, onDay := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Date()
	return int(inMonth) == month && onDay == day
}

func twoDigits(number int) string {
	return string([]byte{'0' + byte(number/10), '0' + byte(number%10)})
}

func numericDay(first, second, year int, style Style) Value {
	switch {
	case first > 12:
		return day(year, second, first, DayFirst)
	case second > 12:
		return day(year, first, second, MonthFirst)
	case first == second:
		return day(year, first, second, NoClue)
	case style.Order == DayFirst:
		return day(year, second, first, EitherOrder)
	case style.Order == MonthFirst:
		return day(year, first, second, EitherOrder)
	}
	return Value{Kind: Period, Clue: EitherOrder}
}
