package column

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

// linksToOtherName finds a name that has nothing in common with its target. That is a successor, an owner or a
// larger whole ("Houston Oilers" for the Tennessee Titans) as often as a nickname, and the page does not say which.
func (v *Value) linksToOtherName() bool {
	if strings.Contains(v.Title, v.Core) || strings.Contains(v.Core, v.Title) || !isSpelledName(v.Core) {
		return false
	}
	if holdsOtherYear(v.Title, v.Core) { // "Atlanta" does stand for the 1996 Olympics
		return false
	}
	text, title := withoutAccents(v.Core), withoutAccents(v.Title)
	if shareStem(text, title) {
		return false
	}
	isTranslation := isLatin(v.Core) != isLatin(v.Title)
	if isTranslation || areSameNames(v.Core, v.Title) || lang.LinkLabels.Any().HasLower(v.Core) {
		return false
	}
	textWords, titleWords := header.Words(text), header.Words(title)
	return !hasInitialsOf(textWords, titleWords) && !hasInitialsOf(titleWords, textWords)
}

// linksToMovedTeam finds a team whose target has the same plural nickname in another town,
// as "Brooklyn Dodgers" for the Los Angeles Dodgers. A club that has only changed its name keeps its link.
func (v *Value) linksToMovedTeam() bool {
	at := strings.LastIndexByte(v.Core, ' ')
	if at < 0 || !strings.HasSuffix(v.Core, "s") || v.Core == v.Title {
		return false
	}
	town, hasNickname := strings.CutSuffix(v.Title, v.Core[at:])
	if !hasNickname || !isSpelledName(v.Core[:at]) || !isSpelledName(town) {
		return false
	}
	return !shareStem(withoutAccents(v.Core[:at]), withoutAccents(town))
}

// linksToNamesake finds a name whose target is a town that only ends as it does, as "Ida Marsh" for Port Marsh, Ontario.
func (v *Value) linksToNamesake() bool {
	town, region, found := strings.Cut(v.Title, ", ")
	if !found || strings.Contains(v.Core, town) || !lang.PlaceHeadings.Any().HasLower(region) {
		return false
	}
	textWords, townWords := header.Words(withoutAccents(v.Core)), header.Words(withoutAccents(town))
	if len(textWords) < 2 || len(townWords) < 2 {
		return false
	}
	startsAlike := textWords[0][0] == townWords[0][0] // as "Ft." and "Fort" do
	return !startsAlike && !slices.Contains(townWords, textWords[0]) && !slices.Contains(textWords, townWords[0])
}

func areSameNames(a, b string) bool {
	return slices.ContainsFunc(lang.SameNames.Any().Lines, func(line lang.Line) bool {
		return slices.Contains(line.Words, a) && slices.Contains(line.Words, b)
	})
}

// isSpelledName rules out codes and abbreviations, and scripts without capitals, whose words cannot be compared so.
func isSpelledName(text string) bool {
	const fewestSmallLetters = 5
	small := 0
	for _, r := range text {
		switch {
		case unicode.IsDigit(r):
			return false
		case unicode.IsLower(r):
			small++
		}
	}
	return small >= fewestSmallLetters
}

func isLatin(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// withoutAccents also gives the text in lower case.
func withoutAccents(text string) string {
	return header.LowerWithout(norm.NFD.String(text), func(r rune) bool { return r > unicode.MaxASCII && unicode.IsMark(r) })
}

func shareStem(a, b string) bool { return hasStemIn(a, b) || hasStemIn(b, a) }

// hasStemIn tells whether a text holds the start of any of a name's words, as "Heart of Midlothian" does of "Hearts".
func hasStemIn(name, text string) bool {
	const stemLength = 3
	for word := range header.WordsSeq(name) {
		letters := []rune(word)
		if len(letters) >= stemLength && strings.Contains(text, string(letters[:stemLength])) && !lang.Particles.Any().Has(word) {
			return true
		}
	}
	return false
}

// hasInitialsOf tells whether one of the words abbreviates a name, as "NASA" does.
func hasInitialsOf(words, name []string) bool {
	var initials []rune
	for _, word := range name {
		if !lang.Particles.Any().Has(word) {
			initial, _ := utf8.DecodeRuneInString(word)
			initials = append(initials, initial)
		}
	}
	return len(initials) > 1 && slices.Contains(words, string(initials))
}
