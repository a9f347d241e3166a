package column

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// This file finds the school or the team that follows a name, and is no second value: "Ida Marsh, Norland State".

// isAffiliated tells whether two links that fill a line are a name and where it belongs.
func (r cellReader) isAffiliated(links []doc.Link) bool {
	c := r.column
	if len(links) != 2 || !areJoinedByComma(r.Cell, links[0], links[1]) || c.standIns == nil || c.isAbout(teamWords) {
		return false
	}
	if !c.areAffiliationsCounted {
		c.areAffiliationsCounted, c.hasAffiliations = true, holdsAffiliations(c.standIns.table, c.standIns.index)
	}
	return c.hasAffiliations && links[0].Title != ""
}

// holdsAffiliations lets the titles that show a school or a team vouch for the others, if they are at least half.
func holdsAffiliations(table *doc.Table, index int) bool {
	const fewest = 2
	pairs, affiliations := 0, 0
	for _, row := range table.Rows {
		if index >= len(row.Cells) {
			return false
		}
		cell := row.Cells[index]
		for i := 1; i < len(cell.Links); i++ {
			first, second := cell.Links[i-1], cell.Links[i]
			if areJoinedByComma(cell, first, second) {
				pairs++
				affiliations += count.If(namesSchoolOrTeam(second.Title) && !namesSchoolOrTeam(first.Title))
			}
		}
	}
	return affiliations >= fewest && 2*affiliations >= pairs
}

func areJoinedByComma(cell *doc.Cell, first, second doc.Link) bool {
	return first.End <= second.Start && cell.Text[first.End:second.Start] == ", "
}

func namesSchoolOrTeam(title string) bool {
	name, _, _ := strings.Cut(title, " (") // "(soccer)" is a player's
	words := header.Words(name)
	isTeam := len(words) > 0 && lang.SportTitles.Any().Has(words[len(words)-1]) && !lang.NationalTeams.Any().FoundIn(name)
	return isTeam || slices.ContainsFunc(words, lang.SchoolHeaders.Any().Has)
}
