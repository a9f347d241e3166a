package column

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file keeps what a number says beside its amount: its link, its mark, or only its place in a sequence.

// isNamingOrdinal finds "57th" for the 57th Academy Awards, and "3ª" under Division.
func (c *Column) isNamingOrdinal(v *Value) bool {
	if v.Parsed.Kind != value.Ordinal || v.Title == "" || c.isAbout(rankWords|serialWords) {
		return false
	}
	isClass := c.isNamed(classWords) && !v.Indirect() // else it is a result in one year's event
	return isClass || strings.HasPrefix(v.Title, v.Core+" ")
}

// holdsLinkedCodes finds numbers such as 3.16 that lead to articles of their own, as those of episodes do.
// A result's link is no sign of that: it leads to one year's event.
func (c *Column) holdsLinkedCodes() bool {
	const mostPerLink = 3
	dotted, linked := 0, 0
	for i := range c.values {
		if v := &c.values[i]; v.isDotted() {
			dotted++
			linked += count.If(v.Title != "" && !charset.Digits.FoundIn(v.Title))
		}
	}
	return linked > 0 && dotted <= mostPerLink*linked && c.Unit == nil
}

// isDotted tells whether a number is two runs of digits with a full stop between them.
func (v *Value) isDotted() bool {
	return v.Parsed.Kind == value.Number && charset.Digits.Trim(v.Core) == "."
}

// keepFigureLinks gives each cell the links of its figures, as from 11 to a state's 11th district, or from 1977 to an election.
func (c *Column) keepFigureLinks(locale *value.Locale) {
	for i := 0; c.hasLinks && i < len(c.Cells); i++ {
		cell := &c.Cells[i]
		for j := range cell.Values {
			v := &cell.Values[j]
			if v.Title == "" || v.Type == Resource {
				continue
			}
			// The link of a measure or a date may only explain its unit or its calendar.
			isBare := v.Type == Year || v.coded || (v.Type == Integer || v.Type == Decimal) && v.Parsed.Unit == nil
			if (isBare || holdsOtherYear(v.Title, "")) && !v.explainsFigure(locale) && !v.HidesList() {
				cell.Extras = slices.Clip(cell.Extras) // the rows of a spanning cell share them
				c.addExtra(cell, LinkRole, Value{Type: Resource, Whole: v.Core, Core: v.Core, Title: v.Title})
			}
		}
	}
}

// explainsFigure finds a link to the article on a number or a time itself, or on one side of it, as "1977 in film" is.
func (v *Value) explainsFigure(locale *value.Locale) bool {
	if v.Title == v.Core || strings.HasPrefix(v.Title, v.Core+" (") {
		return true
	}
	afterYear := strings.TrimLeft(v.Title, decimalDigits+"–-/")
	isAspect := afterYear != v.Title && lang.AspectTitles.Any().PrefixOf(afterYear) != ""
	if isAspect || lang.YearTitles.Any().FoundIn(v.Title) {
		return true
	}
	const mostSpaces = 4 // of a date
	return strings.Count(v.Title, " ") <= mostSpaces && locale.Parse(v.Title, value.Style{}).Kind != value.Text
}

// keepAsterisks makes a note of the asterisk after a number, which in cricket says "not out".
func (c *Column) keepAsterisks() {
	for i := range c.values {
		v := &c.values[i]
		isNumber := v.Type == Integer || v.Type == Decimal
		if isNumber && v.Note == "" && strings.HasSuffix(v.Whole, "*") {
			v.Note = v.Whole[len(strings.TrimRight(v.Whole, "*")):]
		}
	}
}

// findRunningOrder reads 01, 02 … 10 as numbers. Elsewhere a leading zero makes a code.
func (c *Column) findRunningOrder() {
	if len(c.values) == 0 || c.values[0].Core != "01" || c.isAbout(codeWords|idWords|nameWords) || !c.countsUp() {
		return
	}
	for i := range c.values {
		if parsed := &c.values[i].Parsed; parsed.Kind == value.Code {
			parsed.Kind = value.Number
		}
	}
}
