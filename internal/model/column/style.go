package column

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/value"
)

// dropLists makes text of "1,2" among whole numbers, in a language whose comma is no decimal mark.
func (c *Column) dropLists() {
	commas, bare := 0, 0
	for i := range c.values {
		commas += count.If(c.values[i].Parsed.Clue == value.DecimalComma)
		bare += count.If(c.values[i].Parsed.Bare)
	}
	if c.style.Mark == value.DecimalComma || commas == 0 || commas > bare {
		return
	}
	for i := range c.values {
		if v := &c.values[i]; v.Parsed.Clue == value.DecimalComma && !v.Parsed.IsWhole() {
			v.Parsed = value.Value{}
		}
	}
}

func (c *Column) count() value.Tally {
	var t value.Tally
	for i := range c.values {
		v := &c.values[i]
		isExpression := v.formula && v.Parsed.Kind == value.Text                            // as likely an amount as not
		isPlaceholder := v.Parsed.Kind == value.Text && lang.Placeholders.Any().Has(v.Core) // it does not make its column text
		if isPlaceholder || v.isName() || isExpression {
			continue
		}
		t.All++
		t.Kinds[v.Parsed.Kind]++
		t.Clues[v.Parsed.Clue]++
		switch v.Parsed.Kind {
		case value.Number:
			t.Numbers++
			if v.bracketed {
				t.Bracketed++
				t.Money += count.If(v.isPlainlyMoney())
			}
			t.Years += count.If(mayBeYear(v.Parsed))
			t.Plain += count.If(v.Parsed.Bare && len(v.Parsed.Lexical) == 3)
			t.Commas += count.If(v.Parsed.Clue == value.EitherMark && strings.Contains(v.Core, ","))
			t.Percents += count.If(v.Parsed.Percent)
			t.Remote += count.If(v.Parsed.Lexical < firstRecentYear || v.Parsed.Lexical > lastRecentYear)
			t.Fractions += count.If(v.Parsed.Clue != value.EitherMark && !v.Parsed.IsWhole())

		case value.Year, value.Month, value.Date, value.Season, value.Period, value.Span, value.Day:
			t.Times++
		case value.Text:
			if v.Core != "" && v.Core[0] > '9' { // a word
				continue
			}
			t.Versions += count.If(strings.Count(v.Core, ".") == 2 && strings.Trim(v.Core, "0123456789.") == "")
			t.Lists += count.If(strings.Trim(v.Core, "0123456789, ") == "")
		default:
		}
	}
	return t
}

// settleStyle decides what 12.400 and 03/04/2001 mean: by the column's evidence, then the table's, then the language.
func (c *Column) settleStyle(own, table value.Tally, locale *value.Locale) {
	before := c.style
	switch mark := own.Mark(); {
	case mark != value.NoClue:
		c.style.Mark = mark
	case own.Clues[value.EitherMark] == 0:
	case own.Plain > 0: // beside 870, 12.400 is no decimal that another column could vouch for
	case table.Mark() != value.NoClue:
		c.style.Mark = table.Mark()
	}
	isAgainstLanguage := c.style.Mark != before.Mark
	var shown map[*value.Unit]bool
	if isAgainstLanguage {
		shown = c.unitsWithMark()
	}
	c.style.Order = own.Order(c.style.Order)
	for i := range c.values {
		switch v := &c.values[i]; v.Parsed.Clue {
		case value.EitherMark, value.EitherOrder:
			// Against the language, only its like can make a decimal of a number: "4,5 kW" says nothing of "1,250 kg".
			becomesDecimal := isAgainstLanguage && v.Parsed.Clue == value.EitherMark && v.isGroupedUnder(before.Mark)
			isVouched := !becomesDecimal || shown[cmp.Or(v.Parsed.Unit, c.Unit)]
			style, ok := c.styleOf(v, own, isVouched)
			if !ok {
				v.Parsed = value.Value{}
			} else if style != before {
				v.Parsed = locale.Parse(v.Core, style)
			}
		case value.DecimalPoint, value.DecimalComma:
			// 12,34 among 12,345 and 13,456 is a slip, and nobody knows of what.
			if v.Parsed.Clue != c.style.Mark && own.Clues[value.EitherMark] > 0 && !v.Parsed.IsWhole() {
				v.Parsed = value.Value{}
			}
		default:
		}
	}
}

// unitsWithMark gives the units, or nil for none, of the column's numbers that show its decimal mark beyond doubt.
func (c *Column) unitsWithMark() map[*value.Unit]bool {
	units := map[*value.Unit]bool{}
	for i := range c.values {
		if parsed := &c.values[i].Parsed; parsed.Clue == c.style.Mark {
			units[cmp.Or(parsed.Unit, c.Unit)] = true
		}
	}
	return units
}

// styleOf gives the style in which to read a doubtful value, or false if there is no telling.
func (c *Column) styleOf(v *Value, own value.Tally, isVouched bool) (value.Style, bool) {
	style := c.style
	if v.Parsed.Clue != value.EitherMark || own.Mark() != value.NoClue && isVouched {
		return style, true
	}
	hasComma := strings.Contains(v.Core, ",")
	unit := cmp.Or(v.Parsed.Unit, c.Unit)
	if unit != nil && lang.WholeUnits.Any().Has(unit.Name) {
		style.Mark = groupingMark(hasComma)
		return style, true
	}
	// Money has no third decimal, but a price of fuel does.
	if c.isMoney(v) && hasComma == (style.Mark == value.DecimalComma) {
		style.Mark = groupingMark(hasComma)
		return style, strings.HasSuffix(v.Parsed.Lexical, "00")
	}
	// Nobody counts 12.400 votes in thousandths, whatever other columns do.
	isPlain := v.Parsed.Unit == nil && !v.Parsed.Percent && !v.Parsed.Scaled && c.Power == 0
	if isPlain && c.isAbout(countWords) && !c.isAbout(rateWords) {
		style.Mark = groupingMark(hasComma)
		return style, true
	}
	if !isVouched {
		return style, false
	}
	// A lone 857.777 among numbers like 768,442 is a slip.
	alike := own.Commas
	if !hasComma {
		alike = own.Clues[value.EitherMark] - own.Commas
	}
	return style, hasComma != (style.Mark == value.DecimalComma) || 2*alike > own.Clues[value.EitherMark]
}

// groupingMark is the decimal mark under which a number's comma, or else its point, groups thousands.
func groupingMark(hasComma bool) value.Clue {
	if hasComma {
		return value.DecimalPoint
	}
	return value.DecimalComma
}

// isGroupedUnder tells whether a doubtful number is one of thousands under a decimal mark.
func (v *Value) isGroupedUnder(mark value.Clue) bool {
	return groupingMark(strings.Contains(v.Core, ",")) == mark
}

// isMoney finds an amount in ones of a currency, as opposed to millions or a rate.
func (c *Column) isMoney(v *Value) bool {
	unit := cmp.Or(v.Parsed.Unit, c.Unit)
	isInOnes := !v.Parsed.Scaled && c.Power == 0 && !c.Unscaled && !c.isAbout(rateWords)
	return unit != nil && unit.Dimension == value.Currency && isInOnes
}
