package reshape

import (
	"strings"
	"sync"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
)

// afterYear is what may follow the first four digits of a year or a season: 2011–12, 2011年, 2011 г.
var afterYear = lazy.Regexp(`^(\s?[–—/-]\s?(\d\d|\d{4}))?(\s?[年년]| г\.?| р\.?| r\.)?[*†]?$`)

// YearOf reads a text that is a year or a season, and nothing else.
func YearOf(text string) (year int, ok bool) {
	const digits, earliest, latest = 4, 1001, 2100
	if len(text) < digits {
		return 0, false
	}
	for _, digit := range []byte(text[:digits]) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		year = 10*year + int(digit-'0')
	}
	if year < earliest || year > latest {
		return 0, false
	}
	return year, len(text) == digits || afterYear().MatchString(text[digits:])
}

// monthNumbers gives the months' names in every language their numbers, from 1.
var monthNumbers = sync.OnceValue(func() *lang.Index[int] {
	numbers := map[string]int{}
	for _, line := range lang.Months.Any().Lines {
		for i, name := range line.Words {
			numbers[name] = i + 1
		}
	}
	return new(lang.NewIndex(numbers))
})

func monthOf(text string) (month int, ok bool) {
	const longest = 30
	if len(text) > longest {
		return 0, false
	}
	month = monthNumbers().FindLower(strings.TrimSuffix(text, "."))
	return month, month > 0
}

// headerWords are the words that the language files know from headers.
var headerWords = sync.OnceValue(func() *lang.Index[bool] {
	words := map[string]bool{}
	lists := []*lang.List{
		lang.TimeHeaders, lang.CountHeaders, lang.LengthHeaders, lang.SerialHeaders, lang.RateHeaders,
		lang.ClassHeaders, lang.PlaceHeaders, lang.NameHeaders, lang.PropertyHeaders,
	}
	for _, list := range lists {
		for _, word := range list.Any().All {
			words[word] = true
		}
	}
	return new(lang.NewIndex(words))
})

// IsHeaderWord tells whether a text is one word that often heads a column, such as Year or Population.
func IsHeaderWord(text string) bool {
	return headerWords().FindLower(strings.TrimRight(text, ".:"))
}

// hasWordOf tells whether any word of a text is in a list.
func hasWordOf(text string, list *lang.List) bool {
	for _, word := range header.Words(text) {
		if list.Any().Has(word) {
			return true
		}
	}
	return false
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
