package value

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
)

// quantity reads a number with its sign, scale word, and unit, currency or per cent sign.
func (l *Locale) quantity(text string, style Style) Value {
	if text == "±0" {
		return Value{Kind: Number, Lexical: "0"}
	}
	rest, sign := cutSign(text)
	if sign == "+" || strings.HasPrefix(text, "−") { // a dash before a space may be a bullet
		rest = strings.TrimPrefix(rest, " ")
	}
	var v Value
	rest, v.Percent = strings.CutPrefix(rest, "%") // as Turkish writes it
	if v.Percent && !l.hasPercentFirst {
		return Value{}
	}
	if at := charset.Digits.Index(rest); at > 0 && rest[:at] != "." && rest[:at] != "," {
		symbol := minusSigns.TrimRight(rest[:at])
		v.Unit = l.unit(strings.TrimSpace(symbol), style)
		if v.Unit == nil || v.Unit.Dimension != Currency {
			return Value{}
		}
		rest = rest[len(symbol):]
		if sign == "" {
			rest, sign = cutSign(rest)
		}
	}
	n, rest, ok := cutNumeral(rest, style.Mark)
	if !ok {
		return Value{}
	}
	v.Kind, v.Lexical, v.Clue = Number, n.lexical, n.clue
	v.Bare = n.bare && len(n.lexical) == len(text)
	if n.padded {
		if !v.Bare {
			return Value{}
		}
		v.Kind, v.Lexical = Code, decimal.RequireFromString(n.lexical).String()
	}
	if after, ok := strings.CutPrefix(rest, ","); ok && strings.IndexAny(after, "-–—") == 0 { // 5,– € has no cents
		rest = strings.TrimLeft(after, "-–—")
	}
	if rest != "" && (rest != "." || !n.bare) && !l.readSuffix(&v, rest, style) { // "3." numbers a row
		return Value{}
	}
	if sign == "-" && strings.Trim(v.Lexical, "0.") != "" {
		v.Lexical = "-" + v.Lexical
	}
	return v
}

var minusSigns = charset.Of("-−–")

func cutSign(text string) (rest, sign string) {
	r, size := utf8.DecodeRuneInString(text)
	switch r {
	case '-', '−', '–', '－':
		return text[size:], "-"
	case '+':
		return text[size:], "+"
	}
	return text, ""
}

// readSuffix applies what follows the digits, and tells whether all of it was understood.
func (l *Locale) readSuffix(v *Value, suffix string, style Style) bool {
	if continuesFigure(suffix) {
		return false
	}
	attached := suffix[0] != ' '
	suffix = strings.TrimSpace(suffix)
	if suffix == "%" || suffix == "％" || suffix == "٪" {
		v.Percent = true
		return v.Unit == nil
	}
	isOrdinal := attached && suffix == "st" // and no weight in stone
	unit := l.unit(suffix, style)
	if unit != nil && v.Unit == nil && utf8.RuneCountInString(suffix) > 1 && !isOrdinal {
		v.Unit = unit // before the scale words, since 千克 is no thousand of anything
		return true
	}
	if rest := l.applyScale(v, suffix, style); len(rest) < len(suffix) {
		if rest == "" {
			return true
		}
		suffix = withoutAfterScale(rest)
		unit, attached = l.unit(suffix, style), false
	}
	switch {
	case isOrdinal:
		return false
	case lang.Counters.Any().Has(suffix):
		return v.Unit == nil
	case v.Unit != nil: // $5 USD, $5 U.S.
		return unit == v.Unit || l.unit(suffix+"$", style) == v.Unit
	case unit == nil:
		return l.readCompound(v, suffix, style)
	case attached && len(suffix) == 1 && unicode.IsLetter(rune(suffix[0])):
		// 1990s, 4K and 2t are no measures.
		if suffix != "m" || !style.Metres {
			return false
		}
	}
	v.Unit = unit
	return true
}

// withoutAfterScale drops the "de" of "3 millions de dollars", and the "d'" of "d'euros".
func withoutAfterScale(text string) string {
	for _, word := range lang.AfterScale.Any().All {
		rest, found := strings.CutPrefix(text, word)
		isElided := wordLength(word) < len(word)
		if found && (isElided || strings.HasPrefix(rest, " ")) {
			return strings.TrimPrefix(rest, " ")
		}
	}
	return text
}

// firstIdeograph is where the characters start that are a scale word each: 万, 억.
const firstIdeograph = '一'

var moneyScales = map[string]int32{"k": 3, "K": 3, "m": 6, "M": 6, "B": 9}

// continuesFigure finds the rest of a score, date or time, which spares it the search for a unit.
func continuesFigure(suffix string) bool {
	sign, size := utf8.DecodeRuneInString(suffix)
	return (sign == '–' || sign == '-' || sign == ':') && size < len(suffix) && isDigit(suffix[size])
}

// applyScale multiplies by the scale words that text starts with, and returns what follows them.
func (l *Locale) applyScale(v *Value, text string, style Style) string {
	power, rest := l.cutScale(text)
	if v.Unit != nil && moneyScales[text] > 0 { // £5m
		power, rest = moneyScales[text], ""
	}
	if currency, ok := strings.CutPrefix(text, "M"); ok && (currency == "€" || currency == "$") {
		power, rest = 6, currency
	}
	if power == 0 {
		return text
	}
	sum := decimal.RequireFromString(v.Lexical).Shift(power)
	// 1億2000万 goes on with smaller parts.
	first, _ := utf8.DecodeRuneInString(text)
	for first >= firstIdeograph && rest != "" && isDigit(rest[0]) {
		n, after, ok := cutNumeral(rest, style.Mark)
		smaller, after := l.cutScale(after)
		if !ok || smaller >= power || smaller == 0 && len(n.lexical) == 1 { // spoken, 1万5 is 15,000
			return text
		}
		sum = sum.Add(decimal.RequireFromString(n.lexical).Shift(smaller))
		power, rest = smaller, after
	}
	v.Lexical, v.Scaled = sum.String(), true
	return rest
}

// cutScale reads scale words: "million", "mil millones", "万".
func (l *Locale) cutScale(text string) (power int32, rest string) {
	for rest = text; rest != ""; {
		first, end := utf8.DecodeRuneInString(rest)
		if first < firstIdeograph {
			end = wordLength(rest)
		}
		more := l.scales.FindLower(rest[:end])
		if more == 0 {
			break
		}
		power += more
		rest = strings.TrimLeft(rest[end:], ". ")
	}
	return power, rest
}

// readCompound reads the rest of "6 ft 7 in" or "1 h 30 min", in the smaller unit.
func (l *Locale) readCompound(v *Value, suffix string, style Style) bool {
	at := charset.Digits.Index(suffix)
	if at <= 0 || !v.IsWhole() {
		return false
	}
	n, rest, ok := cutNumeral(suffix[at:], style.Mark)
	names := [2]string{strings.TrimSpace(suffix[:at]), strings.TrimSpace(rest)}
	large, small := l.unit(names[0], style), l.unit(names[1], style)
	if !ok || large == nil || small == nil || large.Dimension != small.Dimension || large.Dimension == Currency {
		return false
	}
	per, part := large.size.Div(small.size), decimal.RequireFromString(n.lexical)
	if !per.IsInteger() || part.GreaterThanOrEqual(per) {
		return false
	}
	v.Lexical, v.Unit = decimal.RequireFromString(v.Lexical).Mul(per).Add(part).String(), small
	return true
}
