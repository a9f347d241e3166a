package settings

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Step names one way in which a document gives triples.
type Step string

// The built-in steps.
const (
	Tables  Step = "tables"
	Lists   Step = "lists"
	Facts   Step = "facts"
	Link    Step = "link"
	Modules Step = "modules" // stands for all those that no entry names
)

// Steps is a choice of them.
type Steps []Step

// PageSteps lists the steps that read a page themselves, in the order in which they run.
func PageSteps() Steps { return Steps{Tables, Lists, Facts, Link} }

// AllSteps lists the built-in steps.
func AllSteps() Steps { return append(PageSteps(), Modules) }

// Has tells whether a step is among them.
func (s Steps) Has(step Step) bool { return slices.Contains(s, step) }

// Only tells whether there is no other step than this one.
func (s Steps) Only(step Step) bool {
	return s.Has(step) && !slices.ContainsFunc(s, func(other Step) bool { return other != step })
}

// Names is the reverse of ParseSteps.
func (s Steps) Names() []string { return namesOf(s) }

// ParseSteps reads the names of steps: built-in ones, or some of the user's own.
func ParseSteps(names []string, own ...Step) (Steps, error) {
	known := slices.Concat(AllSteps(), own)
	var steps Steps
	for _, name := range names {
		at := slices.IndexFunc(known, func(step Step) bool { return strings.EqualFold(string(step), strings.TrimSpace(name)) })
		if at < 0 {
			return nil, fmt.Errorf("%q is no step; the steps are %s", name, strings.Join(known.Names(), ", "))
		}
		steps = append(steps, known[at])
	}
	return steps, nil
}

// steps also takes `tables, facts` without brackets, as the flag has it.
func (p *parser) steps(key, node *yaml.Node) error {
	f := p.file
	for _, item := range items(node) {
		if item.Kind == yaml.MappingNode {
			if err := p.stepEntry(item); err != nil {
				return err
			}
			continue
		}
		text, err := p.text("each of steps", item)
		if err != nil {
			return err
		} else if text == "" {
			continue
		}
		steps, err := ParseSteps(strings.Split(text, ","))
		if err != nil {
			return p.fault(item, "%v; one of your own is an entry such as `- {module: news}`", err)
		}
		f.Steps = append(f.Steps, steps...)
	}
	if len(f.StepEntries) == 0 {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return p.fault(node, "steps is a list; start each step with `- `")
	}
	f.stepsAsRead, f.stepList = slices.Clone(f.Steps), node
	return p.keep("steps", key, node)
}

// ChooseSteps replaces the built-in steps that the file only names. Its entries and its modules stay.
func (f *File) ChooseSteps(steps Steps) {
	kept := slices.DeleteFunc(slices.Clone(f.Steps), func(step Step) bool {
		return steps.Has(step) || step != Modules && f.StepEntry(step) == nil
	})
	f.Steps = slices.Concat(steps, kept)
}

// stepLines gives the lines of steps that has entries. They are the user's own unless the choice has changed.
func (f *File) stepLines(asRead []string) ([]string, error) {
	lacks := func(all Steps) func(Step) bool { return func(step Step) bool { return !all.Has(step) } }
	if !slices.ContainsFunc(f.Steps, lacks(f.stepsAsRead)) && !slices.ContainsFunc(f.stepsAsRead, lacks(f.Steps)) {
		return asRead, nil
	}
	list := *f.stepList
	list.Content = nil
	for _, step := range f.Steps {
		if entry := f.StepEntry(step); entry != nil {
			list.Content = append(list.Content, entry.node)
		} else {
			list.Content = append(list.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: string(step)})
		}
	}
	text, err := yaml.Marshal(map[string]*yaml.Node{"steps": &list})
	return strings.Split(strings.TrimSpace(string(text)), "\n"), err
}

// Steps are those that the file names. Else they are tables, lists if it maps any, and for datasets the modules.
func (r *Rules) Steps() Steps {
	if len(r.steps) > 0 {
		return r.steps
	}
	steps := Steps{Tables}
	if r.MapsLists() {
		steps = append(steps, Lists)
	}
	if r.ofDatasets {
		steps = append(steps, Modules)
	}
	return steps
}
