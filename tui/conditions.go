package tui

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// This file puts a recipe's conditions and classes in plain words.

// describeCases words the first, and counts the others.
func (k *kindsScreen) describeCases(cases []settings.RecipeLine, label func(term string) string) string {
	parts := []string{k.describeGuard(cases[0].Guard, label)}
	if cases[0].Newest != "" {
		parts = append(parts, "only of the latest "+label(cases[0].Newest))
	}
	if len(cases) > 1 {
		parts = append(parts, "and in "+message.Count(len(cases)-1, "other case"))
	}
	return strings.TrimPrefix(strings.Join(parts, "; "), "; ")
}

func (k *kindsScreen) describeGuard(guard recipe.Guard, label func(term string) string) string {
	describe := func(conditions []recipe.Condition, opening, joint string) []string {
		var parts []string
		for _, condition := range conditions {
			term := label(condition.Term)
			if term == recipe.HeaderTerm {
				term = "a header"
			}
			parts = append(parts, term+" is "+k.describeValues(condition.Values))
		}
		if len(parts) == 0 {
			return nil
		}
		return []string{opening + strings.Join(parts, joint)}
	}
	return strings.Join(slices.Concat(describe(guard.When, "only where ", " and "), describe(guard.Unless, "except where ", ", or ")), "; ")
}

// describeValues spells out lists of words, since their names tell a reader nothing.
func (k *kindsScreen) describeValues(values []string) string {
	const most = 3
	spelled := recipe.SpellOut(values, k.board.chapter.Language())
	if len(spelled) == 0 { // the language lacks the list
		spelled = recipe.SpellOut(values, "en")
	}
	var words []string
	for _, value := range spelled[:min(len(spelled), most)] {
		described := k.describePattern(value)
		if !slices.Contains(values, value) { // the user has not typed its stars
			described = strings.ReplaceAll(described, "*", "…")
		}
		words = append(words, described)
	}
	if len(spelled) > most {
		words = append(words, message.Number(len(spelled)-most)+" more")
	}
	return strings.Join(words, " or ")
}

func (k *kindsScreen) describePattern(pattern string) string {
	prefix, name, _ := strings.Cut(pattern, ":")
	switch {
	case pattern == "":
		return "empty"
	case pattern == "*":
		return "filled"
	case pattern == "dbr:*":
		return "a link"
	case prefix == "dbr":
		return `a link to "` + strings.ReplaceAll(name, "_", " ") + `"`
	case prefix == "dbo":
		return withArticle(k.classInWords(name))
	case prefix+":" == recipe.LikePrefix:
		return "named like " + withArticle(k.classInWords(name))
	}
	return `"` + pattern + `"`
}

var wordStart = lazy.Regexp(`(\p{Ll})(\p{Lu})`)

// classInWords gives "sports team" for SportsTeam. A class outside the ontology keeps its name.
func (k *kindsScreen) classInWords(name string) string {
	class, err := k.terms.Class(name)
	if err != nil {
		return name
	}
	return strings.ToLower(wordStart().ReplaceAllString(class.Name, "$1 $2"))
}

func withArticle(noun string) string { return articleOf(noun) + " " + noun }

func articleOf(noun string) string {
	if strings.IndexAny(noun, "aeio") == 0 {
		return "an"
	}
	return "a"
}
