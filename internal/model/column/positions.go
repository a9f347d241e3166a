package column

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// markLocating finds the coordinates that say where a row is. A row with two latitudes, as of a road's ends, has none.
func markLocating(columns []Column, tallies []value.Tally, p *doc.Document, table *doc.Table) {
	hasPositions := func(t value.Tally) bool { return t.Kinds[value.Position] > 0 }
	if !slices.ContainsFunc(tallies, hasPositions) || isOffEarth(p, table) {
		return
	}
	for row := range table.Rows {
		latitudes, longitudes := 0, 0
		for i := range columns {
			for _, v := range columns[i].Cells[row].Values {
				if v.Parsed.Kind == value.Position {
					latitude, longitude := v.Parsed.LatLong()
					latitudes += count.If(latitude != "")
					longitudes += count.If(longitude != "")
				}
			}
		}
		if latitudes > 1 || longitudes > 1 {
			return
		}
	}
	for i := range columns {
		columns[i].Locating = tallies[i].Kinds[value.Position] > 0
	}
}

func isOffEarth(p *doc.Document, table *doc.Table) bool {
	context := append([]string{p.Title, table.Title}, table.Section.Path...)
	return slices.ContainsFunc(header.Words(strings.Join(context, " ")), lang.OtherGlobes.Any().Has)
}
