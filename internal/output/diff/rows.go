package diff

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/output/saved"
)

var seed = maphash.MakeSeed()

func hash[T comparable](value T) uint64 { return maphash.Comparable(seed, value) }

// typedColumn is the values of one type in a column.
type typedColumn struct {
	saved.Column
	datatype rdf.IRI
}

// columnOf takes all plain numbers for one type, since one fraction turns a whole column of integers into decimals.
func columnOf(cell saved.Cell) typedColumn {
	if cell.Datatype == rdf.XSD+"integer" {
		return typedColumn{cell.Column, rdf.XSD + "decimal"}
	}
	return typedColumn{cell.Column, cell.Datatype}
}

// contentOf is a value without its type and language.
func contentOf(v saved.Value) string {
	if v.Datatype == rdf.XSD+"decimal" && strings.Contains(v.Text, ".") {
		return strings.TrimSuffix(strings.TrimRight(v.Text, "0"), ".")
	}
	return v.IRI + v.Text
}

type cellKey struct {
	column            typedColumn
	content, language string
}

func keyOf(cell saved.Cell) cellKey {
	return cellKey{columnOf(cell), contentOf(cell.Value), cell.Language}
}

// featuresOfRow give a cell of a lone column by its content only, since the column may just have another name.
func featuresOfRow(row saved.Row, lone map[typedColumn]*loneColumn) features {
	f := make(features, len(row.Cells))
	for i, cell := range row.Cells {
		key := keyOf(cell)
		if lone[key.column] != nil {
			key = cellKey{content: key.content}
		}
		f[i] = hash(key)
	}
	slices.Sort(f)
	return f
}

// diffRows compares two versions of a table. What has happened to a whole column is an edit of the table.
func diffRows(before, after *saved.Table) (changes []Change, ofColumns []Edit) {
	lone, inOrder := loneColumns(before, after)
	var rows [2][]features
	for side, table := range []*saved.Table{before, after} {
		for _, row := range table.Rows {
			rows[side] = append(rows[side], featuresOfRow(row, lone))
		}
	}
	pairs := pair(rows[oldSide], rows[newSide])
	for j, i := range pairs.oldOf {
		if i != unpaired {
			noteCells(lone, j, before.Rows[i], after.Rows[j])
		}
	}
	ofColumns = columnEdits(inOrder)
	for i, row := range before.Rows {
		if pairs.newOf[i] == unpaired {
			changes = append(changes, Change{Action: Removed, Kind: OfRow, Place: before.Place, Row: row})
		}
	}
	for j, row := range after.Rows {
		i := pairs.oldOf[j]
		if i == unpaired {
			changes = append(changes, Change{Action: Added, Kind: OfRow, Place: after.Place, Row: row})
		} else if edits := cellEdits(before.Rows[i], row, lone); len(edits) > 0 {
			change := Change{Action: Changed, Kind: OfRow, Place: after.Place, Edits: edits, Row: row, before: before.Rows[i]}
			changes = append(changes, change)
		}
	}
	return changes, ofColumns
}

// cellEdits lists the values that only one version of a row has, by column.
func cellEdits(before, after saved.Row, lone map[typedColumn]*loneColumn) (edits []Edit) {
	if slices.Equal(before.Cells, after.Cells) {
		return nil
	}
	var cells [2][]saved.Cell
	var keys [2][]cellKey
	sides := map[cellKey][2]bool{}
	for side, row := range []saved.Row{before, after} {
		for _, cell := range row.Cells {
			key := keyOf(cell)
			if column := lone[key.column]; column != nil && column.isTold {
				if column.renamed == nil {
					continue
				}
				key = cellKey{column: *column.renamed, content: key.content}
			}
			found := sides[key]
			found[side] = true
			sides[key], cells[side], keys[side] = found, append(cells[side], cell), append(keys[side], key)
		}
	}
	at := map[saved.Column]int{}
	for side := range cells {
		for i, key := range keys[side] {
			if sides[key][1-side] {
				continue
			}
			if _, isListed := at[key.column.Column]; !isListed {
				at[key.column.Column] = len(edits)
				edits = append(edits, Edit{Column: &key.column.Column})
			}
			edit := &edits[at[key.column.Column]]
			if side == oldSide {
				edit.Old = append(edit.Old, cells[side][i].Value)
			} else {
				edit.New = append(edit.New, cells[side][i].Value)
			}
		}
	}
	return edits
}
