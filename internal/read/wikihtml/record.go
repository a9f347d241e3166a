package wikihtml

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// isPairs tells whether the row is keys and values in turn.
func (r *gridRow) isPairs() bool {
	cells := r.cells()
	if len(cells)%2 != 0 {
		return false
	}
	for i := 0; i < len(cells); i += 2 {
		key, beside := cells[i], cells[i+1]
		if key.filled() && (!key.isKey() || value.IsFigure(key.Text) || beside.header) || !key.filled() && beside.filled() {
			return false
		}
	}
	return true
}

// isKey tells whether a cell stands out, or ends in a colon, as the key before a value does.
func (s *slot) isKey() bool { return s.strong() || strings.HasSuffix(s.Text, ":") }

// cells lists the cells that the row shows, each once.
func (r *gridRow) cells() []*slot {
	cells := make([]*slot, 0, len(r.slots))
	for col, s := range r.slots {
		if s != nil && (col == 0 || s != r.slots[col-1]) {
			cells = append(cells, s)
		}
	}
	return cells
}

// isRecord tells whether the headers run down the table, each beside its value.
func (g *grid) isRecord(rows []*gridRow) bool {
	pairs := 0
	for _, row := range rows {
		if row.isPairs() {
			pairs++
		} else if !g.isBanner(row.shape()) {
			return false
		}
	}
	return pairs > 0
}

// record makes one row of a table of keys and values. A divider becomes a part of the names below it.
func (g *grid) record(titles, rows []*gridRow) *doc.Table {
	table := &doc.Table{Rows: make([]doc.Row, 1)}
	g.entitle(table, titles)
	addOther(table, doc.TitleRow, titles...)
	prefix := ""
	for _, row := range rows {
		if sh := row.shape(); g.isBanner(sh) {
			kind := doc.Note
			if sh.first.strong() {
				kind = doc.Divider
				prefix = headerText(sh.first) + " / "
			}
			addOther(table, kind, row)
			continue
		}
		cells := row.cells()
		g.size.Text += len(prefix) * len(cells) / 2
		if g.size.Check() != nil { // the caller reports it
			return table
		}
		for i := 0; i < len(cells); i += 2 {
			if key := cells[i]; key.filled() {
				table.Columns = append(table.Columns, doc.Column{Header: prefix + headerText(key), Hints: key.allHints()})
				table.Rows[0].Cells = append(table.Rows[0].Cells, cmp.Or(cells[i+1].kept, doc.NoCell))
			}
		}
	}
	doc.AssignKeys(table.Columns)
	return table
}
