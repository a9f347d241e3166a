package value

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// EraYear reads "44 BC" and "AD 14" as a Year, and any other text as Text. As XML Schema 1.1 has a year 0, 44 BC is -0043.
func (l *Locale) EraYear(text string) Value {
	start := strings.IndexAny(text, "123456789")
	if start < 0 {
		return Value{}
	}
	digits, after := cutDigits(text[start:])
	if len(digits) > len("2001") {
		return Value{}
	}
	year, _ := strconv.Atoi(digits)
	era := strings.TrimSpace(text[:start] + after)
	switch {
	case lang.CommonEra.In(l.language).Has(era):
	case lang.BeforeEra.In(l.language).Has(era):
		year = 1 - year
	default:
		return Value{}
	}
	return Value{Kind: Year, Lexical: fmt.Sprintf("%.4d", year)}
}
