package totals

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestSetAside(t *testing.T) {
	const data = "Ash,1,2,3|Elm,4,5,6|Oak,7,8,9|"
	for rest, want := range map[string]string{
		"Total,12,15,18":                             "total",
		"Total,12,15,18|Source: the census":          "total note",
		"Mean,4,5,6|Total,12,15,18":                  "total total",
		"North total,1,1,1|Yew,1,2,3":                "total",
		"ALL TREES AVERAGE,4,5,6|Change,1,1,1":       "total total",
		"The trees with the most leaves|Oak,9":       "note note",
		"Total,12,15,18|Yew,1,2,3":                   "",
		"Total Energies,12,15,18":                    "",
		"Dow Jones Industrial Average,12,15,18":      "",
		"Yew|Fir,1":                                  "",
		"A tree of which nothing is known|Yew,1,2,3": "",
	} {
		var rows [][]string
		for row := range strings.SplitSeq(data+rest, "|") {
			rows = append(rows, strings.Split(row, ","))
		}
		table, err := doc.PlainTable([]string{"Tree", "A", "B", "C"}, rows)
		if err != nil {
			t.Fatal(err)
		}
		table.Form = doc.SheetForm
		table.OfSheet = doc.Sheet{}
		SetAside(table, Foot(table))
		var kinds []string
		for _, other := range table.Other {
			kinds = append(kinds, string(other.Kind))
		}
		last := len(table.Rows) - 1
		if got := strings.Join(kinds, " "); got != want || table.Rows[last].Cells[0].Text != rows[table.OfSheet.Rows[last]][0] {
			t.Errorf("%s gives %q", rest, got)
		}
	}
}
