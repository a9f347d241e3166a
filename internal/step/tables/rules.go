package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/settings"
)

// columnRule is the settings file's rule for a column. A file may know the column by its former key.
func (t *tableWriter) columnRule(column *doc.Column) settings.Entry {
	entry := t.rules.HeaderEntry(t.section, column.Key)
	isUsersOwn := entry.Rule.Decided() && entry.Rule.Origin != settings.Suggested
	if column.FormerKey == "" || isUsersOwn {
		return entry
	}
	former := t.rules.HeaderEntry(t.section, column.FormerKey)
	if former.Rule.Decided() && (!entry.Rule.Decided() || former.Rule.Origin != settings.Suggested) {
		return former
	}
	return entry
}

// noteRule counts a rule as matched, so that the run can name those that never are.
func (t *tableWriter) noteRule(entry settings.Entry) {
	if entry.Rule.Decided() {
		t.Report.MatchedRules = append(t.Report.MatchedRules, report.RuleName(entry.Section, entry.Header))
	}
}

// noteRules does so for every column, even where the section is left out.
func (t *tableWriter) noteRules() {
	for i := range t.Columns {
		t.noteRule(t.columnRule(&t.Columns[i]))
	}
	for _, beside := range []doc.Beside{doc.Groups, doc.Notes} {
		if t.Has(beside) {
			t.noteRule(t.rules.HeaderEntry(t.section, beside.Key))
		}
	}
}

// subjectKey is the key by which a table has the section's subject column today.
func (t *tableWriter) subjectKey() string {
	hasKey := slices.ContainsFunc(t.Columns, func(c doc.Column) bool { return t.shape.IsSubject(c.Key) })
	renamed := slices.IndexFunc(t.Columns, func(c doc.Column) bool { return t.shape.IsSubject(c.FormerKey) })
	if hasKey || renamed < 0 {
		return t.shape.Subject
	}
	return t.Columns[renamed].Key
}

// dropIfMisleading takes a suggested property back if its domain would make a row something that it is not.
func (t *tableWriter) dropIfMisleading(p *plan) {
	isOfThing := t.Form != doc.GridForm || t.shape.Subject != "" && p.role == ordinary
	if !p.IsSuggested || p.Term == nil || isOfThing || t.Mapper.Adviser.Ontology.SuitsRow(p.Term) {
		return
	}
	p.DropProperty()
	if t.rules != nil && !t.isUsedByRecipe(p) { // the file shows the suggestion, so the user expects it
		t.leaveOut(report.NotOfRow, p.Key, p.Filled(), "")
	}
}
