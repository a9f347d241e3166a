package extractor

import (
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/settings"
)

// unmatchedRules names the settings file's rules for headers that no table of the run has.
func (e *Extractor) unmatchedRules(r *Report) (names []string) {
	readsTables := e.config.Steps.Has(settings.Tables) && r.Tables > 0
	// A trial misses most headers, and says nothing about the rules.
	if e.mapping.Rules == nil || !readsTables || e.trial(r) != "" {
		return nil
	}
	for entry := range e.mapping.Rules.All() {
		isOfTable := entry.Header != "" && !header.IsListPart(entry.Header) && !header.IsRelation(entry.Header)
		name := report.RuleName(entry.Section, entry.Header)
		if isOfTable && !entry.Rule.Skip && !r.MatchedRules[name] {
			names = append(names, name)
		}
	}
	return names
}

// unmatchedLines lists up to so many of those rules.
func (r *Report) unmatchedLines(most int) []string {
	if len(r.UnmatchedRules) == 0 {
		return nil
	}
	lines := []string{message.Count(len(r.UnmatchedRules), "rule") + " matched no column; " +
		"`wikitab explore` adds the headers that the tables have now:"}
	for _, name := range r.UnmatchedRules[:min(most, len(r.UnmatchedRules))] {
		lines = append(lines, "  "+name)
	}
	if rest := len(r.UnmatchedRules) - most; rest > 0 {
		lines = append(lines, "  and "+message.Number(rest)+" more, in the log")
	}
	return lines
}
