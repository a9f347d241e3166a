package column

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// This file finds the place that stands beside a thing, and is no second value: a track's town, a runner's country.

// locatesThings tells whether the second link of the column's cells says where the first is.
// Few towns can be told by their titles, so those vouch for the others.
func (c *Column) locatesThings() bool {
	if c.standIns == nil {
		return false
	}
	if !c.arePlacesCounted {
		c.arePlacesCounted, c.hasPlacesSecond = true, holdsThingsAndTowns(c.standIns.table, c.standIns.index)
	}
	return c.hasPlacesSecond
}

func holdsThingsAndTowns(table *doc.Table, index int) bool {
	const fewestTowns, mostPairsPerTown = 2, 3
	pairs, towns := 0, 0
	for _, row := range table.Rows {
		if index >= len(row.Cells) || row.Cells[index] == nil || len(row.Cells[index].Links) < 2 {
			continue
		}
		cell := row.Cells[index]
		if isTown(cell, cell.Links[0]) { // a list of places
			return false
		}
		pairs++
		if isTown(cell, cell.Links[1]) {
			towns++
		}
	}
	return towns >= fewestTowns && pairs <= mostPairsPerTown*towns
}

// listsRegions tells whether a country or a state is a value of the column, and so may follow another: "Zaire, France".
func (c *Column) listsRegions() bool {
	if c.standIns == nil {
		return true
	}
	const sample = 30
	rows, index := c.standIns.table.Rows, c.standIns.index
	return slices.ContainsFunc(rows[:min(len(rows), sample)], func(row doc.Row) bool {
		return index < len(row.Cells) && len(row.Cells[index].Links) > 0 && isKnownPlace(row.Cells[index].Links[0].Title)
	})
}

// isTown finds a link with a country or a state after a comma, in its title or as the rest of its line.
func isTown(cell *doc.Cell, link doc.Link) bool {
	name, region, _ := strings.Cut(link.Title, ", ")
	if isKnownPlace(region) && strings.HasPrefix(cell.Text[link.Start:link.End], name) {
		return true
	}
	rest, hasComma := strings.CutPrefix(cell.Text[link.End:], ", ")
	region, _, _ = strings.Cut(rest, "\n")
	return hasComma && isKnownPlace(region) && !isKnownPlace(name)
}

func isKnownPlace(name string) bool {
	return name != "" && lang.PlaceHeadings.Any().HasLower(name)
}

// standsAbovePlace finds a link that has the first line to itself, in a column that gives places next.
func (r cellReader) standsAbovePlace(values []Value) bool {
	if len(r.Links) < 2 || values[0].Title == "" || values[0].Title != r.Links[0].Title {
		return false
	}
	return r.column.locatesThings()
}

// isCountryAndName finds a flag, its country's link and then the link of a full name.
func (r cellReader) isCountryAndName(links []doc.Link, from, to int) bool {
	if len(links) != 2 || !links[0].Flagged || links[0].Start != from || links[1].End != to {
		return false
	}
	country, name := r.Text[from:links[0].End], r.Text[links[1].Start:to]
	isAdjacent := r.Text[links[0].End:links[1].Start] == " "
	isFullName := strings.Contains(name, " ") && looksLikeName(name) && !isKnownPlace(name)
	return isAdjacent && isFullName && isKnownPlace(country) && !strings.Contains(links[1].Title, country)
}
