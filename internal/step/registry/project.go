package registry

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/link"
	"github.com/wikitab/wikitab/internal/step/module"
	"github.com/wikitab/wikitab/internal/step/own"
	"github.com/wikitab/wikitab/internal/step/program"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Options is what a settings file's own steps need beside the file.
type Options struct {
	Ontology *ontology.Ontology
	Linking  link.Linking
	Listed   settings.Steps // by the file
	Asked    []string       // in their place
	Consent  settings.Consent
	NoStore  bool // no result is kept, and none reused
}

// StepsError is a fault in the steps that were asked for.
type StepsError struct{ error }

// Project is the user's own steps, ready to run.
type Project struct {
	File     *settings.File // without its sections
	Chosen   settings.Steps // with each module by its name, and the own steps that others need
	Files    []string       // and folders that the chosen steps read; some may not exist
	Warnings []string

	steps           []*own.Step
	store           *store.Store
	fields          map[string]*fit.Field
	programs        []*program.Program
	versions        []string // of its mappings
	prefixes        []rdf.Prefix
	mappingPrefixes []rdf.Prefix
}

// Open prepares all that a settings file's steps name: modules, programs, vocabularies and mappings.
// The project must be closed.
func Open(ctx context.Context, file *settings.File, options Options) (*Project, error) {
	p := &Project{File: file.Top()}
	if err := p.open(ctx, options); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Close ends the programs, and the use of the store.
func (p *Project) Close() {
	if p == nil {
		return
	}
	for _, running := range p.programs {
		running.Close()
	}
	if p.store != nil {
		_ = p.store.Close() // all that was written is on the disk
	}
}

// Version stands for all that decides the own steps' triples.
func (p *Project) Version() string {
	if p == nil {
		return ""
	}
	parts := append([]string{digest.Of(p.File.DeclaredFields())}, p.versions...)
	for _, s := range p.steps {
		parts = append(parts, digest.Of(s.After), s.Worker.Version())
	}
	return digest.Of(parts)
}

// Skipped lists those of the file's steps that are not among the chosen ones.
func (p *Project) Skipped(listed, chosen settings.Steps) settings.Steps {
	return slices.DeleteFunc(slices.Clone(listed), func(name settings.Step) bool {
		return chosen.Has(name) || name == settings.Modules && !p.hasModules()
	})
}

// reads tells whether an own step or a mapping reads the result of a built-in step.
func (p *Project) reads(name settings.Step) bool {
	return p != nil && slices.ContainsFunc(p.steps, func(s *own.Step) bool { return s.Name == string(name) })
}

func (p *Project) dir() string { return filepath.Dir(p.File.Path()) }

func (p *Project) place(line int) string { return fmt.Sprintf("%s:%d", p.File.Path(), line) }

func (p *Project) fault(line int, err error) error { return fmt.Errorf("%s: %w", p.place(line), err) }

func (p *Project) hasModules() bool {
	files, _ := filepath.Glob(filepath.Join(p.dir(), "modules", "em_*.star"))
	return len(files) > 0
}

func (p *Project) open(ctx context.Context, options Options) error {
	if err := p.resolveFields(options.Ontology); err != nil {
		return err
	}
	modules, err := p.loadModules(options)
	if err != nil {
		return err
	}
	entries, err := p.entries(modules)
	if err != nil {
		return err
	}
	if p.Chosen, err = p.choose(options.Listed, options.Asked, entries); err != nil {
		return err
	}
	if err := p.prepare(ctx, entries, modules, options.Consent); err != nil {
		return err
	}
	idle, err := p.idleModules(modules, entries, p.Chosen)
	if len(options.Asked) == 0 {
		p.Warnings = append(p.Warnings, idle...)
	}
	if err != nil || options.NoStore {
		return err
	}
	return p.openStore(ctx, entries)
}

func (p *Project) resolveFields(terms *ontology.Ontology) error {
	p.fields = map[string]*fit.Field{}
	var faults []error
	for _, declared := range p.File.Fields {
		f, warning, err := fit.NewField(declared.Field, node.Field(p.File.Base, declared.Name), terms, p.File.Selection.Chapter)
		p.fields[declared.Name] = f
		if err != nil {
			faults = append(faults, p.fault(declared.Line, err))
		} else if warning != "" {
			p.Warnings = append(p.Warnings, p.place(declared.Line)+": "+warning)
		}
	}
	return errors.Join(faults...)
}

// loadModules loads none where no step could be one.
func (p *Project) loadModules(options Options) ([]*module.Module, error) {
	if len(options.Asked) == 0 && !options.Listed.Has(settings.Modules) && len(p.File.StepEntries) == 0 {
		return nil, nil
	}
	// A module can copy any file of its folders into the graph, and they may be links to the user's own.
	if err := options.Consent.Check(p.File.PathRequests(module.Folders(p.dir())...)...); err != nil {
		return nil, err
	}
	env := module.Env{Fields: p.File.DeclaredFields(), Language: p.File.Selection.Chapter.Language()}
	if options.Linking.Index != nil {
		env.Linker = textLinker{options.Linking}
	}
	return module.LoadAll(p.dir(), env)
}

// entries gives the file's, and one for each module that it does not name.
func (p *Project) entries(modules []*module.Module) ([]settings.StepEntry, error) {
	entries := slices.Clone(p.File.StepEntries)
	for _, m := range modules {
		name := settings.Step(m.Name())
		switch {
		case slices.ContainsFunc(entries, func(entry settings.StepEntry) bool { return entry.Module == m.Name() }):
		case settings.AllSteps().Has(name) || name == settings.Provenance || p.File.StepEntry(name) != nil || !settings.IsName(m.Name()):
			return nil, fmt.Errorf("modules/em_%s.star cannot be a step called %[1]q; "+
				"rename it, or list it under steps as `- {name: other, module: %[1]s}`", name)
		default:
			entries = append(entries, settings.StepEntry{Name: name, Module: m.Name()})
		}
	}
	return entries, nil
}

// choose spells "modules" out, and adds the own steps that the chosen ones need.
func (p *Project) choose(listed settings.Steps, asked []string, entries []settings.StepEntry) (steps settings.Steps, err error) {
	var ownSteps settings.Steps
	for _, entry := range entries {
		if !IsBuiltIn(entry.Name) {
			ownSteps = append(ownSteps, entry.Name)
		}
	}
	if len(asked) > 0 {
		if listed, err = settings.ParseSteps(asked, ownSteps...); err != nil {
			return nil, StepsError{err}
		}
	}
	steps = slices.Clone(listed)
	for _, entry := range entries {
		if entry.Module != "" && listed.Has(settings.Modules) && !steps.Has(entry.Name) {
			steps = append(steps, entry.Name)
		}
	}
	for i := 0; i < len(steps); i++ {
		if entry := p.File.StepEntry(steps[i]); entry != nil {
			for _, need := range entry.Needs {
				if known := slices.Concat(settings.PageSteps(), ownSteps); !known.Has(need) {
					names := strings.Join(known.Names(), ", ")
					return nil, p.fault(entry.Line, fmt.Errorf("%s needs %q, which is no step; the steps are %s", entry.Name, need, names))
				}
				if ownSteps.Has(need) && !steps.Has(need) {
					steps = append(steps, need)
				}
			}
		}
	}
	return steps, nil
}

// idleModules says why a file in modules/ does nothing.
func (p *Project) idleModules(modules []*module.Module, entries []settings.StepEntry, steps settings.Steps) (notes []string, err error) {
	if p.hasModules() && len(modules) == 0 {
		return []string{"The modules are not run, as `modules` is not among the steps of " + p.File.Path() + "."}, nil
	}
	for _, entry := range entries {
		if !steps.Has(entry.Name) && entry.Module != "" {
			notes = append(notes, "The module "+entry.Module+" is not run, as neither it nor `modules` is among the steps.")
		}
	}
	strays, err := module.Strays(p.dir(), modules)
	for _, stray := range strays {
		notes = append(notes, stray.String())
	}
	return notes, err
}

// openStore makes a store only for results, and otherwise keeps one that is there up to date.
func (p *Project) openStore(ctx context.Context, entries []settings.StepEntry) (err error) {
	if len(p.steps) == 0 && len(p.File.Selection.Datasets) == 0 {
		return nil
	}
	open := store.Create
	if len(p.File.Selection.Datasets) > 0 {
		open = store.Open
	}
	if p.store, err = open(ctx, store.Path(p.File.Path())); err != nil {
		return err
	}
	if len(p.File.Selection.Datasets) == 0 { // other settings files beside it may have steps of their own
		return p.store.SetFields(ctx, p.File.DeclaredFields())
	}
	var names []string
	for _, entry := range entries {
		names = append(names, string(entry.Name))
	}
	return errors.Join(p.store.SetFields(ctx, p.File.DeclaredFields()), p.store.KeepSteps(ctx, names))
}
