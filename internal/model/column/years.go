package column

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file reads the years that only a column of times can vouch for.

// findEraYears reads "44 BC", "AD 14" and their spans. A bare number that counts down from a year BC may be one too, and is text.
func (c *Column) findEraYears(locale *value.Locale) {
	if !c.isAbout(timeWords) && !c.holdsYearsBC(locale) {
		return
	}
	lastBC := 0 // the year of the value above, if it is or may be BC
	for i := range c.values {
		v := &c.values[i]
		switch {
		case v.Parsed.Kind == value.Text:
			v.Parsed = locale.EraYears(v.Core)
			if v.Parsed.Kind != value.Text {
				year, _ := strconv.Atoi(v.Parsed.Lexical[strings.IndexByte(v.Parsed.Lexical, '/')+1:]) // of a span, its end
				lastBC = max(1-year, 0)
			}
		case v.Parsed.Bare && lastBC > 0:
			year, _ := strconv.Atoi(v.Parsed.Lexical)
			if year > lastBC {
				lastBC = 0
			} else {
				v.Parsed, lastBC = value.Value{}, year
			}
		}
	}
}

// holdsYearsBC tells whether so many values are like "9000 BC" that they need no header. "AD 1" may be a model's name.
func (c *Column) holdsYearsBC(locale *value.Locale) bool {
	const sample, fewest = 8, 2
	if c.isAbout(nameWords | codeWords | idWords) {
		return false
	}
	years := 0
	for i := range c.values[:min(len(c.values), sample)] {
		v := &c.values[i]
		if _, word := v.cutLastWord(); word != "" && lang.BeforeEra.Any().Has(word) {
			years += count.If(locale.EraYears(v.Core).Kind != value.Text)
		}
	}
	return years >= fewest
}

// findCenturies reads 02-Sep-67, if every such date of the column is within a year of one that a title or heading names.
func (c *Column) findCenturies(p *doc.Document, table *doc.Table, locale *value.Locale) {
	if !c.isAbout(timeWords) || !slices.ContainsFunc(c.values, hasShortYear) {
		return
	}
	named := yearsIn(append([]string{p.Title, table.Title}, table.Section.Path...))
	dates := map[int]value.Value{}
	for i, v := range c.values {
		if !hasShortYear(v) {
			continue
		}
		cut := len(v.Core) - len("67")
		year := nearYear(v.Core[cut:], named)
		if year == 0 {
			return
		}
		dates[i] = locale.Parse(v.Core[:cut]+strconv.Itoa(year), c.style)
	}
	for i, date := range dates {
		if date.Kind == value.Date {
			c.values[i].Parsed = date
		}
	}
}

// hasShortYear finds a time that is a day, a month's name and two digits.
func hasShortYear(v Value) bool {
	if v.Parsed.Kind != value.Period {
		return false
	}
	words := header.Words(v.Core)
	isShaped := len(words) == 3 && len(words[0]) <= 2 && strings.ContainsFunc(words[1], unicode.IsLetter) && len(words[2]) == 2
	return isShaped && charset.Digits.Fills(words[0]+words[2]) && strings.HasSuffix(v.Core, words[2])
}

func yearsIn(texts []string) []int {
	var years []int
	for _, word := range header.Words(strings.Join(texts, " ")) {
		year, err := strconv.Atoi(word)
		if err == nil && isRecentYear(word) {
			years = append(years, year)
		}
	}
	return years
}

// nearYear is the only year that ends in two digits and is within one of a named year, or 0.
func nearYear(digits string, named []int) int {
	short, _ := strconv.Atoi(digits)
	found := 0
	for _, anchor := range named {
		for year := anchor - 1; year <= anchor+1; year++ {
			if year%100 != short {
				continue
			}
			if found != 0 && found != year {
				return 0
			}
			found = year
		}
	}
	return found
}
