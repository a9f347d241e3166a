package reshape

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Unpivot gives a table in which the columns that a rule picks are measures at a point, such as Population in 2010.
// It leaves the columns for which stays is true, and never changes the table that it is given.
func Unpivot(table *doc.Table, rule Rule, stays func(key string) bool) *doc.Table {
	if len(rule) == 0 {
		return table
	}
	return unpivot(table, rule.Dimension(), func(col int) (Part, bool) {
		key := table.Columns[col].Key
		part, picked := rule.Split(key)
		return part, picked && !stays(key)
	})
}

// unpivot takes the columns that split picks as points of the named dimension.
func unpivot(table *doc.Table, dimension string, split func(col int) (Part, bool)) *doc.Table {
	points := &doc.Table{Columns: []doc.Column{{Header: dimension, Key: dimension}}}
	columns := slices.Clone(table.Columns)
	places := map[string]int{}
	for i := range columns {
		column := &columns[i]
		part, picked := split(i)
		if !picked {
			continue
		}
		name := wiki.CleanTitle(part.Point)
		if _, known := places[name]; !known {
			places[name] = len(points.Rows)
			points.Rows = append(points.Rows, doc.Row{Cells: []*doc.Cell{pointCell(column, part.Point)}})
		}
		column.Measure = part.Measure
		column.Point = places[name]
	}
	unpivoted := *table
	unpivoted.Columns = columns
	unpivoted.Points = points
	return &unpivoted
}

// pointCell is a point as a value, with its header's link.
func pointCell(column *doc.Column, point string) *doc.Cell {
	cell := column.Cell(point)
	if len(cell.Links) == 0 && point == linkOf(column.Lowest) {
		cell.Links = []doc.Link{{End: len(point), Title: point}}
	}
	return cell
}
