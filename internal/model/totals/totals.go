// Package totals finds the rows that sum up others, in a page's table and at the foot of a spreadsheet.
package totals

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// NearEnd is how many rows from the end a plain "Total votes" counts as a total. Further up it is one measure among others.
const NearEnd = 4

// Label is a cell with words, in a row that may be a total.
type Label struct {
	Text      string
	Strong    bool // it is bold, or a header cell
	Leads     bool // it is its row's first
	StandsOut bool // its row looks unlike the others
	Late      bool // its row is near the end of its table or group
}

// NamesTotal tells whether the label makes its row a total. The vaguer its words, the more must speak for it.
func (l Label) NamesTotal() bool {
	const longest, mostPlainWords = 80, 6
	if len(l.Text) > longest || !l.StandsOut && !l.Leads && !l.Strong {
		return false
	}
	text, _, _ := strings.Cut(l.Text, " (")
	words := header.Words(text)
	if len(words) == 1 {
		return l.isTotalAlone(words[0])
	}
	if len(words) > mostPlainWords && !l.StandsOut && !l.Strong { // "Total expenditure on health as a share of GDP" is a measure
		return false
	}
	for i, word := range words {
		isTotal, atEdge := IsWord(word), i == 0 || i == len(words)-1
		if l.StandsOut && (isTotal || atEdge && isSummary(word)) {
			return true
		}
		if !isTotal || !l.Leads {
			continue
		}
		opens := i == 0 && !lang.WeakTotals.Any().Has(word)
		isSubtotal := len(words) == 2 && lang.BeforeTotal.Any().Has(words[0])
		if opens || isSubtotal || l.Late && !isName(text) {
			return true
		}
	}
	return len(words) == 2 && l.Leads && l.Late && value.IsFigure(words[0]) && lang.Seasons.Any().Has(words[1])
}

func (l Label) isTotalAlone(word string) bool {
	switch {
	case IsWord(word):
		return l.StandsOut || l.Leads || l.Strong
	case isSummary(word):
		return l.StandsOut || l.Leads && l.Late
	}
	return (l.StandsOut || l.Leads) && endsInIdeographicSum(word)
}

// IsWord tells whether a word, in lower case, means "total" in some language.
func IsWord(word string) bool { return lang.Totals.Any().Has(word) }

func isSummary(word string) bool { return lang.Summaries.Any().Has(word) }

// isName tells "Total Athletic" from "Total votes" and "Total Province".
func isName(text string) bool {
	words := strings.Fields(text)
	last := words[len(words)-1]
	first, _ := utf8.DecodeRuneInString(last)
	word := strings.ToLower(strings.TrimRight(last, ":"))
	return unicode.IsUpper(first) && !IsWord(word) && !lang.RegionHeaders.Any().Has(word)
}

// endsInIdeographicSum finds labels like 日本通算, in scripts that put no spaces between words.
func endsInIdeographicSum(word string) bool {
	runes := []rune(word)
	return len(runes) > 2 && IsWord(string(runes[len(runes)-2:]))
}
