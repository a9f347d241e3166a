package value

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// dateFormat is a format in the manner of strptime.
type dateFormat string

var (
	shorthands = strings.NewReplacer("%%", "%%", "%F", "%Y-%m-%d", "%TZ", "%H:%M:%S%z", "%T", "%H:%M:%S", "%SZ", "%S%z",
		"%-", "%", "%e", "%d", "%b", "%B", "%a", "%A")
	numberRanges = map[byte]numberRange{
		'Y': {4, 1, 9999}, 'y': {2, 0, 99}, 'm': {2, 1, 12}, 'd': {2, 1, 31}, 'j': {3, 1, 366},
		'H': {2, 0, 23}, 'I': {2, 1, 12}, 'M': {2, 0, 59}, 'S': {2, 0, 59},
	}
)

// numberRange is what a directive for a number takes.
type numberRange struct{ width, least, most int }

func isNumberDirective(directive byte) bool { return numberRanges[directive].width > 0 }

const knownDirectives = "%Y %y %m %B %b %d %j %A %a %H %I %p %M %S %f %z %Z %F %T"

// ErrNoBase is the error of a format that is right only with a base date.
var ErrNoBase = errors.New("it needs a base date")

// parseDateFormat checks that a format gives a date, by itself or with a base date.
func parseDateFormat(text string, hasBase bool) (dateFormat, error) {
	format := shorthands.Replace(text)
	used := ""
	for _, rest, found := strings.Cut(format, "%"); found; _, rest, found = strings.Cut(rest[1:], "%") {
		if rest == "" || !isNumberDirective(rest[0]) && strings.IndexByte("BApfzZ%", rest[0]) < 0 {
			return "", fmt.Errorf("the format %q has an unknown directive; known are %s", text, knownDirectives)
		}
		used += rest[:1]
	}
	has := func(directives string) bool { return strings.ContainsAny(used, directives) }
	switch {
	case !has("YymBdjAHI"):
		return "", fmt.Errorf("the format %q has no part of a date; write one like %%d/%%m/%%Y", text)
	case has("I") && !has("p"):
		return "", fmt.Errorf("the format %q has %%I without %%p; %%H is the hour of the day", text)
	case has("d") && !has("mB"):
		return "", fmt.Errorf("the format %q has a day without a month; %%m is the month, and %%M the minute", text)
	case has("HI") && has("YymB") && !has("dj"):
		return "", fmt.Errorf("the format %q has a time without a day", text)
	case !has("Yy") && !hasBase:
		return "", fmt.Errorf("the format %q has no year, so %w", text, ErrNoBase)
	}
	return dateFormat(format), nil
}

// reading is what a format has taken from a text so far.
type reading struct {
	clock
	year, month, day, yearDay int
	weekday                   time.Weekday
	hasWeekday, hasClock      bool
	afterNumber               bool // a number came just before, so the next must have its full width
	half                      byte // 'a', 'p' or 0
}

// match reads text by a format, and gives the text that is left.
func (f *DateFinder) match(format dateFormat, text string, r reading) (reading, string, bool) {
	if format == "" {
		next, _ := utf8.DecodeRuneInString(text)
		return r, text, r.afterNumber && endsApart(text) || !r.afterNumber && !isSpaced(next)
	}
	want, size := utf8.DecodeRuneInString(string(format))
	if want == '%' && format[1] != '%' {
		if isNumberDirective(format[1]) {
			return f.matchNumber(format, text, r)
		}
		r.afterNumber = false
		size = f.readName(format[1], text, &r)
		if size == 0 {
			return r, "", false
		}
		return f.match(format[2:], text[size:], r)
	}
	r.afterNumber = false
	if unicode.IsSpace(want) {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		if rest == text {
			return r, "", false
		}
		return f.match(dateFormat(strings.TrimLeftFunc(string(format), unicode.IsSpace)), rest, r)
	}
	if want == '%' {
		size = 2
	}
	got, length := utf8.DecodeRuneInString(text)
	if length == 0 || unicode.ToLower(got) != unicode.ToLower(want) {
		return r, "", false
	}
	if want >= firstUnspaced && len(format) == size { // the next word follows 日 without a space
		return r, text[length:], true
	}
	return f.match(format[size:], text[length:], r)
}

