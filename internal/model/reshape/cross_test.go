package reshape

import (
	"testing"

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
