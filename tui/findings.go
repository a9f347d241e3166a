package tui

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/report"
)

// findings are the lines that a review should mention, biggest first.
type findings struct{ clashes, sections, headers, relations, skipped []finding }

type finding struct {
	place, remark string
	cells         int
}

func (b *board) findings() findings {
	var f findings
	for _, s := range b.sections {
		switch own := s.lines[0]; {
		case own.rule.Skip:
			f.skipped = append(f.skipped, finding{s.Name, "", s.Cells})
		case own.isOpen():
			f.sections = append(f.sections, finding{s.Name, "", s.Cells})
		default:
			for _, l := range s.lines[1:] {
				found := finding{s.Name + " › " + l.name(), "", l.cells()}
				switch {
				case l.clash != nil:
					found.remark = l.property + ", like " + l.clash.name()
					f.clashes = append(f.clashes, found)
				case l.rule.Skip:
					f.skipped = append(f.skipped, found)
				case l.isOpen() && s.IsProse():
					f.relations = append(f.relations, finding{l.name(), "", l.cells()})
				case l.isOpen() && !l.gives():
					f.headers = append(f.headers, found)
				}
			}
		}
	}
	for _, list := range [][]finding{f.clashes, f.headers, f.skipped} {
		slices.SortStableFunc(list, func(a, b finding) int { return cmp.Compare(b.cells, a.cells) })
	}
	return f
}

func (r *reviewScreen) report(width int) []string {
	t, b := r.theme, r.board
	lines := []string{t.meter(width/4, b.mapped, b.skipped, b.cells) + " " +
		paint(t.bold, message.Percent(b.mapped, b.cells)) + paint(t.plain, " of "+b.size()+" give triples")}
	lines = append(r.statementLines(width), lines...)
	lines = append(lines, wrap(t.dim, r.extent(), width)...)
	clean := len(lines)
	list := func(style lipgloss.Style, title, unit string, all []finding) {
		lines = append(lines, t.findings(width, style, title, unit, all)...)
	}
	list(t.bad, "! Columns of one table that share a property", "cell", r.findings.clashes)
	list(t.warn, "? Left out: sections without a property", "cell", r.findings.sections)
	list(t.warn, "? Left out: headers without a property", "cell", r.findings.headers)
	list(t.dim, "· Only as nodes with their sentences: relations without a property", "fact", r.findings.relations)
	list(t.accent, "~ Kept under dbp:, as they do not fit their property", "cell", r.tried(report.Unconverted))
	list(t.warn, "! Kept as text: can be read in two ways; set `decimal` or `dates` in the settings file", "cell",
		r.tried(report.Ambiguous))
	list(t.accent, "~ On a node of their row, which is not one linked thing", "cell", r.tried(report.NoSubject))
	list(t.warn, "! Read as plain rows: the table lacks the columns of its subject or its unpivoting", "cell",
		r.tried(report.NoSubjectColumn, report.NotUnpivoted))
	list(t.accent, "~ Kept as text, as the index is not sure what they name", "cell", r.tried(report.Unlinked))
	list(t.dim, "✗ Skipped", "cell", r.findings.skipped)
	if len(lines) == clean && r.trial != nil {
		lines = append(lines, "", paint(t.good, "✓ Nothing is left out, nothing clashes, and every value fits its property."))
	}
	return lines
}

// statementLines lead the review, once the trial has made any statement.
func (r *reviewScreen) statementLines(width int) []string {
	if r.trial == nil || r.trial.Statements == 0 {
		return nil
	}
	var made []finding
	for _, use := range r.trial.Recipes.Biggest() {
		if use.Statements > 0 {
			made = append(made, finding{use.Name, message.Count(use.Tables, "table"), use.Statements})
		}
	}
	if len(made) == 0 { // they are all of sections with a subject
		return nil
	}
	return append(r.theme.findings(width, r.theme.good, "✓ Recipes say, of things", "statement", made)[1:], "")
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
