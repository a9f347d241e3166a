package column

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// markOblique finds the links that name something other than their text does.
func (c *Column) markOblique() {
	glossaries := c.glossariesOfCodes()
	for i := range c.values {
		v := &c.values[i]
		if v.Type != Resource || v.Parsed.Kind != value.Text || v.vouched {
			continue
		}
		v.OtherName = v.linksToOtherName() || c.isAbout(teamWords) && v.linksToMovedTeam() || c.isNamed(nameWords) && v.linksToNamesake()
		switch {
		case c.holdsRaces(): // without a year, the link is to a circuit or to all races of that name
			v.Oblique = !holdsOtherYear(v.Title, "")
		case v.OtherName || v.isRoundOfEvent() || glossaries[v.Title] && v.isLinkedCode():
			v.Oblique = true
		case len(v.Title) < len(v.Core):
			v.Oblique = c.linksToPartOfName(v)
		case len(v.Title) > len(v.Core)+len(" in "):
			v.Oblique = c.owners.exclude(v) || v.isAspect()
		}
		c.roles[LinkRole] = c.roles[LinkRole] || v.Oblique
		if v.Oblique && v.Note == v.Core {
			v.Note = ""
		}
	}
}

// isRoundOfEvent finds "QF" for the 2004 Wimbledon Championships. Without a year, "SF" may be a small forward.
func (v *Value) isRoundOfEvent() bool {
	if v.Core == v.Title || !holdsOtherYear(v.Title, v.Core) || strings.HasSuffix(v.Title, " "+v.Core) { // "F" does name Group F
		return false
	}
	return lang.RoundCodes.Any().HasLower(v.Core) || spellsRound(v.Core)
}

// spellsRound finds a text of nothing but numbers and the words for rounds: "QR2", "5th round", "1/4 финала".
func spellsRound(text string) bool {
	isRound := false
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch {
		case lang.RoundWords.Any().Has(word):
			isRound = true
		case !lang.RoundQualifiers.Any().Has(word) && !lang.OrdinalEndings.Any().Has(word):
			return false
		}
	}
	return isRound
}

// glossariesOfCodes finds the articles that three or more codes link to, as CB, CM and LW do to one on all positions.
// Such an article explains them, and is none of them. Two codes may be of one thing, as GER and FRG are.
func (c *Column) glossariesOfCodes() map[string]bool {
	const fewest = 3
	var codes map[string][]string // by title
	var glossaries map[string]bool
	for i := range c.values {
		v := &c.values[i]
		if !v.isLinkedCode() || glossaries[v.Title] || slices.Contains(codes[v.Title], v.Core) {
			continue
		}
		if codes == nil {
			codes, glossaries = map[string][]string{}, map[string]bool{}
		}
		codes[v.Title] = append(codes[v.Title], v.Core)
		glossaries[v.Title] = len(codes[v.Title]) >= fewest
	}
	return glossaries
}

func (v *Value) isLinkedCode() bool {
	const longest = 4
	return v.Type == Resource && len(v.Core) <= longest && v.Core != v.Title && !strings.ContainsFunc(v.Core, unicode.IsLower)
}

// owners says whether a header asks for nations, for teams and the like, or for schools. None is an event or a season.
type owners struct{ nations, teams, schools bool }

func ownersOf(words []string) (asked owners) {
	onlySchools := true // "School/club team" asks for a team
	for _, word := range words {
		isTeam, isSchool := lang.TeamHeaders.Any().Has(word), lang.SchoolHeaders.Any().Has(word)
		asked.nations = asked.nations || lang.NationHeaders.Any().Has(word)
		asked.teams = asked.teams || isTeam
		asked.schools = asked.schools || isSchool
		onlySchools = onlySchools && (isSchool || !isTeam)
	}
	asked.nations = asked.nations && !asked.teams
	asked.schools = asked.schools && onlySchools
	return asked
}

// exclude tells whether a link's target is not what the header asks for.
func (o owners) exclude(v *Value) bool {
	switch {
	case o.schools && lang.SportTitles.Any().Has(v.Title[strings.LastIndexByte(v.Title, ' ')+1:]):
		return true
	case o.nations:
		isNationalTeam := lang.NationalTeams.Any().FoundIn(v.Title) && !lang.NationalTeams.Any().FoundIn(v.Core)
		return isNationalTeam || v.Indirect()
	}
	return o.teams && v.Indirect() && namesOccasion(v.Title)
}

// LinksToTeamOfPlace finds a title that is the text and a sport's word, as Meath GAA is for "Meath".
func (v *Value) LinksToTeamOfPlace() bool {
	rest, found := strings.CutPrefix(v.Title, v.Core)
	return found && strings.HasPrefix(rest, " ") && lang.SportTitles.Any().HasLower(rest[1:])
}

// linksToPartOfName finds a text whose target is only its maker, its seat or its series:
// "ROC Yamaha", "Schwarzburg-Arnstadt", "Abarth 1300", "30th Image Award".
func (c *Column) linksToPartOfName(v *Value) bool {
	before, after, found := strings.Cut(v.Core, v.Title)
	if !found || v.Title == "" || strings.ContainsAny(v.Core, ",(/"+quotes) {
		return false
	}
	isWholeWords := (before == "" || strings.HasSuffix(before, " ") || strings.HasSuffix(before, "-")) &&
		(after == "" || after[0] == ' ')
	switch {
	case !isWholeWords:
		return false
	case charset.Digits.FoundIn(before + after):
		return true
	case after != "" || strings.Contains(v.Title, " "): // mostly the full name of the same thing
		return false
	}
	words := header.Words(before)
	if len(words) == 0 || c.isAbout(placeWords) || isHonorific(before) {
		return false
	}
	return !lang.Particles.Any().Has(words[len(words)-1]) // "Republic of Cyprus"
}

const decimalDigits = "0123456789"

// hidesFigure tells whether a link's text has a number that its target lacks, as "ISA 16 bit" does.
func (v *Value) hidesFigure() bool {
	if v.Parsed.Kind != value.Text || v.Core == v.Title ||
		!charset.Digits.FoundIn(v.Core) || charset.Digits.FoundIn(v.Title) {
		return false
	}
	return slices.ContainsFunc(strings.Fields(v.Core), func(word string) bool { return charset.Digits.Fills(word) })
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
	if after == "" {
		return slices.ContainsFunc(lang.AspectTitles.Any().All, func(joint string) bool { return strings.HasSuffix(before, joint) })
	}
	return holdsOtherYear(before, "") && lang.SeasonTitles.Any().Has(after)
}
