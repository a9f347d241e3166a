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
		return "finds no row " + Describe(c.Row) + ". " + f.describeNearest(c)
	}
	return fmt.Sprintf("finds %s %s; add a cell or a section that tells them apart. The first is %s, and the second %s.",
		message.Count(len(places), "row"), Describe(c.Row), f.describeRow(places[0], c), f.describeRow(places[1], c))
}

func (f *Finder) describeNearest(c Correction) string {
	nearest, isFound := f.nearest(c)
	if !isFound {
		return "No row of the page is like it."
	}
	text := "The nearest is " + f.describeRow(nearest, c)
	missing := f.missingHeaders(nearest.Table, c)
	if len(missing) == 0 {
		return text + "."
	}
	var keys []string
	for _, column := range nearest.Table.Columns {
		keys = append(keys, column.Key)
	}
	return fmt.Sprintf("%s, whose table has no column %q%s", text, missing[0], message.Choices(missing[0], keys))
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
	return fmt.Sprintf("%s under %q", Describe(cells), shorten(place.Table.Section.Key()))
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
