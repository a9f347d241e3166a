package sheet

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

var dateFormat = lazy.Regexp(`(?i)^(yy|mm|dd|hh)[ymdhs]*([-/.: T][ymdhs]+)+$`)

// unbracketed gives the m of "(m)" and "[m]".
func unbracketed(text string) string {
	if last := len(text) - 1; last > 1 && (text[0] == '(' && text[last] == ')' || text[0] == '[' && text[last] == ']') {
		return strings.TrimSpace(text[1:last])
	}
	return text
}

// isUnit also takes products and quotients, such as mg/L and "m s-1".
func isUnit(text string) bool {
	if dateFormat().MatchString(text) {
		return true
	}
	if strings.EqualFold(text, "n/a") {
		return false
	}
	parts := strings.FieldsFunc(unbracketed(text), func(c rune) bool { return strings.ContainsRune("/ ·*", c) })
	for _, part := range parts {
		symbol := strings.TrimRight(part, "^-123²³⁻¹:")
		if !lang.UnitRow.Any().Has(strings.ToLower(symbol)) && !value.IsUnit(part) && !value.IsUnit(symbol) {
			return false
		}
	}
	return len(parts) > 0
}

// isUnitsRow tells whether a row gives the units of the figures in the rows below it.
func isUnitsRow(r gridRow, rows []gridRow) bool {
	const longest = 30
	units, labels := 0, 0
	unknown := map[string]bool{}
	for col, text := range r.fields {
		switch {
		case value.IsBlank(unbracketed(text)):
		case len(text) > longest || isFigure(unbracketed(text)):
			return false
		case !isMeasured(rows, col):
			if !isUnit(text) && unbracketed(text) == text {
				labels++
			}
		case isUnit(text):
			units++
		default:
			unknown[text] = true
		}
	}
	if labels > 0 { // it may be a row whose figures are missing
		return units > 1 && units > len(unknown)
	}
	return units > 0 || len(unknown) > 1
}

// withUnits writes each unit after its column's name, in brackets.
func withUnits(names, units gridRow, rows []gridRow) gridRow {
	for col, text := range units.fields {
		name, unit := names.at(col), header.OneLine(unbracketed(text))
		isKnown := strings.HasSuffix(name, "("+unit+")") || strings.EqualFold(name, unit)
		if !value.IsBlank(unit) && name != "" && !isKnown && isMeasured(rows, col) {
			names.set(col, name+" ("+unit+")")
		}
	}
	return names
}

// isMeasured allows for the many missing values that measurements have.
func isMeasured(rows []gridRow, col int) bool {
	figures, others := countFigures(rows, col)
	return figures > 0 && figures >= others
}
