package tui

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/report"
)

// findings are what a review should mention and its trial cannot tell, biggest first.
type findings struct {
	clashes, relations, skippedFacts []finding
	unmapped                         []finding // sections that give no triple
}

type finding struct {
	place, remark string
	cells         int
}

func (b *board) findings() findings {
	var f findings
	for _, s := range b.sections {
		if s.IsProse() && s.lines[0].rule.Skip {
			f.skippedFacts = append(f.skippedFacts, finding{s.Name, "", s.Cells})
			continue
		}
		if !s.IsProse() && s.mapped == 0 && s.open > 0 {
			f.unmapped = append(f.unmapped, finding{s.Name, "", s.Cells})
		}
		for _, l := range s.lines[1:] {
			switch {
			case l.clash != nil && !s.lines[0].isOpen():
				f.clashes = append(f.clashes, finding{s.Name + " › " + l.name(), l.property + ", like " + l.clash.name(), l.cells()})
			case s.IsProse() && l.rule.Skip:
				f.skippedFacts = append(f.skippedFacts, finding{s.Name + " › " + l.name(), "", l.cells()})
			case s.IsProse() && l.isOpen():
				f.relations = append(f.relations, finding{l.name(), "", l.cells()})
			}
		}
	}
	slices.SortStableFunc(f.clashes, func(a, b finding) int { return cmp.Compare(b.cells, a.cells) })
	return f
}

// report takes all its counts of cells from the trial, so that they add up, and are those of the extraction.
func (r *reviewScreen) report(width int) []string {
	t := r.theme
	lines := append(r.statementLines(width), r.meterLines(width)...)
	lines = append(lines, wrap(t.dim, r.extent(), width)...)
	clean := len(lines)
	list := func(style lipgloss.Style, title, unit string, all []finding) {
		lines = append(lines, t.findings(width, style, title, unit, all)...)
	}
	list(t.bad, "! Columns of one table that share a property", "cell", r.findings.clashes)
	list(t.warn, "? Left out: sections without a property", "cell", r.tried(report.NoSectionProperty))
	list(t.warn, "? Left out: headers without a property", "cell", r.tried(report.NoRule))
	list(t.warn, "? Not read, and not counted above: sections that nothing maps", "cell", r.unread())
	list(t.dim, "· Only as nodes with their sentences: relations without a property", "fact", r.findings.relations)
	list(t.accent, "~ Kept under dbp:, as they do not fit their property", "cell", r.tried(report.Unconverted))
	list(t.accent, "~ Kept under dbp:, as their rule needs a unit", "cell", r.tried(report.NoUnit))
	list(t.warn, "! Kept as text: can be read in two ways; set `decimal` or `dates` in the settings file", "cell",
		r.tried(report.Ambiguous))
	list(t.accent, "~ On a node of their row, which is not one linked thing", "cell", r.tried(report.NoSubject))
	list(t.warn, "! Read as plain rows: the table lacks the columns of its subject or its unpivoting", "cell",
		r.tried(report.NoSubjectColumn, report.NotUnpivoted))
	list(t.accent, "~ Kept as text, as the index is not sure what they name", "cell", r.tried(report.Unlinked))
	list(t.dim, "✗ Skipped", "cell", slices.Concat(r.tried(report.Skipped), r.filtered()))
	list(t.dim, "✗ Skipped in prose", "fact", r.findings.skippedFacts)
	if len(lines) == clean && r.trial != nil {
		lines = append(lines, "", paint(t.good, "✓ Nothing is left out, nothing clashes, and every value fits its property."))
	}
	return lines
}

// meterLines waits for the trial. Only the board counts the facts of frequent relations.
func (r *reviewScreen) meterLines(width int) []string {
	if r.trial == nil || r.trialErr != nil {
		return nil
	}
	t := r.theme
	all := coverage{cells: r.trial.Cells, mapped: r.trial.Mapped, skipped: r.trial.ByReason[report.Skipped] + r.filteredCells()}
	if prose := r.board.byName[header.Prose]; prose != nil {
		all.add(prose.coverage, 1)
	}
	return []string{t.meter(width/4, all.mapped, all.skipped, all.cells) + " " +
		paint(t.bold, message.Percent(all.mapped, all.cells)) + paint(t.plain, " of "+r.board.size(all.cells)+" give triples")}
}

