package value

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// firstSolarYear is when Japan left the lunar calendar. An era's earlier days are not the Gregorian ones.
const firstSolarYear = 1873

// calendars are the other ways in which a language counts years.
type calendars struct {
	eras        []lang.Line // each key is an era's first year
	firstYear   *lang.Words
	first, last int // of the numbers that are likely years of another calendar
}

func calendarsOf(code string) calendars {
	c := calendars{eras: lang.Eras.In(code).Lines, firstYear: lang.FirstYear.In(code)}
	if bounds := lang.OtherCalendar.In(code).All; len(bounds) == 2 {
		c.first, _ = strconv.Atoi(bounds[0])
		c.last, _ = strconv.Atoi(bounds[1])
	}
	return c
}

func (c calendars) isOther(year int) bool { return year >= c.first && year <= c.last }

// IsOtherYear tells whether digits, if they are a year, are likely one of another calendar, as 1393 is in Persian.
func (l *Locale) IsOtherYear(digits string) bool {
	if l.calendars.last == 0 {
		return false
	}
	year, _ := strconv.Atoi(digits)
	return l.calendars.isOther(year)
}

// inOtherCalendar finds a date such as 1393/02/10. A month's name shows the Gregorian calendar, unless the year
// is in the far future: Thai has the same months under other years.
func (c calendars) inOtherCalendar(p dateParts) bool {
	const farFuture = 2100
	at := slices.Index(p.shape, 'Y')
	if at < 0 || !c.isOther(p.numbers[at]) {
		return false
	}
	return !slices.Contains(p.shape, 'M') || p.numbers[at] > farFuture
}

// withoutEra rewrites 昭和40年5月 and 1965年（昭和40年）5月 as 1965年5月. Any other text stays as it is.
func (c calendars) withoutEra(text string) string {
	for _, era := range c.eras {
		for _, name := range era.Words {
			before, after, found := strings.Cut(text, name)
			if !found {
				continue
			}
			digits, rest := cutDigits(after)
			if word := c.firstYear.PrefixOf(after); word != "" {
				digits, rest = "1", after[len(word):]
			}
			first, _ := strconv.Atoi(era.Key)
			number, _ := strconv.Atoi(digits)
			year := first + number - 1
			if number == 0 || year < firstSolarYear || lang.YearSigns.Any().PrefixOf(rest) == "" {
				return text
			}
			return withoutRepeatedYear(before+strconv.Itoa(year)+rest, strconv.Itoa(year))
		}
	}
	return text
}

// withoutRepeatedYear drops the bracket of 1965年（1965年）5月. Two years that differ stay, and make no date.
func withoutRepeatedYear(text, year string) string {
	open, end := strings.IndexAny(text, "(（"), strings.IndexAny(text, ")）")
	if open < 0 || end < open || !strings.HasPrefix(text, year) {
		return text
	}
	inner := strings.TrimLeft(text[open:end], "(（")
	sign, repeats := strings.CutPrefix(inner, year)
	if !repeats || sign != "" && !lang.YearSigns.Any().Has(sign) {
		return text
	}
	return text[:open] + strings.TrimLeft(text[end:], ")）")
}
