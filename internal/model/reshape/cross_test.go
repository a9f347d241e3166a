package reshape

import (
	"testing"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestCornerThatNamesTheYears(t *testing.T) {
	for label, want := range map[string]string{"Population": "column1", "1990–91": "Year"} {
		table := &doc.Table{
			Columns: []doc.Column{{Header: "Year"}, {Header: "1870"}, {Header: "1880"}},
			Rows:    []doc.Row{{Cells: []*doc.Cell{{Text: label}, {Text: "270"}, {Text: "355"}}}},
		}
		doc.AssignKeys(table.Columns)
		if got := UnpivotCross(table, func(string) bool { return false }).Columns[0].Key; got != want {
			t.Errorf("the column of %q is %s, want %s", label, got, want)
		}
	}
}

func TestWhatPointsAre(t *testing.T) {
	for cell, want := range map[string]lang.ColumnName{"xo": lang.HeightName, "12": lang.NoName} {
		table := &doc.Table{
			Columns: []doc.Column{{Header: "Name"}, {Header: "1.80"}, {Header: "1.85"}, {Header: "1.90"}},
			Rows:    []doc.Row{{Cells: []*doc.Cell{{Text: "Ida Marsh"}, {Text: "–"}, {Text: cell}, {Text: cell}}}},
		}
		doc.AssignKeys(table.Columns)
		if got := UnpivotCross(table, func(string) bool { return false }).Points.Columns[0].Holds; got != want {
			t.Errorf("over %q they are %d, want %d", cell, got, want)
		}
	}
}

func TestLineScoresAndCourses(t *testing.T) {
	for corner, want := range map[string]string{"": "column1 period score", "Hole": "column1 Hole", "Driver": "Driver (column)"} {
		cells := []*doc.Cell{{Text: "Larks"}, {Text: "3"}, {Text: "4"}, {Text: "5"}, {Text: "12"}}
		table := &doc.Table{
			Columns: []doc.Column{{Header: corner}, {Header: "1"}, {Header: "2"}, {Header: "3"}, {Header: "Total"}},
			Rows:    []doc.Row{{Cells: cells}, {Cells: cells}},
		}
		doc.AssignKeys(table.Columns)
		table = UnpivotCross(table, func(string) bool { return false })
		point := table.Points.Columns[0]
		got := table.Columns[0].Key + " " + point.Key
		if point.Holds != lang.NoName {
			got = table.Columns[0].Key + " " + point.Holds.In("en") + " " + table.Columns[1].Holds.In("en")
		}
		if got != want {
			t.Errorf("under the corner %q: got %s, want %s", corner, got, want)
		}
	}
}

func TestMonthsOfYearsAreNoMeasures(t *testing.T) {
	table := &doc.Table{
		Columns: []doc.Column{{Header: "Party"}, {Header: "May 1974"}, {Header: "Sep 1976"}, {Header: "May 1977"}},
		Rows:    []doc.Row{{Cells: []*doc.Cell{{Text: "Larks"}, {Text: "1"}, {Text: "2"}, {Text: "3"}}}},
	}
	doc.AssignKeys(table.Columns)
	if points := UnpivotCross(table, func(string) bool { return false }).Points; points != nil {
		t.Errorf("it is unpivoted by %v", points.Columns)
	}
}

func TestScorecards(t *testing.T) {
	row := func(label, text string) doc.Row {
		return doc.Row{Cells: []*doc.Cell{{Text: label}, {Text: text}, {Text: text}, {Text: text}}}
	}
	for below, want := range map[string]lang.ColumnName{"−2": lang.ScoreName, "E": lang.ScoreName, "375": lang.NoName} {
		table := &doc.Table{
			Columns: []doc.Column{{Header: "Hole"}, {Header: "1"}, {Header: "2"}, {Header: "3"}},
			Rows:    []doc.Row{row("Par", "4"), row("Marsh", below)},
		}
		doc.AssignKeys(table.Columns)
		if got := UnpivotCross(table, func(string) bool { return false }).Columns[1].Holds; got != want {
			t.Errorf("with %q below the pars, the cells are %d, want %d", below, got, want)
		}
	}
}