// filteredCells are those that the trial has neither written nor left out by a rule: a recipe has dropped their records.
func (r *reviewScreen) filteredCells() int {
	by := r.trial.ByReason
	return max(r.trial.Cells-r.trial.Mapped-by[report.NoSectionProperty]-by[report.NoRule]-by[report.Skipped], 0)
}

func (r *reviewScreen) filtered() []finding {
	if r.trial == nil || r.trialErr != nil || r.filteredCells() == 0 {
		return nil
	}
	return []finding{{"by the filters of recipes", "", r.filteredCells()}}
}

// unread lists the sections without a rule that the trial has passed by, as it does lists and files that nothing maps.
func (r *reviewScreen) unread() []finding {
	if r.trial == nil || r.trialErr != nil {
		return nil
	}
	isRead := map[string]bool{}
	for place := range r.trial.Places {
		isRead[header.Fold(place.Section)] = true
	}
	return slices.DeleteFunc(slices.Clone(r.findings.unmapped), func(f finding) bool { return isRead[header.Fold(f.place)] })
}

// statementLines lead the review, once the trial has made any statement.
func (r *reviewScreen) statementLines(width int) []string {
	if r.trial == nil || r.trial.Statements == 0 {
		return nil
	}
	var made []finding
	for _, use := range r.trial.Recipes.Biggest() {
		if use.Statements > 0 {
			made = append(made, finding{r.recipeTitle(use.Name), message.Count(use.Tables, "table"), use.Statements})
		}
	}
	if len(made) == 0 { // they are all of sections with a subject
		return nil
	}
	return append(r.theme.findings(width, r.theme.good, "✓ The kinds of table make", "statement", made)[1:], "")
}

// recipeTitle is how the Kinds screen calls a recipe's tables.
func (s *session) recipeTitle(name string) string {
	at := slices.IndexFunc(s.sorting.kinds, func(of *kind) bool { return of.name == name })
	if at < 0 {
		return name
	}
	return s.kinds.title(s.sorting.kinds[at])
}

// tried lists the places where the trial run met some reasons.
func (r *reviewScreen) tried(reasons ...report.Reason) (found []finding) {
	if r.trial == nil || r.trialErr != nil {
		return nil
	}
	for _, reason := range reasons {
		for _, out := range r.trial.Biggest(reason) {
			found = append(found, finding{strings.Replace(out.Place(), " > ", " › ", 1), out.Example, out.Cells})
		}
	}
	return found
}

// extent says which pages the figures are of, and which the extraction reads.
func (r *reviewScreen) extent() string {
	text := "Trying the rules on the pages…"
	if r.trialErr != nil {
		text = "The rules could not be tried on the pages: " + r.trialErr.Error() + "."
	} else if r.trial != nil {
		text = message.Count(r.trial.Triples, "triple") + " from " + r.trial.Count(r.trial.Pages) + " with tables or lists."
		if r.trial.Facts > 0 {
			text = message.Count(r.trial.Triples, "triple") + " from " + message.Count(r.trial.Pages, "page") +
				", with a node for each of " + message.Count(r.trial.Facts, "fact") + "."
		}
	}
	if r.trial != nil && r.trial.LinkedCells > 0 {
		text += " The index links " + message.Count(r.trial.LinkedCells, "plain cell") + "."
	}
	if unread := r.survey.Total - r.survey.Done(); unread > 0 {
		text += " Extracting also reads the " + message.Count(unread, "page") + " not explored."
	}
	if r.population > r.survey.Total && r.pages.Selection.Limit > 0 {
		text += " The limit leaves out " + message.Count(r.population-r.survey.Total, "page") + "; `wikitab extract --limit " +
			strings.ReplaceAll(message.Number(r.population), ",", "") + "` reads them all."
	}
	return text
}

func (t *theme) findings(width int, style lipgloss.Style, title, unit string, all []finding) []string {
	const most = 8
	if len(all) == 0 {
		return nil
	}
	cells := 0
	for _, f := range all {
		cells += f.cells
	}
	lines := []string{"", paint(style.Bold(true), title) + paint(t.dim, "  "+message.Count(cells, unit))}
	for _, f := range all[:min(len(all), most)] {
		lines = append(lines, t.row(away, width, cell{text: message.Number(f.cells), width: 7, style: t.dim, right: true},
			cell{text: f.place, width: min(width/2, 50)}, cell{text: f.remark, style: t.dim}))
	}
	if len(all) > most {
		lines = append(lines, paint(t.dim, "          and "+message.Number(len(all)-most)+" more"))
	}
	return lines
}
