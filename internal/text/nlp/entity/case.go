package entity

import (
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// StartsName tells whether a name could start with a token.
func StartsName(t *text.Token) bool {
	return text.IsCapitalized(t.Text) || t.Tag == text.CD
}

// IsInTitleCase tells whether words start and end as a name does, with only small words between.
func IsInTitleCase(words []text.Token) bool {
	last := &words[len(words)-1]
	if !StartsName(&words[0]) || !StartsName(last) && last.Tag != text.CloseBracket && last.Lower != "!" && last.Lower != "?" {
		return false
	}
	capitals := 0
	for i := range words {
		if t := &words[i]; text.IsCapitalized(t.Text) {
			capitals++
		} else if len(t.Text) > len("from") && t.Tag != text.CD {
			return false
		}
	}
	return capitals > 0
}

// HasCapital is true of "iPod" too.
func HasCapital(t text.Token) bool { return strings.ContainsFunc(t.Text, unicode.IsUpper) }

// IsCalendarWord is true of months and weekdays, which have capitals and are no names.
func IsCalendarWord(t *text.Token) bool {
	switch t.Lower {
	case "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
		"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday":
		return true
	}
	return false
}
