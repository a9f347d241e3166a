package column

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Tally adds what a part of a sheet shows to its columns' tallies, and gives the columns as that part alone types them.
func (r *Reader) Tally(tallies []value.Tally, p *doc.Document, table *doc.Table) []Column {
	columns := r.Read(p, table)
	for i := range tallies {
		tallies[i].Add(r.tallies[i])
	}
	return columns
}

func mayHaveCommas(sheet *doc.Sheet) bool {
	return sheet.Style.Mark == value.DecimalComma || sheet.Decimal == record.LikelyComma
}

// markOf is NoClue where a file's separator and its language disagree, and nothing else tells.
func markOf(sheet *doc.Sheet, own, table value.Tally, locale *value.Locale) value.Clue {
	mark := cmp.Or(sheet.Style.Mark, own.Mark(), table.Mark())
	switch {
	case sheet.Decimal == record.CertainPoint:
		return cmp.Or(own.Mark(), value.DecimalPoint)
	case mark == value.NoClue && mayHaveCommas(sheet) == (locale.Style.Mark == value.DecimalComma):
		return locale.Style.Mark
	}
	return mark
}

// StyleOf is how a spreadsheet as a whole writes its numbers and dates, with NoClue where that is in doubt.
func StyleOf(p *doc.Document, table *doc.Table) value.Style {
	tallies := make([]value.Tally, len(table.Columns))
	if table.OfSheet.Whole != nil {
		tallies = table.OfSheet.Whole()
	} else {
		new(Reader).Tally(tallies, p, table)
	}
	var all, numeric value.Tally
	for _, tally := range tallies {
		all.Add(tally)
		if tally.IsNumeric() {
			numeric.Add(tally)
		}
	}
	return value.Style{
		Mark:  markOf(&table.OfSheet, value.Tally{}, numeric, value.LocaleOf(p.Language)),
		Order: cmp.Or(all.Order(value.NoClue), table.OfSheet.Style.Order),
	}
}

// settleSheet is settleStyle for a user's file.
func (c *Column) settleSheet(sheet *doc.Sheet, own, table value.Tally, locale *value.Locale) {
	c.settleNegatives(own)
	mark := markOf(sheet, own, table, locale)
	c.Measured = c.Measured || c.isInCurrency() // which a dbp: name does not spell
	c.style.Mark = cmp.Or(mark, c.style.Mark)
	c.style.Order = cmp.Or(own.Order(value.NoClue), sheet.Style.Order)
	if c.style.Order == value.NoClue && locale.Style.Order == value.DayFirst && c.hasDottedDates() {
		c.style.Order = own.Order(value.DayFirst)
	}
	for i := range c.values {
		switch v := &c.values[i]; {
		case v.Parsed.Clue == value.EitherMark && mark == value.NoClue, v.Parsed.Clue == value.EitherOrder && c.style.Order == value.NoClue:
			v.Parsed = value.Value{}
			c.Doubts++
			c.Doubt = cmp.Or(c.Doubt, v.Core)
		case v.Parsed.Clue == value.EitherMark || v.Parsed.Clue == value.EitherOrder:
			v.Parsed = locale.Parse(v.Core, c.style)
		}
	}
}

// hasDottedDates tells whether all doubtful dates are like 03.04.2021. No program exports the month first in that form.
func (c *Column) hasDottedDates() bool {
	isOther := func(v Value) bool { return v.Parsed.Clue == value.EitherOrder && !strings.Contains(v.Core, ".") }
	return !slices.ContainsFunc(c.values, isOther)
}
