package correct

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// Identify gives a correction its page and the cells that find just one row. It fails if another row has the same.
// The cells that it corrects are among them, so that it stops applying when the page changes those.
func (f *Finder) Identify(c Correction, place Place) (_ Correction, isUnique bool) {
	c.Page, c.Section, c.Row = f.document.ShortName(), "", nil
	names, others := keyCells(place)
	// Where names repeat, one cell that happens to be unique today may later find another row.
	fewestCells := 2
	if len(names) > 0 && distinctTexts(place.Table, f.Column(place.Table, names[0].Header)) == len(place.Table.Rows) {
		fewestCells = 1
	}
	c.Row = slices.Clone(names[:min(len(names), fewestCells)])
	for _, edited := range slices.Concat(c.Set, c.Link) {
		c.Row = withKeyCell(c.Row, cellAt(place, f.Column(place.Table, edited.Header)))
	}
	further := slices.Concat(names, others)
	for _, cell := range further {
		if len(c.Row) < fewestCells {
			c.Row = withKeyCell(c.Row, cell)
		}
	}
	found := len(f.Find(c))
	narrow := func(narrower Correction) {
		if found == 1 {
			return
		}
		if left := len(f.Find(narrower)); left > 0 && left < found {
			c, found = narrower, left
		}
	}
	for _, cell := range further {
		narrower := c
		narrower.Row = withKeyCell(slices.Clone(c.Row), cell)
		narrow(narrower)
	}
	// A heading comes last, since it is renamed more often than a cell changes.
	for _, section := range []string{place.Table.Section.Key(), place.Table.Section.Place(), place.Table.Title} {
		narrower := c
		narrower.Section = section
		narrow(narrower)
	}
	return c, found == 1
}

func withKeyCell(cells []Cell, cell Cell) []Cell {
	if slices.ContainsFunc(cells, func(known Cell) bool { return fold(known.Header) == fold(cell.Header) }) {
		return cells
	}
	return append(cells, cell)
}

func cellAt(place Place, column int) Cell {
	return Cell{place.Table.Columns[column].Key, oneLine(place.Table.Rows[place.Row].Cells[column])}
}

func oneLine(cell *doc.Cell) string { return strings.Join(strings.Fields(cell.Text), " ") }

// keyCells parts a row's short names and years from its other cells. Ranks and figures change when the page is updated.
// The columns that vary most come first.
func keyCells(place Place) (names, others []Cell) {
	const longestName = 80
	var empty []Cell
	columns, variety := make([]int, len(place.Table.Columns)), make([]int, len(place.Table.Columns))
	for i := range columns {
		columns[i], variety[i] = i, distinctTexts(place.Table, i)
	}
	slices.SortStableFunc(columns, func(a, b int) int { return variety[b] - variety[a] })
	for _, column := range columns {
		cell := cellAt(place, column)
		switch {
		case cell.Text == "":
			empty = append(empty, cell)
		case len(cell.Text) <= longestName && (startsWithYear(cell.Text) || isName(cell.Text)):
			names = append(names, cell)
		default:
			others = append(others, cell)
		}
	}
	if group := place.Table.Rows[place.Row].Group; group != nil {
		others = append(others, Cell{doc.Groups.Key, oneLine(group)})
	}
	return names, append(others, empty...)
}

func distinctTexts(table *doc.Table, column int) int {
	texts := map[string]bool{}
	for _, row := range table.Rows {
		texts[row.Cells[column].Text] = true
	}
	return len(texts)
}

func startsWithYear(text string) bool {
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	return digits == len("2000") && (text[0] == '1' || text[0] == '2')
}

// isName is false of "3rd" and "1,200 m".
func isName(text string) bool {
	letter, digit := strings.IndexFunc(text, unicode.IsLetter), strings.IndexFunc(text, unicode.IsDigit)
	return letter >= 0 && (digit < 0 || letter < digit)
}
