package column

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// markOblique finds the links that name something other than their text does.
func (c *Column) markOblique() {
	var headerRead, ofNations, ofTeams bool
	for i := range c.values {
		v := &c.values[i]
		if v.Type != Resource || v.Parsed.Kind != value.Text || len(v.Title) <= len(v.Core)+len(" in ") {
			continue
		}
		if !headerRead {
			headerRead = true
			ofNations, ofTeams = c.readOwners()
		}
		isNationalTeam := ofNations && lang.NationalTeams.Any().FoundIn(v.Title) && !lang.NationalTeams.Any().FoundIn(v.Core)
		isOfOneYear := ofNations && v.Indirect() || ofTeams && v.Indirect() && namesOccasion(v.Title)
		v.Oblique = isNationalTeam || isOfOneYear || v.isAspect()
		c.roles[LinkRole] = c.roles[LinkRole] || v.Oblique
		if v.Oblique && v.Note == v.Core {
			v.Note = ""
		}
	}
}

// readOwners tells whether the header asks for nations, or for teams and the like. Neither is an event or a season.
func (c *Column) readOwners() (ofNations, ofTeams bool) {
	name, _ := header.LastLevel(c.Header)
	for _, word := range header.Words(name) {
		ofNations = ofNations || lang.NationHeaders.Any().Has(word)
		ofTeams = ofTeams || lang.TeamHeaders.Any().Has(word)
	}
	return ofNations && !ofTeams, ofTeams
}

// namesOccasion tells the title of a season or a delegation from a club's name with a year, as TSG 1899 Hoffenheim.
func namesOccasion(title string) bool {
	const longestClubName = 2 // of those that start with a year
	words := header.Words(title)
	startsWithYear := len(words) > longestClubName && holdsOtherYear(title[:len("1921")], "")
	return startsWithYear || lang.PartTitles.Any().FoundIn(title) || slices.ContainsFunc(words, lang.TimeHeaders.Any().Has)
}

// isAspect tells by the title alone that it is about one side of what the text names:
// "Norland at the 1924 Games", "Swimming in Westmark", "1921 Velmar Otters season".
func (v *Value) isAspect() bool {
	before, after, found := strings.Cut(v.Title, v.Core)
	if !found || strings.ContainsFunc(v.Core, unicode.IsDigit) {
		return false
	}
	if before == "" {
		return lang.PartTitles.Any().PrefixOf(after) != "" && holdsOtherYear(after, "")
	}
	for _, joint := range lang.AspectTitles.Any().All {
		if after == "" && strings.HasSuffix(before, joint) {
			return true
		}
	}
	return holdsOtherYear(before, "") && lang.SeasonTitles.Any().Has(after)
}
