package recipe

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestMainColumn(t *testing.T) {
	for written, want := range map[string]int{
		"Alby,12;Borg,14":                  0,
		"1st,AL,Alby;2nd,BO,Borg":          2,
		"North,Alby;North,Borg;South,Cray": 1,
		",Alby;,Borg":                      1,
		"1,12;2,14":                        -1,
	} {
		table := &doc.Table{}
		for line := range strings.SplitSeq(written, ";") {
			var row doc.Row
			for text := range strings.SplitSeq(line, ",") {
				row.Cells = append(row.Cells, &doc.Cell{Text: text})
			}
			table.Rows = append(table.Rows, row)
			table.Columns = make([]doc.Column, len(row.Cells))
		}
		if got := MainColumn(table); got != want {
			t.Errorf("%s: got %d, want %d", written, got, want)
		}
	}
}
