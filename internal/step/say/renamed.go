package say

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

// rowPoint is a row at one of its points.
type rowPoint struct{ row, point int }

// readDimensions gives each dimension a cell for each point, and after those one for each name that a divider gives a point.
func (t *Table) readDimensions() {
	named := make([][]*doc.Cell, len(t.Points))
	for i, point := range t.Points {
		named[i] = point.Cells
	}
	named = t.addRenamed(named)
	for i, dimension := range t.Dimensions {
		cells := make([]*doc.Cell, len(named))
		for place := range named {
			cells[place] = named[place][i]
		}
		t.clean(dimension, columnNamed(dimension.Name), cells, &recipe.Source{})
	}
	for i := range t.values {
		t.values[i].renamed = t.renamed
	}
}

// addRenamed adds the points as the rows' dividers call them: what is the League Cup in one country is the Supercup in the next.
func (t *Table) addRenamed(named [][]*doc.Cell) [][]*doc.Cell {
	type renaming struct {
		divider *doc.Cell
		point   int
	}
	places := map[renaming]int{}
	for r, row := range t.table.Rows {
		for point := 0; row.Renames != nil && point < len(t.Points); point++ {
			cells := t.Points[point].Cells
			at := slices.IndexFunc(cells, func(cell *doc.Cell) bool { return row.Renames[cell.Text] != nil })
			if at < 0 {
				continue
			}
			key := renaming{row.Renames[cells[at].Text], point}
			if _, isKnown := places[key]; !isKnown {
				places[key] = len(named)
				named = append(named, slices.Replace(slices.Clone(cells), at, at+1, key.divider))
			}
			if t.renamed == nil {
				t.renamed = renamedPoints{}
			}
			t.renamed[rowPoint{r, point}] = places[key]
		}
	}
	return named
}

// renamedPoints are the places of the dimensions' cells for the records that a divider renames.
type renamedPoints map[rowPoint]int

func (r renamedPoints) place(row, point int) int {
	if place, isRenamed := r[rowPoint{row, point}]; isRenamed {
		return place
	}
	return point
}

// PlaceOf gives the index of a record's cell in the typed column of a dimension. The table may be nil.
func (t *Table) PlaceOf(row, point int) int {
	if t == nil {
		return point
	}
	return t.renamed.place(row, point)
}
