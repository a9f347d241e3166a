package extractor

import (
	"fmt"
	"slices"
	"strings"
)

// Step is one kind of thing on a page that gives triples.
type Step string

// The steps.
const (
	Tables Step = "tables"
	Lists  Step = "lists"
)

// Steps is a choice of them.
type Steps []Step

// AllSteps lists the steps in the order in which they run.
func AllSteps() Steps { return Steps{Tables, Lists} }

// Has tells whether a step is among them.
func (s Steps) Has(step Step) bool { return slices.Contains(s, step) }

// ParseSteps reads the names of steps.
func ParseSteps(names []string) (Steps, error) {
	var steps Steps
	for _, name := range names {
		step := Step(strings.ToLower(strings.TrimSpace(name)))
		if !AllSteps().Has(step) {
			return nil, fmt.Errorf("%q is no step; the steps are %s", name, strings.Trim(fmt.Sprint(AllSteps()), "[]"))
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (m Mapping) steps() Steps {
	switch {
	case len(m.Steps) > 0:
		return m.Steps
	case m.Rules != nil && m.Rules.MapsLists():
		return Steps{Tables, Lists}
	}
	return Steps{Tables}
}
