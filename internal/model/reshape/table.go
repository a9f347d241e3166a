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
	dimension := rule.Dimension()
	points := &doc.Table{Columns: []doc.Column{{Header: dimension, Key: dimension}}}
	columns := slices.Clone(table.Columns)
	places := map[string]int{}
	for i := range columns {
		column := &columns[i]
		part, picked := rule.Split(column.Key)
		if !picked || stays(column.Key) {
			continue
		}
		name := wiki.CleanTitle(part.Point)
		if _, known := places[name]; !known {
			places[name] = len(points.Rows)
			points.Rows = append(points.Rows, doc.Row{Cells: []*doc.Cell{column.Cell(part.Point)}})
		}
		column.Measure = part.Measure
		column.Point = places[name]
	}
	unpivoted := *table
	unpivoted.Columns = columns
	unpivoted.Points = points
	return &unpivoted
}
