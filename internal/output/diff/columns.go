package diff

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// loneColumn is one that only one version of a table has.
type loneColumn struct {
	typedColumn
	side    side
	written rdf.IRI      // the datatype of its first value
	cells   features     // those of paired rows, each hashed with its row
	rows    int          // how many paired rows have it
	lastRow int          // the latest of them, from 1
	isTold  bool         // as an edit of the table
	renamed *typedColumn // the new name, if the other version has its cells under another
}

func loneColumns(before, after *saved.Table) (lone map[typedColumn]*loneColumn, inOrder []*loneColumn) {
	lone = map[typedColumn]*loneColumn{}
	isShared := map[typedColumn]bool{}
	for side, table := range []*saved.Table{before, after} {
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				column := columnOf(cell)
				if known := lone[column]; known == nil {
					lone[column] = &loneColumn{typedColumn: column, side: side, written: cell.Datatype}
					inOrder = append(inOrder, lone[column])
				} else if known.side != side {
					isShared[column] = true
				}
			}
		}
	}
	for column := range isShared {
		delete(lone, column)
	}
	return lone, slices.DeleteFunc(inOrder, func(c *loneColumn) bool { return isShared[c.typedColumn] })
}

func noteCells(lone map[typedColumn]*loneColumn, number int, versions ...saved.Row) {
	type placed struct {
		row     int
		content string
	}
	for _, row := range versions {
		for _, cell := range row.Cells {
			if column := lone[columnOf(cell)]; column != nil {
				column.cells = append(column.cells, hash(placed{number, contentOf(cell.Value)}))
				column.rows += count.If(column.lastRow != number+1)
				column.lastRow = number + 1
			}
		}
	}
}

// columnEdits tells which of the columns that many rows have are gone, new or renamed, and marks them.
func columnEdits(lone []*loneColumn) (edits []Edit) {
	var columns [2][]*loneColumn
	var cells [2][]features
	for _, column := range lone {
		if column.rows >= manyRows {
			column.isTold = true
			slices.Sort(column.cells)
			columns[column.side], cells[column.side] = append(columns[column.side], column), append(cells[column.side], column.cells)
		}
	}
	pairs := pair(cells[oldSide], cells[newSide])
	for i, column := range columns[oldSide] {
		edit := Edit{Part: Property, Old: column.name(), Rows: column.rows}
		if j := pairs.newOf[i]; j != unpaired && column.cells.likeness(cells[newSide][j]) >= leastLikeness {
			successor := columns[newSide][j]
			column.renamed, successor.renamed = &successor.typedColumn, &successor.typedColumn
			edit.New = successor.name()
		}
		edits = append(edits, edit)
	}
	for _, column := range columns[newSide] {
		if column.renamed == nil {
			edits = append(edits, Edit{Part: Property, New: column.name(), Rows: column.rows})
		}
	}
	return edits
}

// name gives the column's property with the type of its values, and with its entry as the text.
func (c *loneColumn) name() []saved.Value {
	return []saved.Value{{IRI: string(c.Property), Text: c.Entry, Datatype: c.written}}
}
