package correct

import (
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// position is a cell's place in its table, as the page has that.
type position struct{ row, column int }

// edits are what corrections do to one table.
type edits struct {
	texts, links map[position]string
	dropped      map[int]bool
}

func newEdits() *edits { return &edits{map[position]string{}, map[position]string{}, map[int]bool{}} }

func (e *edits) add(texts, links map[position]string) {
	maps.Copy(e.texts, texts)
	maps.Copy(e.links, links)
}

// cell gives the corrected cell at a position, or nil if there is no edit for it.
// A new text loses the old links, which were those of something else.
func (e *edits) cell(at position, was *doc.Cell) *doc.Cell {
	text, isSet := e.texts[at]
	title, isLinked := e.links[at]
	if !isSet && !isLinked {
		return nil
	}
	now := &doc.Cell{Text: text, List: strings.Contains(text, "\n")}
	if !isSet {
		now.Text, now.List = was.Spoken().Text, was.List
	}
	if title == "" {
		return now
	}
	if now.Text == "" {
		now.Text = title
	}
	now.Links, now.Vouched = []doc.Link{{End: len(now.Text), Title: title}}, true
	return now
}

// applyTo gives a copy of the table, which notes what was corrected.
func (e *edits) applyTo(table *doc.Table) *doc.Table {
	corrected := *table
	corrected.Rows = make([]doc.Row, 0, len(table.Rows))
	var above []*doc.Cell // of the row before, if that is dropped
	for index, row := range table.Rows {
		cells := withoutDittos(row.Cells, above)
		above = nil
		if e.dropped[index] {
			above = cells
			corrected.Corrected = append(corrected.Corrected, doc.Correction{Row: doc.DroppedRow, Was: wholeRow(row)})
			continue
		}
		for col, was := range row.Cells {
			now := e.cell(position{index, col}, was)
			if now != nil {
				cells = withCell(cells, col, now)
				corrected.Corrected = append(corrected.Corrected, doc.Correction{Row: len(corrected.Rows), Column: col, Was: was, Now: now})
			}
		}
		row.Cells = cells
		corrected.Rows = append(corrected.Rows, row)
	}
	if table.Untransposed != nil {
		corrected.Untransposed = e.applyToUntransposed(table)
	}
	return &corrected
}

// withCell also takes the place of a cell's span over columns of one name, where the old text would show again.
func withCell(cells []*doc.Cell, at int, now *doc.Cell) []*doc.Cell {
	was := cells[at]
	cells = slices.Clone(cells)
	cells[at] = now
	if was.Text == "" || was.Across {
		return cells
	}
	for next := at + 1; next < len(cells) && cells[next] == was; next++ {
		cells[next] = now
	}
	for before := at - 1; before >= 0 && cells[before] == was; before-- {
		cells[before] = now
	}
	return cells
}

// withoutDittos spells out the marks that repeat a dropped row, since they would now repeat another.
func withoutDittos(cells, above []*doc.Cell) []*doc.Cell {
	if above == nil {
		return cells
	}
	cells = slices.Clone(cells)
	for i, cell := range cells {
		if column.IsDitto(cell) {
			cells[i] = above[i]
		}
	}
	return cells
}

func wholeRow(row doc.Row) *doc.Cell {
	texts := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		texts[i] = cell.Text
	}
	return &doc.Cell{Text: doc.OtherRow{Cells: texts}.String()}
}

func (e *edits) applyToList(list doc.List) doc.List {
	var texts []string
	for index, text := range list.Texts {
		if !e.dropped[index] {
			texts = append(texts, text)
		}
	}
	list.Table, list.Texts, list.Items = e.applyTo(list.Table), texts, list.Items-len(e.dropped)
	return list
}

// applyToUntransposed makes the same edits in the page's own layout of a turned table, which rules may ask for.
// There a row is a column, and its first cell may be that column's header.
func (e *edits) applyToUntransposed(turned *doc.Table) *doc.Table {
	original := *turned.Untransposed
	if len(original.Columns) != len(turned.Rows)+1 { // it was reshaped further, so its cells cannot be traced
		return nil
	}
	firstLabel := 0
	if original.Columns[1].Header != "" {
		firstLabel = 1
	}
	original.Columns = slices.Clone(original.Columns)
	mirrored := newEdits()
	for row := range turned.Rows {
		for col, was := range turned.Rows[row].Cells {
			from, to := position{row, col}, position{col - firstLabel, row + 1}
			now := e.cell(from, was)
			switch {
			case e.dropped[row]:
				mirrored.texts[to] = ""
			case now == nil:
			case col < firstLabel:
				original.Columns[to.column] = doc.Column{Header: now.Text, Key: now.Text, Lowest: now}
			default:
				mirrored.texts[to], mirrored.links[to] = now.Text, e.links[from]
			}
		}
	}
	return mirrored.applyTo(&original)
}
