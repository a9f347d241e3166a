package extractor

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/report"
)

// RecipeUse is what one recipe did in a run: the tables that it took or nearly took, and what it could not say.
type RecipeUse = report.RecipeUse

// recipeLines says what up to so many recipes did. Only of the user's own does a short summary give the details.
func (r *Report) recipeLines(most int) (lines []string) {
	const mostDetails = 3
	uses := r.Recipes.Biggest()
	for _, name := range r.ownRecipes { // one that took nothing is worth knowing of
		uses.Of(name)
	}
	isShort := most < len(uses)
	for _, use := range uses[:min(most, len(uses))] {
		details := most
		switch {
		case most > mostSummarized:
		case isShort || !slices.Contains(r.ownRecipes, use.Name):
			details = 0
		default:
			details = mostDetails
		}
		lines = append(lines, use.Lines(details)...)
	}
	if isShort {
		lines = append(lines, "and "+message.Count(len(uses)-most, "more recipe")+", in the log"+r.silentAmong(uses[most:]))
	}
	return lines
}

// silentAmong names the user's recipes that have said nothing, which would otherwise go unseen as the smallest.
func (r *Report) silentAmong(uses report.Recipes) string {
	var names []string
	for _, use := range uses {
		if use.Statements+use.OfRows == 0 && slices.Contains(r.ownRecipes, use.Name) {
			names = append(names, use.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	const mostNamed = 3
	text := "; nothing was said by " + strings.Join(names[:min(len(names), mostNamed)], ", ")
	if len(names) > mostNamed {
		text += " and " + message.Count(len(names)-mostNamed, "other")
	}
	return text
}
