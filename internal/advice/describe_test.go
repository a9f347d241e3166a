package advice

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/sheet"
)

func TestDescribe(t *testing.T) {
	table, err := sheet.Read(strings.NewReader("Städte\n\nStadt;Fläche (km²);Stadt;\nBonn;141,06;ja\nKöln;405,01;ja\n"), sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if table.HeaderLine != 3 || table.Skipped != 1 {
		t.Errorf("the header is on line %d, below %d", table.HeaderLine, table.Skipped)
	}
	area := Describe(table.Table, "de", "City")[1]
	if !area.Listing || area.Values.Decimals != 2 || area.Values.Unit != "squareKilometre" || !slices.Equal(area.Neighbours, []string{"Stadt", "Stadt (2)"}) {
		t.Errorf("got %+v", area)
	}
	if Describe(table.Table, "de", "")[0].Listing {
		t.Error("a sheet without a class is a listing")
	}
}
