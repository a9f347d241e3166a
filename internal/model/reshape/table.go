package reshape

import (
	"slices"
	"strings"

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
	places, measures := map[string]int{}, map[int]Measure{}
	for i := range table.Columns {
		part, picked := split(i)
		if !picked {
			continue
		}
		name := wiki.CleanTitle(part.Point)
		if _, known := places[name]; !known {
			places[name] = len(points.Rows)
			points.Rows = append(points.Rows, doc.Row{Cells: []*doc.Cell{pointCell(&table.Columns[i], part.Point)}})
		}
		measures[i] = Measure{part.Measure, places[name]}
	}
	return WithPoints(table, points, measures)
}

// Measure is what an unpivoted column holds, and at which row of the table of points.
type Measure struct {
	Name  string
	Point int
}

// WithPoints gives a table in which some columns, by their index, are measures. The points have a column for each dimension.
func WithPoints(table, points *doc.Table, measures map[int]Measure) *doc.Table {
	unpivoted := *table
	unpivoted.Columns, unpivoted.Points = slices.Clone(table.Columns), points
	for i, measure := range measures {
		unpivoted.Columns[i].Measure, unpivoted.Columns[i].Point = measure.Name, measure.Point
	}
	return &unpivoted
}

// PointName joins what a point is in each dimension. It tells the point from the others, and names its nodes.
func PointName(cells []*doc.Cell) string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = cell.Text
	}
	return wiki.CleanTitle(strings.Join(texts, " "))
}

// pointCell is a point as a value, with its header's link.
func pointCell(column *doc.Column, point string) *doc.Cell {
	cell := column.Cell(point)
	if len(cell.Links) == 0 && point == linkOf(column.Lowest) {
		cell.Links = []doc.Link{{End: len(point), Title: point}}
	}
	return cell
}
