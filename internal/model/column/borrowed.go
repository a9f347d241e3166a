package column

import (
	"slices"
	"strings"
	"unicode"
)

// spellsTitle tells whether a link's title is its text, but for a qualifier or initials: "Orm (band)",
// "Orm, Norland", "Orm F.C.". Any other text, such as "Royal Dockyard", may name another thing in each row.
func (v *Value) spellsTitle() bool {
	name, _, _ := strings.Cut(v.Title, " (")
	town, _, _ := strings.Cut(name, ", ")
	if strings.EqualFold(v.Title, v.Core) || strings.EqualFold(name, v.Core) || strings.EqualFold(town, v.Core) {
		return true
	}
	before, after, found := strings.Cut(" "+name+" ", " "+v.Core+" ")
	return found && !slices.ContainsFunc(strings.Fields(before+" "+after), isSpelledOut)
}

func isSpelledOut(word string) bool {
	const longestInitials = len("A.F.C.")
	hasOtherSigns := strings.ContainsFunc(word, func(c rune) bool { return c != '.' && !unicode.IsUpper(c) })
	isNumeral := strings.Trim(word, "IVX") == ""
	return hasOtherSigns || isNumeral || len(word) > longestInitials
}
