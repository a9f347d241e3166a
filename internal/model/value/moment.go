package value

import (
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// precision is the smallest part that a date states.
type precision uint8

const (
	toYear precision = iota + 1
	toMonth
	toDay
	toSecond
)

var layouts = [...]string{toYear: "2006", toMonth: "2006-01", toDay: time.DateOnly, toSecond: "2006-01-02T15:04:05.999999999"}

// moment is a date as a calendar and a clock on the wall show it.
type moment struct {
	time.Time
	precision precision
	zone      string // "Z", "+01:00", or "" if it is unknown
}

func (m moment) lexical() string { return m.Format(layouts[m.precision]) + m.zone }

// parseXSD reads a year, a month, a day, or a day with its time, in XML Schema's form.
func parseXSD(text string) (moment, bool) {
	var m moment
	switch len(text) {
	case len(layouts[toYear]):
		m.precision = toYear
	case len(layouts[toMonth]):
		m.precision = toMonth
	case len(layouts[toDay]):
		m.precision = toDay
	default:
		day, rest, _ := strings.Cut(text, "T")
		clock, size := cutClock(rest)
		date, err := time.Parse(time.DateOnly, day)
		return clock.on(date), err == nil && size > 0 && size == len(rest)
	}
	var err error
	m.Time, err = time.Parse(layouts[m.precision], text)
	return m, err == nil && m.Year() > 0
}

// clock is a time of day.
type clock struct {
	hour, minute, second, nanosecond int
	zone                             string
}

func (c clock) on(day time.Time) moment {
	return moment{time.Date(day.Year(), day.Month(), day.Day(), c.hour, c.minute, c.second, c.nanosecond, time.UTC), toSecond, c.zone}
}

// setHalf turns a twelve-hour clock's hour into the day's, and tells whether there is such an hour.
func (c *clock) setHalf(afternoon bool) bool {
	valid := c.hour >= 1 && c.hour <= 12
	c.hour %= 12
	if afternoon {
		c.hour += 12
	}
	return valid
}

func nanoseconds(fraction string) int {
	n, _ := strconv.Atoi((fraction + "000000000")[:9])
	return n
}

var (
	clockPattern = lazy.Regexp(`^(\d\d?):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?(?: ?([AaPp])(?:\.[Mm]\.|[Mm]\b))?`)
	zonePattern  = lazy.Regexp(`^(?:(?: ?(?:UTC|GMT)| )?([-+−])(0\d|1[0-3]|14)(?::?([0-5]\d))?| ?(?:Z|UTC|GMT))\b`)
)

// cutClock reads the time that text starts with, and gives its length or 0.
func cutClock(text string) (clock, int) {
	m := clockPattern().FindStringSubmatch(text)
	if m == nil {
		return clock{}, 0
	}
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	c := clock{hour: number(m[1]), minute: number(m[2]), second: number(m[3]), nanosecond: nanoseconds(m[4])}
	size := len(m[0])
	if c.hour > 23 || m[5] != "" && !c.setHalf(strings.EqualFold(m[5], "p")) {
		return clock{}, 0
	}
	// 09:00-11:00 is two times, so a bare minus makes a zone only after seconds.
	if m[3] != "" || !strings.HasPrefix(strings.TrimPrefix(text[size:], " "), "-") {
		zone, length := cutZone(text[size:])
		c.zone = zone
		size += length
	}
	if size < len(text) && isDigit(text[size]) {
		return clock{}, 0
	}
	return c, size
}

// cutZone reads UTC or an offset from it. Other names, such as CST, mean different zones in different countries.
func cutZone(text string) (zone string, size int) {
	m := zonePattern().FindStringSubmatch(text)
	if m == nil {
		return "", 0
	}
	rest := text[len(m[0]):]
	switch {
	case len(rest) > 1 && strings.IndexByte("+-:", rest[0]) >= 0 && isDigit(rest[1]), m[2] == "14" && m[3] > "00":
		return "", 0 // an offset in another form, or the end of a range of times
	case m[1] == "":
		return "Z", len(m[0])
	}
	return strings.Replace(m[1], "−", "-", 1) + m[2] + ":" + (m[3] + "00")[:2], len(m[0])
}
