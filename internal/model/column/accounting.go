package column

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/value"
)

// readNegative reads a spreadsheet's (300.25) or 300.25- as a negative number, until settleNegatives says otherwise.
func (r cellReader) readNegative(whole string) (Value, bool) {
	signed := value.Unbracket(whole)
	parsed := r.locale.Parse(signed, r.column.style)
	isAmount := parsed.Kind == value.Number && (parsed.Unit == nil || parsed.Unit.Dimension == value.Currency)
	return Value{Whole: whole, Core: signed, Parsed: parsed, bracketed: true}, isAmount
}

// isPlainlyMoney tells whether a negative is one even in a column that has no other numbers.
func (v *Value) isPlainlyMoney() bool {
	hasBothMarks := strings.Contains(v.Whole, ",") && strings.Contains(v.Whole, ".")
	whole, cents, _ := strings.Cut(v.Parsed.Lexical, ".")
	hasCents := len(cents) == 2 && (len(whole) > len("-9") || !strings.Contains(v.Whole, "("))
	return v.Parsed.Unit != nil || hasBothMarks || hasCents
}

// settleNegatives makes text of them again where brackets may mean something else: a doubtful year, a footnote's
// number, or a column of standard errors.
func (c *Column) settleNegatives(own value.Tally) {
	if own.Bracketed == 0 {
		return
	}
	others := own.Numbers - own.Bracketed
	mayBeYears := own.Years > 0 && own.Years == others && own.Remote == own.Bracketed || c.isNamed(timeWords)
	if own.IsNumeric() && (own.Money > 0 || others > 0 && !mayBeYears && !c.isAbout(codeWords|serialWords)) {
		return
	}
	for i := range c.values {
		if v := &c.values[i]; v.bracketed {
			*v = Value{Whole: v.Whole, Core: v.Whole}
		}
	}
}
