package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// plan says how one column of a table is written.
type plan struct {
	fit.Column
	index      int // among the table's columns
	role       role
	leftOut    report.Reason // why it gives no triples; "" if it does
	remembered bool          // the rule comes from the dictionary, with no settings file to show it
	field      *recipe.Field // that names it; nil if no recipe does
	isOnlyKept bool          // it has no rule, and is written since a recipe names it
	isUnasked  bool          // it has no rule, and is written since the emitter wants all columns
	ruleHeader string        // as the settings file has it; "" if that has no rule for it
	note       rdf.IRI
	extra      extraProperties
	linker     *cellLinker // nil unless the rule asks for links

	misfits  misfits // cells with a value that did not convert
	unitless misfits // those, apart, whose value lacks only a unit
}

// misfits counts cells, and keeps the first as an example.
type misfits struct {
	cells int
	first string
}

// role is what the section's shape makes of a column. Only an ordinary one needs a rule.
type role uint8

const (
	ordinary  role = iota
	naming         // it is the subject
	measure        // it is unpivoted
	dimension      // it holds the points of the unpivoted columns
)

func (t *tableWriter) newPlan(typed *column.Column, index int) plan {
	return plan{Column: fit.Column{Column: typed, Language: t.document.Language}, index: index}
}

// plan decides how each column is written, or says why none is.
func (t *tableWriter) plan(columns []column.Column) (reason report.Reason) {
	headers := make([]string, min(len(columns), advice.MostNeighbours))
	for i := range headers {
		headers[i] = columns[i].Key
	}
	if !t.IsSheet() || t.rules != nil {
		t.link, reason = t.sectionProperty(headers)
	}
	needsLink := t.shape.Subject == "" && !t.IsSheet()
	if t.recipe == nil && (reason == report.Skipped || reason != "" && needsLink) {
		return reason
	}
	t.plans = slices.Grow(t.memory.plans[:0], len(columns))
	for i := range columns {
		t.plans = append(t.plans, t.newPlan(&columns[i], i))
		t.nameColumn(&t.plans[i])
	}
	t.memory.plans = t.plans
	if t.shape.Subject != "" {
		t.findThings()
	}
	if t.Points != nil {
		t.findEntries()
	}
	t.choose(t.plans, headers)
	for i := range t.plans {
		if p := &t.plans[i]; reason == report.Skipped && p.field == nil {
			p.leftOut = reason
		}
	}
	t.nameProperties()
	t.nameHeadings()
	t.linkColumns()
	return ""
}

// sectionProperty is what links the page to the rows of the section, or else why nothing does.
func (t *tableWriter) sectionProperty(headers []string) (fit.Edge, report.Reason) {
	rule := t.sectionRule(headers)
	switch {
	case rule.Skip:
		return fit.Edge{}, report.Skipped
	case !rule.Decided() && t.rules != nil:
		return fit.Edge{}, report.NoSectionProperty
	case rule.Property == "" && t.rules == nil:
		return t.linkByHeadings(), ""
	case rule.Property == "":
		return t.ownLink(t.section), ""
	}
	resolved, ok := t.Mapper.Resolve(rule.Property, t.document.Chapter)
	switch {
	case !ok:
		return t.ownLink(t.section), ""
	case !fit.LinksRows(resolved.Resolved):
		return t.ownLink(ontology.ShortName(resolved.IRI)), ""
	}
	return fit.Edge{Property: resolved.IRI, Inverse: resolved.Inverse}, ""
}

func (t *tableWriter) sectionRule(headers []string) settings.Rule {
	if t.rules != nil {
		return t.rules.Section(t.section)
	}
	if remembered := t.Mapper.Adviser.Section(t.section).Rule; remembered.Decided() {
		return remembered
	}
	return t.Mapper.Adviser.SuggestedSection(t.section, headers).Rule
}

// ownLink leads from a page to rows that no property of the ontology leads to.
func (t *tableWriter) ownLink(name string) fit.Edge {
	return fit.Edge{Property: node.SectionProperty(t.document.Chapter, name)}
}

