package value

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/field"
)

// DateOptions settle what a text leaves open.
type DateOptions struct {
	Formats []string // in the manner of strptime. If there are any, nothing else is a date, except against Base.
	Order   string   // "dmy", "mdy" or "ymd", for 03/08/06; "" leaves it unread
	Base    string   // the day, or day and time, that "9 days ago" counts from; "" leaves it unread
}

// DateFinder finds the dates in running text. It is safe for many goroutines.
type DateFinder struct {
	locale  *Locale
	formats []dateFormat
	written bool // it reads the usual ways of writing a date too
	order   Clue
	base    moment
}

// FoundDate is a stretch of a text, in bytes, and its date in XML Schema's form, at the precision that it is written with.
type FoundDate struct {
	Start, End int
	Lexical    string
}

// KnowsMonths tells whether the locale has its own language's names of months, and not only the English ones.
func (l *Locale) KnowsMonths() bool { return len(lang.Months.In(l.language).All) > 0 }

// DateFinder checks the options and makes a finder.
func (l *Locale) DateFinder(options DateOptions) (*DateFinder, error) {
	f := &DateFinder{locale: l, written: len(options.Formats) == 0}
	base, err := l.As(field.Date, options.Base)
	if err != nil {
		return nil, fmt.Errorf("the base date: %w", err)
	}
	if base != "" {
		f.base, _ = parseXSD(base)
	}
	if base != "" && f.base.precision < toDay {
		return nil, fmt.Errorf("the base date %q has no day", options.Base)
	}
	for _, text := range options.Formats {
		format, err := parseDateFormat(text, base != "")
		if err != nil {
			return nil, err
		}
		f.formats = append(f.formats, format)
	}
	var short string
	switch options.Order {
	case "":
		return f, nil
	case "dmy":
		f.order, short = DayFirst, "%d/%m/%y"
	case "mdy":
		f.order, short = MonthFirst, "%m/%d/%y"
	case "ymd":
		short = "%y/%m/%d"
	default:
		return nil, fmt.Errorf("the order is %q, and must be dmy, mdy or ymd", options.Order)
	}
	for _, sign := range []string{"/", ".", "-"} {
		f.formats = append(f.formats, dateFormat(strings.ReplaceAll(short, "/", sign)))
	}
	return f, nil
}

// Find gives a text's dates in order. Of those that start at one place it takes the longest.
func (f *DateFinder) Find(text string) []FoundDate {
	var found []FoundDate
	for at := 0; at < len(text); {
		size := 0
		if text[at] > ' ' && startsApart(text[:at]) {
			var lexical string
			lexical, size = f.dateAt(text[at:])
			if size > 0 {
				found = append(found, FoundDate{at, at + size, lexical})
			}
		}
		if size == 0 {
			size = len(nextWord(text[at:]))
		}
		at += size
	}
	return found
}

func (f *DateFinder) dateAt(text string) (lexical string, size int) {
	for _, format := range f.formats {
		if r, rest, ok := f.match(format, text, reading{}); ok && len(text)-len(rest) > size {
			if m, ok := r.settle(f.base); ok {
				lexical, size = m.lexical(), len(text)-len(rest)
			}
		}
	}
	if size == 0 && f.written {
		lexical, size = f.locale.writtenDate(text, f.order)
	}
	if size == 0 && f.base.precision != 0 {
		return f.relativeDate(text)
	}
	return lexical, size
}

var (
	relative = lazy.Regexp(`^(?i:(?:the )?day (before yesterday|after tomorrow)|(yesterday|today|tomorrow)|` +
		`(\d{1,4}|an?|one) (minute|hour|day|week|month|year)s? ago)\b`)
	namedDays = map[string]int{"before yesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "after tomorrow": 2}
)

// relativeDate reads "yesterday" and "3 weeks ago", in English. The result is no more precise than its unit.
func (f *DateFinder) relativeDate(text string) (lexical string, size int) {
	found := relative().FindStringSubmatch(text)
	if found == nil {
		return "", 0
	}
	count, err := strconv.Atoi(found[3])
	if err != nil {
		count = 1
	}
	m := moment{Time: f.base.Time, precision: toDay}
	switch unit := strings.ToLower(found[4]); unit {
	case "":
		m.Time = m.AddDate(0, 0, namedDays[strings.ToLower(found[1]+found[2])])
	case "minute", "hour":
		if f.base.precision != toSecond { // the day depends on the hour
			return "", 0
		}
		if unit == "hour" {
			count *= 60
		}
		m.Time = m.Add(-time.Duration(count) * time.Minute)
	case "day":
		m.Time = m.AddDate(0, 0, -count)
	case "week":
		m.Time = m.AddDate(0, 0, -7*count)
	case "month":
		m.Time, m.precision = m.AddDate(0, -count, 1-m.Day()), toMonth
	case "year":
		m.Time, m.precision = m.AddDate(-count, 0, 0), toYear
	}
	if m.Year() < 1 {
		return "", 0
	}
	return m.lexical(), len(found[0])
}
