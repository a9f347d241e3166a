package column

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// NamesVariant tells whether a part or a version of a thing, which has no article of its own, links to that thing:
// "Teram Kangri III" to Teram Kangri, "Orm East" to Orm, "Velmar Z9 Concept" to Velmar 6 Series.
func (v *Value) NamesVariant() bool {
	if v.Title == "" || strings.Contains(v.Title, v.Core) { // as nearly all do
		return false
	}
	if rest := v.afterTitle(); rest != "" && (isLaterNumeral(rest) || lang.SideWords.Any().HasLower(rest)) {
		return true
	}
	for i, word := range header.Words(v.Core) {
		// A number at the start is a season's or a rank, and a year is often left out of a title.
		isModelNumber := i > 0 && len(word) < len("1998") && charset.Digits.FoundIn(word)
		if isModelNumber && !strings.Contains(v.Title, strings.TrimFunc(word, isNoDigit)) && !startsWithDigit(v.Core) {
			return true
		}
		if lang.VersionWords.Any().Has(word) && !slices.Contains(header.Words(v.Title), word) {
			return true
		}
	}
	return false
}

// ExtendsTitle tells whether the text goes on after its link's title, as "Annapurna Dakshin" does. It may name a part,
// whose height or date is not that of the whole. A word for the kind of thing, as in "Orm Stadium", changes nothing.
func (v *Value) ExtendsTitle() bool {
	rest := v.afterTitle()
	return rest != "" && !lang.KindWords.Any().HasLower(rest)
}

// afterTitle gives the words that follow the link's title in the text, or "".
func (v *Value) afterTitle() string {
	rest, hasName := strings.CutPrefix(v.Core, passage.Unqualified(v.Title))
	rest, hasSpace := strings.CutPrefix(rest, " ")
	if !hasName || !hasSpace || v.Core == v.Title {
		return ""
	}
	return rest
}

func isLaterNumeral(text string) bool { return text != "I" && strings.Trim(text, "IVX") == "" }

func isNoDigit(r rune) bool { return r < '0' || r > '9' }

func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }
