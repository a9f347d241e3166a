package correct

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// shorten puts the start of a cell on one line.
func shorten(text string) string {
	const longest = 60
	return message.Shorten(header.OneLine(text), longest)
}

// whyNotOne words a correction's trouble, if it finds no row or several.
func (f *Finder) whyNotOne(c Correction, places []Place) string {
	if len(places) == 0 {
		return f.whyNone(c)
	}
	return fmt.Sprintf("finds %s %s; add a cell or a section that tells them apart. The first is %s, and the second %s.",
		message.Count(len(places), "row"), Describe(c.Row), f.describeRow(places[0], c), f.describeRow(places[1], c))
}

// whyNone blames the section or a header to set or link, if the page has the row itself.
func (f *Finder) whyNone(c Correction) string {
	if places := f.Find(Correction{Section: c.Section, Row: c.Row}); len(places) > 0 {
		table := places[0].Table
		return fmt.Sprintf("finds its row %s %s, but that table %s", Describe(c.Row), describePlace(table), f.describeMissing(table, c))
	}
	anywhere := c
	anywhere.Section = ""
	places := f.Find(anywhere)
	if len(places) == 0 {
		places = f.Find(Correction{Row: c.Row})
	}
	if len(places) > 0 {
		table := places[0].Table
		text := fmt.Sprintf("has the wrong section %q: its row %s is %s", shorten(c.Section), Describe(c.Row), describePlace(table))
		return f.endSentence(text, table, c)
	}
	text := "finds no row " + Describe(c.Row)
	if c.Section != "" {
		text += fmt.Sprintf(" in the section %q", shorten(c.Section))
	}
	if c.Section != "" && !slices.ContainsFunc(f.tables, func(table *doc.Table) bool { return f.isUnder(table, c.Section) }) {
		text += ", which is no table's heading or caption"
	}
	nearest, isFound := f.nearest(c)
	if !isFound {
		return text + ". No row of the page is like it."
	}
	return f.endSentence(text+". The nearest is "+f.describeRow(nearest, c), nearest.Table, c)
}

// endSentence adds to a text about a row which header its table lacks, if any.
func (f *Finder) endSentence(text string, table *doc.Table, c Correction) string {
	if len(f.missingHeaders(table, c)) == 0 {
		return text + "."
	}
	return text + ", whose table " + f.describeMissing(table, c)
}

// describeMissing takes a table that lacks one of the correction's headers.
func (f *Finder) describeMissing(table *doc.Table, c Correction) string {
	missing := f.missingHeaders(table, c)[0]
	var keys []string
	for _, column := range table.Columns {
		keys = append(keys, column.Key)
	}
	return fmt.Sprintf("has no column %q%s", missing, message.Choices(missing, keys))
}

// describePlace gives the names that a correction's section may have for a table.
func describePlace(table *doc.Table) string {
	text := fmt.Sprintf("under %q", shorten(table.Section.Key()))
	if table.Title != "" {
		text += fmt.Sprintf(" (caption %q)", shorten(table.Title))
	}
	return text
}

// describeRow gives a row's cells under the correction's headers, and then a few others.
func (f *Finder) describeRow(place Place, c Correction) string {
	const mostCells = 6
	var shown []int
	for _, cell := range slices.Concat(c.Row, c.Set, c.Link) {
		if at := f.Column(place.Table, cell.Header); at >= 0 && !slices.Contains(shown, at) {
			shown = append(shown, at)
		}
	}
	row := place.Table.Rows[place.Row]
	for at, cell := range row.Cells {
		if len(shown) < mostCells && cell.Text != "" && !slices.Contains(shown, at) {
			shown = append(shown, at)
		}
	}
	cells := make([]Cell, len(shown))
	for i, at := range shown {
		cells[i] = Cell{shorten(place.Table.Columns[at].Key), row.Cells[at].Text}
	}
	return Describe(cells) + " " + describePlace(place.Table)
}

// nearest finds the row that is most like the correction's, in any section.
func (f *Finder) nearest(c Correction) (nearest Place, isFound bool) {
	const leastLikeness, tieBreak = 0.4, 0.01
	best := leastLikeness
	for _, table := range f.tables {
		readers, bonus := f.readers(table, c.Row), 0.0
		if f.isUnder(table, c.Section) {
			bonus += tieBreak
		}
		if len(f.missingHeaders(table, c)) == 0 {
			bonus += tieBreak
		}
		for at, row := range table.Rows {
			likeness := bonus
			for i, cell := range c.Row {
				likeness += f.likeness(row, readers[i], cell.Text) / float64(len(c.Row))
			}
			if likeness > best {
				best, nearest = likeness, Place{table, at}
			}
		}
	}
	return nearest, nearest.Table != nil
}

// likeness is from 0 to 1. Without a reader, the header may have been renamed, so any cell can have the text.
func (f *Finder) likeness(row doc.Row, reader cellReader, text string) float64 {
	const underOtherHeader, asPart = 0.9, 0.8
	if reader == nil {
		if slices.ContainsFunc(row.Cells, func(cell *doc.Cell) bool { return f.says(cell, text) }) {
			return underOtherHeader
		}
		return 0
	}
	cell := reader(row)
	switch {
	case f.says(cell, text):
		return 1
	case cell == nil:
		return 0
	}
	wanted, found := shorten(f.fold(text)), shorten(f.fold(cell.Text))
	length := max(utf8.RuneCountInString(wanted), utf8.RuneCountInString(found), 1)
	likeness := 1 - float64(message.Slips(wanted, found))/float64(length)
	if wanted != "" && strings.Contains(found, wanted) {
		return max(likeness, asPart)
	}
	return likeness
}
