package tui

import (
	"slices"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// This file keeps lines about the topic from tables whose headings say that the works are others'.

const guestHeading = "<guest-heading>"

func isOfSection(c recipe.Condition) bool { return c.Term == recipe.SectionTerm }

// othersHeadings are those under which some lines say nothing of the topic.
func othersHeadings(lines []settings.RecipeLine) (headings []string) {
	for _, line := range lines {
		at := slices.IndexFunc(line.Unless, isOfSection)
		if at >= 0 && mentions(recipe.TopicTerm)(line) {
			headings = withAll(headings, slices.Clone(line.Unless[at].Values))
		}
	}
	return headings
}

// unlessOthers is for a recipe's new line about the topic. A recipe that refuses no heading gets no condition,
// since a footballer's "Appearances" are his own.
func unlessOthers(r *settings.Recipe) []recipe.Condition {
	headings := othersHeadings(r.Say)
	if len(headings) == 0 {
		return nil
	}
	return []recipe.Condition{{Term: recipe.SectionTerm, Values: withAll(headings, []string{guestHeading})}}
}

// isUnder gives a test of whether a table stands under one of some headings, at any level.
func isUnder(headings []string, language string) func(explorer.Sample) bool {
	values := recipe.NewValues(headings, language)
	return func(sample explorer.Sample) bool {
		return slices.ContainsFunc(sample.Table.Section.Path, values.HasText) || values.HasText(sample.Table.Title)
	}
}

func areAll(samples []explorer.Sample, is func(explorer.Sample) bool) bool {
	return !slices.ContainsFunc(samples, func(sample explorer.Sample) bool { return !is(sample) })
}
