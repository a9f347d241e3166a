package advice

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/read/sheet"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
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

func TestPlainNamesAreNotOfferedAPropertyThatTakesLinks(t *testing.T) {
	table, err := sheet.Read(strings.NewReader("Title,Director\nAlien,Ridley Scott\nHeat,Michael Mann\n"), sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	adviser, column := For(settings.Selection{Chapter: "en"}, nil, nil), Describe(table.Table, "en", "Film")[1]
	isGood := func(c Candidate) bool { return c.Rule.Property == "director" && c.Strength > ontology.Weak }
	if !slices.ContainsFunc(adviser.HeaderCandidates(column), isGood) || slices.ContainsFunc(adviser.AsWritten(column), isGood) {
		t.Errorf("%+v", adviser.AsWritten(column))
	}
}
