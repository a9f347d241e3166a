package sheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

type numberKind uint8

const (
	plainNumber numberKind = iota
	percentage
	padded // with zeros, as a postal code is
	date
	clock    // a time of day
	duration // whose hours go past 24
)

// numberFormat is what a cell's format says that its number means. How many decimals it shows does not matter.
type numberFormat struct {
	kind     numberKind
	pattern  string // of a padded number
	fraction bool   // of a second
}

// styles turns a workbook's numbers into text.
type styles struct {
	custom   map[int]numberFormat // by the format's number
	formats  []int                // the format of each style
	from1904 bool
}

func builtinFormat(id int) numberFormat {
	within := func(from, to int) bool { return from <= id && id <= to }
	switch {
	case within(9, 10) || within(67, 68):
		return numberFormat{kind: percentage}
	case id == 46 || id == 79:
		return numberFormat{kind: duration}
	case within(18, 21) || within(32, 33) || within(45, 47):
		return numberFormat{kind: clock, fraction: id == 47}
	case within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81): // East Asian and Thai ones too
		return numberFormat{kind: date}
	}
	return numberFormat{}
}

// decoration is the parts of a format that stand for themselves, or set a colour, a locale or a condition.
var decoration = lazy.Regexp(`"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]`)

func (s *styles) define(id int, code string) {
	elapsed := false
	bare := decoration().ReplaceAllStringFunc(strings.ToLower(code), func(part string) string {
		if part == `\-` || part == `\ ` || part == `"-"` {
			return part[1:2]
		}
		elapsed = elapsed || part[0] == '[' && len(part) > 2 && strings.Trim(part, "[hms]") == ""
		return ""
	})
	bare, _, _ = strings.Cut(bare, ";")
	format := numberFormat{fraction: strings.Contains(bare, ".0")}
	switch {
	case elapsed:
		format.kind = duration
	case strings.ContainsAny(bare, "hs") && !strings.ContainsAny(bare, "yd"):
		format.kind = clock
	case strings.ContainsAny(bare, "ymd"):
		format.kind = date
	case strings.Contains(bare, "%"):
		format.kind = percentage
	case strings.HasPrefix(bare, "00") && strings.Trim(bare, "0- ") == "":
		format.kind, format.pattern = padded, strings.TrimSpace(bare)
	}
	if s.custom == nil {
		s.custom = map[int]numberFormat{}
	}
	s.custom[id] = format
}

func (s *styles) text(number float64, style int) string {
	var format numberFormat
	if style >= 0 && style < len(s.formats) {
		var custom bool
		if format, custom = s.custom[s.formats[style]]; !custom {
			format = builtinFormat(s.formats[style])
		}
	}
	const lastDay = 2_957_004 // of the year 9999, from either epoch
	switch {
	case format.kind == percentage:
		return decimal(number*100) + "%"
	case format.kind == padded && number >= 0 && number < 1e15 && number == math.Trunc(number):
		return pad(decimal(number), format.pattern)
	case format.kind == duration && math.Abs(number) < lastDay, format.kind >= date && number >= 0 && number < lastDay:
		return s.moment(number, format)
	}
	return decimal(number)
}

// decimal rounds away what binary fractions add past 15 digits. A whole number that is exact keeps all of its digits.
func decimal(number float64) string {
	size := math.Abs(number)
	if size < 1<<53 && number == math.Trunc(number) {
		return strconv.FormatInt(int64(number), 10)
	}
	if size < 1e-15 || size >= 1e21 {
		return strconv.FormatFloat(number, 'G', 15, 64)
	}
	if text := strconv.FormatFloat(number, 'f', -1, 64); len(text) <= 16 && size < 1e15 {
		return text
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'e', 14, 64), 64) // which reads what it wrote
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// pad writes digits over the pattern's zeros, from the right.
func pad(digits, pattern string) string {
	text := []byte(pattern)
	for i := len(text) - 1; i >= 0 && digits != ""; i-- {
		if text[i] == '0' {
			text[i], digits = digits[len(digits)-1], digits[:len(digits)-1]
		}
	}
	return digits + string(text)
}

// moment writes a number of days as a date, a time or a duration.
func (s *styles) moment(days float64, format numberFormat) string {
	const day = 86_400_000
	step := 1000.0
	if format.fraction {
		step = 1
	}
	millis := int64(math.Round(math.Abs(days)*day/step) * step)
	if format.kind == duration || millis < day && (format.kind == clock || !s.from1904) {
		text := fmt.Sprintf("%02d:%s", millis/3_600_000, time.UnixMilli(millis).UTC().Format("04:05.999"))
		if days < 0 {
			return "-" + text
		}
		return text
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if s.from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if millis < 60*day { // Excel counts a 29 February 1900
		millis += day
	}
	return isoDate(time.UnixMilli(epoch.UnixMilli() + millis).UTC())
}

func isoDate(moment time.Time) string {
	if hour, minute, second := moment.Clock(); hour+minute+second+moment.Nanosecond() == 0 {
		return moment.Format(time.DateOnly)
	}
	return moment.Format("2006-01-02T15:04:05.999")
}

func boolean(truth bool) string {
	if truth {
		return "TRUE"
	}
	return "FALSE"
}