// choose gives each plan its rule.
func (t *tableWriter) choose(plans []plan, headers []string) {
	var suggested []*plan
	for i := range plans {
		p := &plans[i]
		switch {
		case p.role == naming:
		case t.rules != nil:
			t.applyOwnRule(p, headers)
		case len(p.Values()) > 0 && t.applyAdvice(p, headers):
			suggested = append(suggested, p)
		}
	}
	dropDoubtful(suggested, plans)
	for i := range plans {
		t.dropIfMisleading(&plans[i])
	}
}

func (t *tableWriter) applyOwnRule(p *plan, headers []string) {
	entry := t.columnRule(&p.Column.Column.Column)
	t.noteRule(entry)
	rule := entry.Rule
	switch {
	case rule.Decided():
		p.ruleHeader, rule = entry.Header, t.withRecipe(rule, p)
	case p.field != nil && t.things == nil: // a thing is given only what the user has said
		rule, p.isOnlyKept = ruleOfField(p.field), true
	case p.role == ordinary && t.Wants.AllColumns:
		p.isUnasked = true
	case p.role == ordinary:
		p.leftOut = report.NoRule
	}
	t.apply(rule, p)
	if rule.Link && !rule.Skip && t.Index != nil {
		p.linker = &cellLinker{}
	}
	// A filled-in rule was suggested for one table, and reaches all that have its header.
	if p.IsSuggested && p.Term != nil && t.Mapper.Adviser.Ontology.RulesOut(t.evidence(p, headers), p.Term) {
		p.DropProperty()
	}
}

// applyAdvice takes a remembered rule, or else a strong suggestion, and tells whether it was the latter.
func (t *tableWriter) applyAdvice(p *plan, headers []string) (isSuggested bool) {
	evidence := t.evidence(p, headers)
	rule := t.Mapper.Adviser.Remembered(evidence).Rule
	p.remembered = rule.Decided()
	if !p.remembered {
		rule = t.Mapper.Adviser.Suggested(evidence).Rule
	}
	t.apply(t.withRecipe(rule, p), p)
	return rule.Decided() && !p.remembered
}

func (t *tableWriter) apply(rule settings.Rule, p *plan) {
	if rule.Skip {
		p.leftOut = report.Skipped
		return
	}
	t.Mapper.Apply(rule, &p.Column, t.document.Chapter)
}

func (t *tableWriter) evidence(p *plan, headers []string) ontology.Column {
	return ontology.Column{
		Lang: t.document.Chapter.Language(), Section: t.section, Header: p.Key, FormerHeader: p.FormerKey,
		Hints: p.Hints, Neighbours: headers, Values: ontology.KindsOf(p.Column.Column),
	}
}

// dropDoubtful takes a suggestion back unless the values fit it without loss and no other column has it.
func dropDoubtful(suggested []*plan, plans []plan) {
	if len(suggested) == 0 {
		return
	}
	uses := map[rdf.IRI]int{}
	for i := range plans {
		uses[plans[i].Property]++
	}
	for _, p := range suggested {
		if uses[p.Property] > 1 || !p.Fits() {
			p.DropProperty()
		}
	}
}

// nameProperties keeps the dbp: names apart within the row, and within each of its entries.
func (t *tableWriter) nameProperties() {
	ofRow := make([]*plan, 0, len(t.plans)+1)
	if len(t.entries) > 0 {
		ofRow = append(ofRow, new(t.newPlan(&column.Column{Column: doc.Column{Key: entryName}}, 0)))
	}
	for i := range t.plans {
		if t.plans[i].role != measure {
			ofRow = append(ofRow, &t.plans[i])
		}
	}
	t.nameOwn(ofRow)
	for _, e := range t.entries {
		t.nameOwn(slices.Concat(e.dimensions, e.plans))
	}
}

// nameOwn gives each column a dbp: property for its values, one for its notes and one for its linked text.
func (t *tableWriter) nameOwn(plans []*plan) {
	columns := make([]*fit.Column, len(plans))
	for i, p := range plans {
		columns[i] = &p.Column
	}
	names := fit.NameOwn(columns, func(i int) int { return plans[i].index }, t.document.Chapter)
	for _, p := range plans {
		if p.role == naming || p.HasNotes() {
			p.note = names.Claim(p.Own+"Note", &p.Column)
		}
		p.nameExtras(names, t.document.Chapter)
		if p.linker != nil {
			p.linker.text = names.Claim(p.Own+"Text", &p.Column)
		}
	}
}
