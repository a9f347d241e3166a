package value

import (
	"strings"

	"github.com/shopspring/decimal"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

var (
	exponent  = lazy.Regexp(`^[-+]?\d+([.,]\d+)?[eE][-+]\d{1,3}$`) // with its sign, as 2E3 may be a code
	timeOfDay = lazy.Regexp(`^(.{6,}?)(?:T|,? +)(\d{1,2}:\d\d.*)$`)
)

// exported reads what programs write into spreadsheets: 1.5E-07, and a day with its time.
func (l *Locale) exported(text string, style Style) Value {
	if strings.ContainsAny(text, "eE") && exponent().MatchString(text) {
		return Value{Kind: Number, Lexical: decimal.RequireFromString(strings.Replace(text, ",", ".", 1)).String()}
	}
	if !strings.Contains(text, ":") {
		return Value{}
	}
	parts := timeOfDay().FindStringSubmatch(text)
	if parts == nil {
		return Value{}
	}
	day := l.date(parts[1], style)
	if day.Kind != Date {
		return Value{Kind: Period, Clue: day.Clue}
	}
	for _, joint := range []string{"T", " "} {
		if moment, err := l.asDate(day.Lexical+joint+parts[2], NoClue); err == nil && strings.Contains(moment, "T") {
			return Value{Kind: Date, Lexical: moment, Clue: day.Clue}
		}
	}
	return Value{}
}
