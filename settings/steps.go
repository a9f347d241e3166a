package settings

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Step is one kind of thing on a page that gives triples.
type Step string

// The steps.
const (
	Tables Step = "tables"
	Lists  Step = "lists"
	Facts  Step = "facts"
	Link   Step = "link"
)

// Steps is a choice of them.
type Steps []Step

// AllSteps lists the steps in the order in which they run.
func AllSteps() Steps { return Steps{Tables, Lists, Facts, Link} }

// Has tells whether a step is among them.
func (s Steps) Has(step Step) bool { return slices.Contains(s, step) }

// Only tells whether there is no other step than this one.
func (s Steps) Only(step Step) bool {
	return s.Has(step) && !slices.ContainsFunc(s, func(other Step) bool { return other != step })
}

// Names is the reverse of ParseSteps.
func (s Steps) Names() []string {
	names := make([]string, len(s))
	for i, step := range s {
		names[i] = string(step)
	}
	return names
}

// ParseSteps reads the names of steps.
func ParseSteps(names []string) (Steps, error) {
	var steps Steps
	for _, name := range names {
		step := Step(strings.ToLower(strings.TrimSpace(name)))
		if !AllSteps().Has(step) {
			return nil, fmt.Errorf("%q is no step; the steps are %s", name, strings.Join(AllSteps().Names(), ", "))
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// steps also takes `tables, facts` without brackets, as the flag has it.
func (p *parser) steps(node *yaml.Node) error {
	names, err := p.texts("steps", node)
	if err != nil || len(names) == 0 {
		return err
	}
	if p.file.Steps, err = ParseSteps(strings.Split(strings.Join(names, ","), ",")); err != nil {
		return p.fault(node, "%v", err)
	}
	return nil
}

// Steps are those that the file names, or else tables, and lists too if it maps any.
func (r *Rules) Steps() Steps {
	switch {
	case len(r.steps) > 0:
		return r.steps
	case r.MapsLists():
		return Steps{Tables, Lists}
	}
	return Steps{Tables}
}
