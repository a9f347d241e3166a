package doc

import "github.com/wikitab/wikitab/internal/model/header"

// PlainTable makes a table of text that has no markup, such as a spreadsheet's. Rows are cut or filled to the headers' number.
func PlainTable(headers []string, rows [][]string) (*Table, error) {
	if len(headers)*len(rows) > maxPlainCells {
		return nil, errPlainCells
	}
	table := &Table{Columns: make([]Column, len(headers)), Rows: make([]Row, len(rows))}
	for i, heading := range headers {
		table.Columns[i].Header = header.OneLine(heading)
	}
	AssignKeys(table.Columns)
	for i, texts := range rows {
		cells := make([]*Cell, len(headers))
		for j := range cells {
			cells[j] = NoCell
			if j < len(texts) && texts[j] != "" {
				cells[j] = &Cell{Text: texts[j]}
			}
		}
		table.Rows[i].Cells = cells
	}
	return table, nil
}
