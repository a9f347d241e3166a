package extractor

import (
	"fmt"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/model/outline"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/settings"
)

// This file warns of rules and recipes that match less than in the job's earlier runs.

// history is where a job's earlier runs are noted.
type history struct {
	dir           string
	acceptsLosses bool
}

// jobOutlines are what a run leaves for the next one.
type jobOutlines struct {
	Recipes map[string]string `json:"recipes,omitempty"` // a digest of each of the user's, by its name
	Pages   []outline.Page    `json:"pages"`
}

// historyKey is the same for all runs of a settings file, whatever pages they read. Without one, the selection is the job.
func (e *Extractor) historyKey(dir string) string {
	job := e.pages.Selection.Origins(dir)
	if e.mapping.Rules != nil {
		job = []string{outputs.Portable(dir, e.mapping.Rules.File().Path())}
	}
	return fmt.Sprintf("%s %q %q", e.pages.Selection.Chapter, e.pages.Wiki, job)
}

// findLosses compares a finished run with the job's earlier ones, and notes it for the next.
func (r *run) findLosses() (warnings []string) {
	if r.history == nil || r.report.Outlines.IsEmpty() {
		return nil
	}
	key := r.historyKey(r.history.dir)
	earlier, err := outputs.LoadOutlines[jobOutlines](r.history.dir, key)
	if err != nil {
		r.report.warn([]string{"This run is not compared with the last one: " + err.Error()}, "")
		return nil
	}
	next := jobOutlines{Recipes: map[string]string{}}
	for _, own := range r.config.Recipes.Own {
		own.About = ""
		next.Recipes[own.Name] = digest.Of(own.Unplaced())
	}
	outline.Forget(earlier.Pages, func(recipe string) bool { return earlier.Recipes[recipe] != next.Recipes[recipe] })
	losses, pages := outline.Compare(earlier.Pages, r.report.Outlines, ruleNames{r.mapping.Rules})
	if r.history.acceptsLosses {
		losses, pages = nil, outline.Accept(earlier.Pages, r.report.Outlines)
	}
	next.Pages = pages
	_ = outputs.SaveOutlines(r.history.dir, key, next) // in a folder that cannot be written, no run is compared
	for _, loss := range losses {
		warnings = append(warnings, describeLoss(loss))
	}
	return warnings
}

func describeLoss(loss outline.Loss) string {
	matches := "nothing"
	if loss.Now > 0 {
		matches = message.Count(loss.Now, "row")
	}
	text := fmt.Sprintf("Warning: %s matched %s before, and matches %s now. ", loss.Name, message.Count(loss.Before, "row"), matches)
	rename := loss.Rename
	from, to := report.Example(rename.From), report.Example(rename.To)
	switch {
	case rename == outline.Rename{}:
		text += "It lost rows on " + loss.Page
	case rename.IsHeader:
		text += fmt.Sprintf("The header %q seems to be %q now, under %q on %s", from, to, report.Example(rename.Section), loss.Page)
	default:
		text += fmt.Sprintf("The heading %q seems to be %q now, on %s", from, to, loss.Page)
	}
	if loss.Pages > 1 {
		text += " (and rows are lost on " + message.Count(loss.Pages-1, "other page") + ")"
	}
	return message.Printable(text + ".")
}

// lossLines end a summary, which is long enough to push the warnings out of sight.
func (r *Report) lossLines() []string {
	if len(r.Losses) == 0 {
		return nil
	}
	return []string{"This run matches less than before, as said above. Give the rules or recipes the new names, or use --accept-losses."}
}

// ruleNames names the rules that still ask for what they matched before.
type ruleNames struct {
	rules *settings.Rules // nil for the automatic mapping
}

func asks(rule settings.Rule) bool { return rule.Decided() && !rule.Skip }

func (m ruleNames) SectionRule(section string) string {
	if m.rules == nil {
		return ""
	}
	rule := m.rules.Section(section)
	if asks(rule) || !rule.Skip && m.rules.Shape(section).Subject != "" {
		return fmt.Sprintf("the rule for the section %q", section)
	}
	return ""
}

func (m ruleNames) HeaderRule(section, header string) string {
	if m.rules == nil {
		return ""
	}
	entry := m.rules.HeaderEntry(section, header)
	switch {
	case m.rules.Shape(section).IsSubject(header):
		return fmt.Sprintf("the subject %q of the section %q", header, section)
	case !asks(entry.Rule):
		return ""
	case entry.Scope == settings.Shared:
		return fmt.Sprintf("the rule for the header %q", entry.Header)
	}
	return fmt.Sprintf("the rule for the header %q of the section %q", entry.Header, entry.Section)
}
