package column

import (
	"cmp"

	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/value"
)

// Tally adds what a part of a sheet shows to its columns' tallies.
func (r *Reader) Tally(tallies []value.Tally, p *page.Page, table *page.Table) {
	r.Read(p, table)
	for i := range tallies {
		tallies[i].Add(r.tallies[i])
	}
}

func mayHaveCommas(sheet *page.Sheet) bool {
	return sheet != nil && (sheet.Said.Mark == value.DecimalComma || sheet.Decimal == document.LikelyComma)
}

// settleSheet is settleStyle for a user's file. Its language says little of it, so it is in doubt where the two disagree.
func (c *Column) settleSheet(sheet *page.Sheet, own, table value.Tally, locale *value.Locale) {
	mark := cmp.Or(sheet.Said.Mark, own.Mark())
	if sheet.Decimal == document.CertainPoint {
		mark = cmp.Or(own.Mark(), value.DecimalPoint)
	}
	if mark = cmp.Or(mark, table.Mark()); mark == value.NoClue && mayHaveCommas(sheet) == (c.style.Mark == value.DecimalComma) {
		mark = c.style.Mark
	}
	c.style.Mark, c.style.Order = cmp.Or(mark, c.style.Mark), cmp.Or(orderOf(own, value.NoClue), sheet.Said.Order)
	for i := range c.values {
		switch v := &c.values[i]; {
		case v.Parsed.Clue == value.EitherMark && mark == value.NoClue, v.Parsed.Clue == value.EitherOrder && c.style.Order == value.NoClue:
			v.Parsed = value.Value{}
			c.Doubts, c.Doubt = c.Doubts+1, cmp.Or(c.Doubt, v.Core)
		case v.Parsed.Clue == value.EitherMark || v.Parsed.Clue == value.EitherOrder:
			v.Parsed = locale.Parse(v.Core, c.style)
		}
	}
}
