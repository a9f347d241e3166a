// Package settings keeps what the user has decided: the settings file of one job, the dictionary that
// remembers rules across jobs, and the user's configuration. It also reads table-extractor's files, as data.
package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/selection"
)

// Selection says which pages a job reads.
type Selection = selection.Selection

// Origin says who filled a rule in.
type Origin int

// The origins of a rule.
const (
	User       Origin = iota // the user typed or accepted it
	Suggested                // wikitab proposed it
	Remembered               // it came from the dictionary
)

func (o Origin) String() string {
	return [...]string{"user", "suggested", "remembered"}[o]
}

// Scope says where a header's rule holds.
type Scope int

// The scopes of a header's rule.
const (
	Shared Scope = iota // in every section that has no rule of its own for the header
	Here                // in one section
)

func (s Scope) String() string {
	return [...]string{"shared", "section"}[s]
}

// The types that a rule can ask for. Without one, the column's values decide.
const (
	TypeText     = "text"
	TypeNumber   = "number"
	TypeYear     = "year"
	TypeDate     = "date"
	TypeResource = "resource"
)

// Types lists the types that a rule can ask for.
func Types() []string {
	return []string{TypeText, TypeNumber, TypeYear, TypeDate, TypeResource}
}

// Rule says what a section or a column becomes. The zero Rule is an open question.
type Rule struct {
	Property string // as written: a bare name, a prefixed name or a full IRI
	Type     string // one of Types, or empty
	Unit     string
	Link     bool // plain-text cells are linked by the index
	Skip     bool
	Origin   Origin
}

// Decided tells whether the rule says anything. It may do so without a property, by giving only a type, a unit or link.
func (r Rule) Decided() bool {
	return r.Property != "" || r.Type != "" || r.Unit != "" || r.Link || r.Skip
}

// String is the rule as a settings file has it.
func (r Rule) String() string { return r.written("") }

// written gives the short form where it can say everything; scope is empty where position says it.
func (r Rule) written(scope string) string {
	if r.Type == "" && r.Unit == "" && !r.Link && !r.Skip && scope == "" {
		return scalar(r.Property)
	}
	fields := r.fields()
	if scope != "" {
		fields = append(fields, "scope: "+scope)
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func (r Rule) fields() []string {
	var fields []string
	if r.Property != "" || !r.Decided() {
		fields = append(fields, "property: "+flowScalar(r.Property))
	}
	if r.Type != "" {
		fields = append(fields, "type: "+flowScalar(r.Type))
	}
	if r.Unit != "" {
		fields = append(fields, "unit: "+flowScalar(r.Unit))
	}
	if r.Link {
		fields = append(fields, "link: true")
	}
	if r.Skip {
		fields = append(fields, "skip: true")
	}
	return fields
}

// tidy gives the rule as it would be read back from a file.
func (r Rule) tidy() Rule {
	r.Property = strings.TrimSpace(r.Property)
	r.Type = strings.ToLower(strings.TrimSpace(r.Type))
	r.Unit = strings.TrimSpace(r.Unit)
	if !r.Decided() {
		return Rule{}
	}
	return r
}

func (r Rule) check() error {
	if r.Type != "" && !slices.Contains(Types(), r.Type) {
		return fmt.Errorf("%q is not a type; %s", r.Type, choices(r.Type, Types()))
	}
	return nil
}

func (r Rule) byUser() bool { return r.Decided() && r.Origin == User }

// means tells whether two rules say the same, whoever filled them in.
func (r Rule) means(other Rule) bool {
	other.Origin = r.Origin
	return r == other
}

// Entry is a decided rule with its place.
type Entry struct {
	Class   string // in a dictionary: the class it was learned for, empty for a selection without one, or AnyClass
	Section string // for a shared rule, the section that lists it, if any
	Header  string // empty for a section's own property
	Rule    Rule
	Scope   Scope
	Line    int // in a settings file: where it was last read or written
}

// Change sets one rule, or with a zero Rule reopens it.
//
// A Shared change also drops the section's own rule for the header, so that it takes effect there. If it is the
// user's decision, it drops the suggestions for that header in all other sections too.
type Change struct {
	Section string
	Header  string // empty for the section's own property, which has no scope
	Rule    Rule
	Scope   Scope
	Shape   *Shape        // if not nil, the change sets the section's shape and no rule
	Recipe  *RecipeChange // if not nil, that is all that it changes

	Correction *CorrectionChange // likewise
}
