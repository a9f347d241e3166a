// Package registry is the one place that knows the steps by their names. It makes the pipeline of a job.
package registry

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/annotation"
	"github.com/wikitab/wikitab/internal/step/facts"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/link"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/internal/step/tables"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/settings"
)

// Config is what steps are made of.
type Config struct {
	Steps   settings.Steps
	Mapper  *fit.Mapper
	Recipes *say.Book
	Linking link.Linking
	Facts   openie.Options
	Project *Project // the user's own steps; may be nil
	Job     *node.Job

	OnlyStatements bool
}

// builtIn is a step that wikitab has. Adding one takes an entry here, and its name in package settings.
type builtIn struct {
	name      settings.Step
	make      func(*Config) step.Step
	maps      Mapped
	prefixes  []rdf.Prefix
	check     func(*Config) error // before any page is read; may be nil
	whenEmpty string              // why it has found nothing, where it runs alone and that is more than "no triples"

	hasStatements bool // some of its triples may be about resources
}

// Mapped says which parts of a document the rules of some steps are about, and so what an exploration lists.
type Mapped struct{ Tables, Lists, Relations bool }

var (
	factPrefix = rdf.Prefix{Name: "fact", Namespace: rdf.Fact}
	itsPrefix  = rdf.Prefix{Name: "itsrdf", Namespace: rdf.ITS}
)

// builtIns are in the order in which they run.
var builtIns = []builtIn{
	{
		name: settings.Tables,
		make: func(c *Config) step.Step {
			return tables.Step{Mapper: c.Mapper, Recipes: c.Recipes, Index: c.Linking.Index}
		},
		hasStatements: true,
		maps:          Mapped{Tables: true},
	},
	{
		name: settings.Lists,
		make: func(c *Config) step.Step {
			return tables.Step{Mapper: c.Mapper, Recipes: c.Recipes, Index: c.Linking.Index, OfLists: true}
		},
		hasStatements: true,
		maps:          Mapped{Lists: true},
	},
	{
		name: settings.Facts,
		make: func(c *Config) step.Step {
			return facts.Step{Mapper: c.Mapper, Options: c.Facts, IsAlone: c.Steps.Only(settings.Facts)}
		},
		hasStatements: true,
		maps:          Mapped{Relations: true},
		prefixes:      []rdf.Prefix{factPrefix, itsPrefix},
		check:         func(c *Config) error { return relations.CheckChapter(c.Job.Chapter) },
		whenEmpty:     "No facts: there is no prose, or no sentence of it gives one (tables, lists and captions are no prose).",
	},
	{
		name:      settings.Link,
		make:      func(c *Config) step.Step { return link.Step{Linking: c.Linking, AllText: c.Steps.Only(settings.Link)} },
		prefixes:  append(slices.Clone(annotation.Prefixes), itsPrefix),
		check:     func(c *Config) error { return c.needIndex("the link step") },
		whenEmpty: "No links: there is no text in the index's language, or the index knows none of its names.",
	},
}

// Default are the steps of a job that names none and has no rules.
func Default() settings.Steps { return settings.Steps{settings.Tables} }

// Explored are the steps of an exploration that names none.
func Explored() settings.Steps { return settings.Steps{settings.Tables, settings.Lists} }

// Maps says what the rules of some steps are about.
func Maps(steps settings.Steps) (all Mapped) {
	for _, b := range builtIns {
		if steps.Has(b.name) {
			all = Mapped{all.Tables || b.maps.Tables, all.Lists || b.maps.Lists, all.Relations || b.maps.Relations}
		}
	}
	return all
}

// IsBuiltIn is false for the user's own steps, and for the word that stands for all modules.
func IsBuiltIn(name settings.Step) bool {
	return slices.ContainsFunc(builtIns, func(b builtIn) bool { return b.name == name })
}

// IsOwn is the opposite of IsBuiltIn.
func IsOwn(name settings.Step) bool { return !IsBuiltIn(name) }

// NeedsNoRule tells whether a step gives triples that no rule decides on.
func NeedsNoRule(name settings.Step) bool { return Maps(settings.Steps{name}) == Mapped{} }

// LinksNames tells whether the steps link the names in text.
func LinksNames(steps settings.Steps) bool { return steps.Has(settings.Link) }

// StepsFor gives the built-in steps whose rules are about some parts of a document.
func StepsFor(parts Mapped) (steps settings.Steps) {
	for _, b := range builtIns {
		if b.maps.Tables && parts.Tables || b.maps.Lists && parts.Lists || b.maps.Relations && parts.Relations {
			steps = append(steps, b.name)
		}
	}
	return steps
}