func (f *DateFinder) matchNumber(format dateFormat, text string, r reading) (reading, string, bool) {
	directive, later := format[1], format[2:]
	limits := numberRanges[directive]
	digits, _ := cutDigits(text[:min(len(text), limits.width)])
	// Numbers that touch can be told apart only by their widths.
	touches := r.afterNumber || len(later) > 1 && later[0] == '%' && isNumberDirective(later[1])
	needsFullWidth := touches || strings.IndexByte("YyMS", directive) >= 0
	number, err := strconv.Atoi(digits)
	if err != nil || number < limits.least || number > limits.most || needsFullWidth && len(digits) < limits.width {
		return r, "", false
	}
	text = text[len(digits):]
	r.afterNumber = true
	switch directive {
	case 'Y':
		r.year = number
	case 'y':
		r.year = 1969 + (number+31)%100 // as in POSIX
	case 'm':
		r.month = number
	case 'd':
		r.day = number
	case 'j':
		r.yearDay = number
	case 'H', 'I':
		r.hour, r.hasClock = number, true
	case 'M':
		r.minute = number
	case 'S':
		r.second = number
		if after, ok := strings.CutPrefix(text, "."); ok && !strings.HasPrefix(string(later), ".") {
			if size := f.readName('f', after, &r); size > 0 {
				text = after[size:]
			}
		}
	}
	return f.match(later, text, r)
}

// readName reads what a directive that is no plain number stands for, and gives its length or 0.
func (f *DateFinder) readName(directive byte, text string, r *reading) (size int) {
	word := nextWord(text)
	lower, known := strings.ToLower(word), false
	switch directive {
	case 'B':
		r.month = int(f.locale.months[lower])
		known = r.month != 0
	case 'A':
		r.weekday, known = f.locale.weekdays[lower]
		if rest, ok := strings.CutPrefix(text[len(word):], "-"); ok { // segunda-feira
			if day, ok := f.locale.weekdays[lower+"-"+strings.ToLower(nextWord(rest))]; ok {
				r.weekday, known = day, true
				word += "-" + nextWord(rest)
			}
		}
		r.hasWeekday = true
	case 'p':
		if dotted := strings.ToLower(text[:min(len(text), len("a.m."))]); dotted == "a.m." || dotted == "p.m." {
			word, lower = dotted, dotted[:1]+"m"
		}
		known = lower == "am" || lower == "pm"
		if known {
			r.half = lower[0]
		}
	case 'f':
		known = word != "" && isDigit(word[0]) && len(word) <= 9
		if known {
			r.nanosecond = nanoseconds(word)
		}
	case 'z', 'Z':
		r.zone, size = cutZone(text)
		if size > 0 {
			return size
		}
		known = directive == 'Z' && len(word) >= 2 && len(word) <= 5 && lower != word
	}
	if !known {
		return 0
	}
	return len(word)
}

// settle makes a date of a reading, and takes from the base date the larger parts that it lacks.
func (r reading) settle(base moment) (moment, bool) {
	if r.half != 0 && !r.setHalf(r.half == 'p') {
		return moment{}, false
	}
	m := moment{precision: toDay}
	if r.year == 0 && r.month == 0 && r.yearDay == 0 { // a weekday or a time alone
		m.Time = base.Time
		if r.hasWeekday { // the nearest such day
			m.Time = m.AddDate(0, 0, int(r.weekday-base.Weekday()+10)%7-3)
		}
	} else {
		if r.year == 0 {
			r.year = base.Year()
		}
		m.Time = time.Date(r.year, time.Month(max(r.month, 1)), max(r.day, 1), 0, 0, 0, 0, time.UTC)
		switch {
		case r.day > 0:
		case r.yearDay > 0:
			m.Time = time.Date(r.year, time.January, r.yearDay, 0, 0, 0, 0, time.UTC)
		case r.month > 0:
			m.precision = toMonth
		default:
			m.precision = toYear
		}
		if m.Year() != r.year || r.day > 0 && m.Day() != r.day {
			return m, false
		}
	}
	if r.hasClock {
		m = r.on(m.Time)
	}
	return m, true
}
