// Package fit gives a column or field its property, and its values the form that the property takes.
package fit

import (
	"cmp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Mapper says which rules hold. Goroutines share it.
type Mapper struct {
	Rules   *settings.Rules // nil for the automatic mapping, which asks the adviser
	Adviser advice.Adviser

	resolved sync.Map // of resolveKey to Resolution, as names repeat on every page
}

type resolveKey struct {
	name    string
	chapter wiki.Chapter
}

// Resolution is what a rule's property stands for.
type Resolution struct {
	ontology.Resolved
	takesNamed bool
	isValid    bool
}

// Resolve is false for a bad name, which the check of the settings file reports.
func (m *Mapper) Resolve(name string, chapter wiki.Chapter) (Resolution, bool) {
	key := resolveKey{name, chapter}
	known, ok := m.resolved.Load(key)
	if !ok {
		terms := m.Adviser.Ontology
		resolved, err := terms.Resolve(name, chapter)
		known, _ = m.resolved.LoadOrStore(key, Resolution{resolved, terms.TakesNamed(resolved.Property), err == nil})
	}
	resolution := known.(Resolution)
	return resolution, resolution.isValid
}

// Edge is a property in the direction that a rule gives it.
type Edge struct {
	Property rdf.IRI // "" for none
	Inverse  bool    // it points from the value to the subject
}

// Between is the triple that says a value of a subject.
func (e Edge) Between(subject, value rdf.Term) rdf.Triple {
	if e.Inverse {
		subject, value = value, subject
	}
	return rdf.Triple{Subject: subject, Predicate: e.Property, Object: value}
}

// Column is typed values with what a rule says of them.
type Column struct {
	*column.Column
	Edge
	Language    string
	Term        *ontology.Property // of the property, if the ontology has it
	Own         rdf.IRI            // the header's dbp: property, which takes what the property cannot
	Forced      string             // the type that the rule sets
	IsSuggested bool               // the property is only a suggestion, so it takes no value that is in doubt

	IsNamedByRecipe bool // its key is a recipe's name for it, such as chartPositions, and no header

	takesNamed bool               // its range is people, places, teams or companies, which no season or contest is
	adviser    *advice.Adviser    // that has suggested the property, or nil
	ruleUnit   *value.Unit        // of bare numbers
	isChosen   bool               // the user has named the property
	names      OwnNames           // of its row
	partNames  map[string]rdf.IRI // by their suffix
}

// Apply gives a column a rule's property, type and unit.
func (m *Mapper) Apply(rule settings.Rule, c *Column, chapter wiki.Chapter) {
	c.Forced = rule.Type
	c.IsSuggested = rule.Origin == settings.Suggested
	if rule.Unit != "" {
		c.ruleUnit, _ = value.ParseUnit(rule.Unit) // a bad one counts as none
	}
	if rule.Property == "" {
		return
	}
	if resolved, ok := m.Resolve(rule.Property, chapter); ok {
		c.Edge = Edge{resolved.IRI, resolved.Inverse}
		c.Term = resolved.Property
		c.takesNamed = resolved.takesNamed
		c.isChosen = !c.IsSuggested
	}
	if c.IsSuggested {
		c.adviser = &m.Adviser
	}
}

// DropProperty takes a suggestion back.
func (c *Column) DropProperty() { c.Edge, c.Term = Edge{}, nil }

// Fits allows the odd "DNF" or unlinked name, which goes under dbp: as it is.
func (c *Column) Fits() bool {
	const mostValuesPerCell, mostMisfits = 1.25, 0.1
	const mostOtherNames = 0.4 // some former names of clubs, or independents among parties, cast no doubt on the others
	values, misfits, otherNames := c.Values(), 0, 0
	hasSeveral := float64(len(values)) > mostValuesPerCell*float64(c.Filled())
	if c.Term.Object && c.Term.Range != rdf.DBO+"Person" && hasSeveral {
		return false // a team and then its players
	}
	for i := range values {
		converted := c.Convert(&values[i])
		if converted.IsLossy {
			return false
		}
		if converted.OK {
			continue
		}
		namesOther := values[i].OtherName || c.Term.Object && c.isOfOtherClass(&values[i])
		otherNames += count.If(namesOther)
		misfits += count.If(!namesOther)
	}
	return float64(misfits) <= mostMisfits*float64(len(values)) && float64(otherNames) <= mostOtherNames*float64(len(values))
}

// OwnNames gives out dbp: properties that are unique within a row.
type OwnNames struct {
	owner   map[rdf.IRI]*Column
	repeats map[rdf.IRI]int
}

// NameOwn gives each column its Own property, which is also its property if no rule has given it one.
// The place of a column names one whose header has no letter.
func NameOwn(columns []*Column, place func(i int) int, chapter wiki.Chapter) OwnNames {
	names := OwnNames{make(map[rdf.IRI]*Column, 2*len(columns)), map[rdf.IRI]int{}}
	for _, c := range columns {
		if c.Property != "" && names.owner[c.Property] == nil {
			names.owner[c.Property] = c
		}
	}
	for i, c := range columns {
		name := header.OwnName(c.SpelledKey())
		if c.IsNamedByRecipe && strings.EqualFold(name, c.Key) {
			_, first := utf8.DecodeRuneInString(c.Key)
			name = strings.ToLower(c.Key[:first]) + c.Key[first:] // it keeps its humps
		}
		if name == "" {
			name = "column" + strconv.Itoa(place(i)+1)
		}
		c.names = names
		c.Own = names.Claim(node.Property(chapter, name), c)
		c.Property = cmp.Or(c.Property, c.Own)
	}
	return names
}

// Claim numbers a name that another column has, or that this one has for the other direction.
func (n OwnNames) Claim(wanted rdf.IRI, c *Column) rdf.IRI {
	iri := wanted
	for n.owner[iri] != nil && (n.owner[iri] != c || c.Inverse) {
		n.repeats[wanted]++
		iri = node.Numbered(wanted+"_", n.repeats[wanted]+1)
	}
	n.owner[iri] = c
	return iri
}
