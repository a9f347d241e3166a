package extractor

import (
	"strconv"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// plan says how one column of a table is written.
type plan struct {
	*column.Column
	index    int // among the table's columns
	language string
	role     role
	leftOut  Reason // why it gives no triples; "" if it does
	misfits  int    // cells with a value that did not convert
	misfit   string // the first of them

	edge
	term       *ontology.Property // of the property, if the ontology has it
	remembered bool               // the rule comes from the dictionary, with no settings file to show it
	unasked    bool               // the property is only a suggestion, so it takes no value that is in doubt
	takesNamed bool               // its range is people, places, teams or companies, which no season or contest is
	forced     string             // the type that the rule sets
	unit       *value.Unit        // of bare numbers, as the rule sets it
	own        rdf.IRI            // the header's dbp: property, which takes what the property cannot
	note       rdf.IRI
	linker     *cellLinker // nil unless the rule asks for links
}

// role is what the section's shape makes of a column.
type role uint8

const (
	ordinary  role = iota
	naming         // it is the subject
	unpivoted      // it needs no rule, since the shape asks for it
)

// sectionProperty is what links the page to the rows of a section, or else why nothing does.
func (e *Extractor) sectionProperty(p *doc.Document, section string, headers []string) (edge, Reason) {
	var rule settings.Rule
	if e.rules != nil {
		if rule = e.rules.OnPage(p.Title).Section(section); !rule.Decided() {
			return edge{}, NoSectionProperty
		}
	} else if rule = e.adviser.Section(section).Rule; !rule.Decided() {
		rule = e.adviser.SuggestedSection(section, headers).Rule
	}
	if rule.Skip {
		return edge{}, Skipped
	}
	if rule.Property != "" {
		if resolved, err := e.resolve(rule.Property, p.Chapter); err == nil && linksRows(resolved.Resolved) {
			return edge{resolved.IRI, resolved.Inverse}, ""
		} else if err == nil {
			section = ontology.ShortName(resolved.IRI)
		}
	}
	return ownLink(p.Chapter, section), ""
}

// ownLink leads from a page to the rows of a section that has no property.
func ownLink(chapter wiki.Chapter, section string) edge {
	return edge{property: ownProperty(chapter, sectionName(section))}
}

// choose gives each plan its rule.
func (e *Extractor) choose(plans []plan, p *doc.Document, section string, headers []string) {
	about := func(plan *plan) ontology.Column {
		return ontology.Column{
			Lang: p.Chapter.Language(), Section: section, Header: plan.Key, Hints: plan.Hints, Neighbours: headers, Values: ontology.KindsOf(plan.Column),
		}
	}
	var suggested []*plan
	for i := range plans {
		plan := &plans[i]
		if plan.role == naming {
			continue
		}
		var rule settings.Rule
		if e.rules != nil {
			if rule = e.rules.OnPage(p.Title).Header(section, plan.Key); !rule.Decided() && plan.role == ordinary {
				plan.leftOut = NoRule
			}
		} else if len(plan.Values()) > 0 {
			about := about(plan)
			if rule = e.adviser.Remembered(about).Rule; !rule.Decided() {
				if rule = e.adviser.Suggested(about).Rule; rule.Decided() {
					suggested = append(suggested, plan)
				}
			}
		}
		plan.remembered = e.rules == nil && rule.Origin == settings.Remembered
		e.apply(rule, plan, p)
		// A filled-in rule was suggested for one table, and reaches all that have its header.
		if e.rules != nil && plan.unasked && plan.term != nil && e.adviser.Ontology.RulesOut(about(plan), plan.term) {
			plan.edge, plan.term = edge{}, nil
		}
	}
	dropDoubtful(suggested, plans)
}

func (e *Extractor) apply(rule settings.Rule, plan *plan, p *doc.Document) {
	if rule.Skip {
		plan.leftOut = Skipped
		return
	}
	plan.forced, plan.unasked = rule.Type, rule.Origin == settings.Suggested
	if rule.Link && e.rules != nil && e.linking.Index != nil {
		plan.linker = &cellLinker{}
	}
	if rule.Unit != "" {
		plan.unit, _ = value.ParseUnit(rule.Unit) // Adopt reports a bad unit or name; here it counts as none
	}
	if rule.Property != "" {
		if resolved, err := e.resolve(rule.Property, p.Chapter); err == nil {
			plan.edge = edge{resolved.IRI, resolved.Inverse}
			plan.term, plan.takesNamed = resolved.Property, resolved.takesNamed
		}
	}
}

// dropDoubtful takes a suggestion back unless the values fit it without loss and no other column has it.
func dropDoubtful(suggested []*plan, plans []plan) {
	if len(suggested) == 0 {
		return
	}
	uses := map[rdf.IRI]int{}
	for i := range plans {
		uses[plans[i].property]++
	}
	for _, plan := range suggested {
		if uses[plan.property] > 1 || !plan.fits() {
			plan.edge, plan.term = edge{}, nil
		}
	}
}

// fits allows the odd "DNF" or unlinked name, which goes under dbp: as it is.
func (p *plan) fits() bool {
	values, misfits := p.Values(), 0
	if p.term.Object && p.term.Range != rdf.DBO+"Person" && 4*len(values) > 5*p.Filled() {
		return false // a team and then its players
	}
	for i := range values {
		if converted := p.convert(&values[i]); converted.lossy {
			return false
		} else if !converted.ok {
			misfits++
		}
	}
	return 10*misfits <= len(values)
}

// nameOwnProperties gives each column a dbp: property for its values and one for its notes, each unique among them.
func nameOwnProperties(plans []*plan, p *doc.Document) {
	owner := make(map[rdf.IRI]*plan, 2*len(plans))
	for _, plan := range plans {
		if plan.property != "" && owner[plan.property] == nil {
			owner[plan.property] = plan
		}
	}
	repeats := map[rdf.IRI]int{}
	claim := func(base rdf.IRI, plan *plan) rdf.IRI {
		iri := base
		for owner[iri] != nil && (owner[iri] != plan || plan.inverse) {
			repeats[base]++
			iri = base + "_" + rdf.IRI(strconv.Itoa(repeats[base]+1))
		}
		owner[iri] = plan
		return iri
	}
	for _, plan := range plans {
		name := header.OwnName(plan.Key)
		if name == "" {
			name = "column" + strconv.Itoa(plan.index+1)
		}
		if plan.own = claim(ownProperty(p.Chapter, name), plan); plan.property == "" {
			plan.property = plan.own
		}
	}
	for _, plan := range plans {
		if plan.role == naming || plan.HasNotes() {
			plan.note = claim(plan.own+"Note", plan)
		}
		if plan.linker != nil {
			plan.linker.text = claim(plan.own+"Text", plan)
		}
	}
}