// BuiltInOf leaves out the own steps. If no other is left, it gives the default.
func BuiltInOf(steps settings.Steps) settings.Steps {
	steps = slices.DeleteFunc(slices.Clone(steps), IsOwn)
	if len(steps) == 0 {
		return Default()
	}
	return steps
}

// WhenEmpty says why the steps have found nothing, or gives "" if they should have given triples.
func WhenEmpty(steps settings.Steps) string {
	for _, b := range builtIns {
		if steps.Only(b.name) {
			return b.whenEmpty
		}
	}
	return ""
}

// Pipeline puts the built-in steps first, and then the user's own. It is usable only if Check has no error.
func (c *Config) Pipeline() *step.Pipeline {
	pipeline := &step.Pipeline{Job: c.Job, OnlyStatements: c.OnlyStatements}
	for _, b := range c.used() {
		entry := c.entry(b.name, b.make(c))
		entry.IsRead, entry.IsSilent = c.Project.reads(b.name), !c.Steps.Has(b.name)
		if b.hasStatements { // a step that the user has given a graph keeps all its triples there
			entry.Statements = cmp.Or(c.Mapper.Rules.Output().Graphs[b.name], c.Job.Graph(string(settings.Statements)))
		}
		pipeline.Entries = append(pipeline.Entries, entry)
	}
	if c.Project == nil {
		return pipeline
	}
	pipeline.Store = c.Project.store
	for _, s := range c.Project.steps {
		name := settings.Step(s.Name)
		entry := c.entry(name, s)
		entry.IsOwn, entry.IsMapping, entry.IsSilent = true, IsBuiltIn(name), !c.Steps.Has(name)
		pipeline.Entries = append(pipeline.Entries, entry)
	}
	return pipeline
}

// used lists the built-in steps that are chosen, or whose results are read.
func (c *Config) used() []builtIn {
	return slices.DeleteFunc(slices.Clone(builtIns), func(b builtIn) bool { return !c.Steps.Has(b.name) && !c.Project.reads(b.name) })
}

func (c *Config) entry(name settings.Step, made step.Step) step.Entry {
	agent := c.Job.Agent(string(name))
	if IsBuiltIn(name) {
		agent = node.BuiltInAgent(string(name))
	}
	return step.Entry{Step: made, Name: string(name), Graph: c.Graph(name), Agent: agent}
}

// Graph is the one that the settings file gives a step, or else the default.
func (c *Config) Graph(name settings.Step) rdf.IRI {
	return cmp.Or(c.Mapper.Rules.Output().Graphs[name], c.Job.Graph(string(name)))
}

// Prefixes are those of the steps' own terms, in an order that does not depend on that of the steps.
func (c *Config) Prefixes() []rdf.Prefix {
	var wanted, ofMappings []rdf.Prefix
	for _, b := range builtIns {
		if c.Steps.Has(b.name) {
			wanted = append(wanted, b.prefixes...)
		}
	}
	if c.Project != nil {
		wanted, ofMappings = append(wanted, c.Project.prefixes...), c.Project.mappingPrefixes
	}
	ofRecipes := []rdf.Prefix{{Name: "schema", Namespace: rdf.Schema}, {Name: "geo", Namespace: rdf.Geo}}
	if !c.Recipes.IsEmpty() && Maps(c.Steps).Tables {
		wanted = append(wanted, ofRecipes...)
	}
	known := slices.Concat(ofRecipes, []rdf.Prefix{factPrefix}, annotation.Prefixes, []rdf.Prefix{itsPrefix})
	known = slices.DeleteFunc(known, func(prefix rdf.Prefix) bool { return !slices.Contains(wanted, prefix) })
	return append(known, ofMappings...)
}

// Check finds what would fail every page.
func (c *Config) Check() error {
	if err := c.Linking.CheckChapter(c.Job.Chapter); err != nil {
		return err
	}
	for _, b := range c.used() {
		if b.check == nil {
			continue
		}
		if err := b.check(c); err != nil {
			return err
		}
	}
	if c.Linking.Index != nil {
		return nil
	}
	for _, r := range c.Recipes.Own {
		for _, column := range r.Columns {
			if column.Link && !r.Skip {
				return c.needIndex(fmt.Sprintf("`link: true` for the column %s of the recipe %s", column.Name, r.Name))
			}
		}
	}
	if c.Mapper.Rules == nil {
		return nil
	}
	for entry := range c.Mapper.Rules.All() {
		if entry.Rule.Link && !entry.Rule.Skip {
			return c.needIndex(fmt.Sprintf("`link: true` for %q, on line %d of the settings file,", entry.Header, entry.Line))
		}
	}
	return nil
}

func (c *Config) needIndex(who string) error {
	if c.Linking.Index != nil {
		return nil
	}
	return errors.New(who + " needs an index: build one with `wikitab link index`, " +
		"and name it with --index or as `index:` in the settings file")
}
