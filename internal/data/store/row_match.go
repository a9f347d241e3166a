package store

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/record"
)

// rowMatcher compares a file's last row with stored ones, whose columns may be others.
type rowMatcher struct {
	row record.Record

	table   *record.Table  // of the stored row that was compared last
	columns map[string]int // of that table, by header
}

// cellOf gives what a stored row has in a column of the last row: under its header or, if that is new, in its place.
func (m *rowMatcher) cellOf(old record.Record, col int) string {
	if old.Table != m.table {
		m.table, m.columns = old.Table, map[string]int{}
		for at, header := range old.Table.Headers {
			m.columns[header] = at
		}
	}
	if at, found := m.columns[m.row.Table.Headers[col]]; found {
		return old.Cells[at]
	}
	if len(old.Cells) == len(m.row.Cells) {
		return old.Cells[col]
	}
	return ""
}

// end is the last column with text.
func (m *rowMatcher) end() int {
	col := len(m.row.Cells) - 1
	for col > 0 && m.row.Cells[col] == "" {
		col--
	}
	return col
}

// likeness grows with the cells that agree. It is 0 unless the first does, or most do.
func (m *rowMatcher) likeness(old record.Record) int {
	filled, agreeing, end := 0, 0, m.end()
	for col, cell := range m.row.Cells[:end+1] {
		if cell == "" {
			continue
		}
		before := m.cellOf(old, col)
		mayBeCut := m.row.Unterminated && col == end && agreeing > 0
		filled++
		agreeing += count.If(cell == before || mayBeCut && strings.HasPrefix(before, cell))
	}
	startsAlike := firstCellOf(m.row) == firstCellOf(old)
	if !startsAlike && 2*agreeing <= filled {
		return 0
	}
	return 2*agreeing + count.If(startsAlike)
}

// lacksCells tells whether a stored row has text in a column after the last row's end.
func (m *rowMatcher) lacksCells(old record.Record) bool {
	for col := m.end() + 1; col < len(m.row.Cells); col++ {
		if m.cellOf(old, col) != "" {
			return true
		}
	}
	return false
}

// stopsInCell tells whether the last row ends with a part of what a stored row has there.
func (m *rowMatcher) stopsInCell(old record.Record) bool {
	end := m.end()
	rest, isStart := strings.CutPrefix(m.cellOf(old, end), m.row.Cells[end])
	return isStart && rest != ""
}
