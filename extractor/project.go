package extractor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/module"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Opening is what a settings file needs beside itself.
type Opening struct {
	Ontology      *ontology.Ontology   // with the file's vocabularies; nil means DBpedia's
	Dictionary    *settings.Dictionary // learns the user's decisions; may be nil
	Steps         []string             // in place of the file's
	Consent       settings.Consent     // to the file's programs, and to links that lead out of its folder
	ConfigDir     string               // short for that of Consent
	AllowPrograms bool                 // short for settings.AllowPrograms in Consent
	NoStore       bool                 // no result is kept, and none reused
}

// StepsError is a fault in Opening.Steps.
type StepsError struct{ error }

// project is the user's own steps, ready to run.
type project struct {
	file     *settings.File
	chain    step.Chain
	fields   map[string]*mappedField
	mappers  map[Step]*mapper
	code     map[Step]*step.Code
	programs []*step.Program
	files    []string // that the chosen steps read
}

// Open checks a settings file, and prepares all that it names: its index, modules, programs and mappings.
// The mapping must be closed.
func Open(ctx context.Context, file *settings.File, opening Opening) (m Mapping, warnings []string, err error) {
	m = Mapping{Rules: file.Rules(), Ontology: opening.Ontology, project: &project{file: file.Top(), mappers: map[Step]*mapper{}}}
	if m.Ontology == nil {
		m.Ontology = ontology.Default()
	}
	if warnings, err = Adopt(file, m.Ontology, opening.Dictionary); err != nil {
		return m, nil, err
	}
	if m.Linking, err = OpenLinking(file.Index); err != nil {
		return m, nil, err
	}
	more, err := m.project.open(ctx, &m, opening)
	if err != nil {
		m.Close()
	}
	return m, append(warnings, more...), err
}

// Close ends the programs, and the use of the index and the store.
func (m Mapping) Close() {
	m.Linking.Close()
	if m.project == nil {
		return
	}
	for _, program := range m.project.programs {
		program.Close()
	}
	if store := m.project.chain.Store; store != nil {
		_ = store.Close() // all that was written is on the disk
	}
}

func (p *project) dir() string { return filepath.Dir(p.file.Path()) }

func (p *project) place(line int) string { return fmt.Sprintf("%s:%d", p.file.Path(), line) }

func (p *project) fault(line int, err error) error {
	return fmt.Errorf("%s: %w", p.place(line), err)
}

func (p *project) open(ctx context.Context, m *Mapping, opening Opening) (warnings []string, err error) {
	if warnings, err = p.resolveFields(m.Ontology); err != nil {
		return nil, err
	}
	var modules []*module.Module
	if len(opening.Steps) > 0 || m.Rules.Steps().Has(settings.Modules) || len(p.file.StepEntries) > 0 {
		// A module can copy any file of its folders into the graph, and they may be links to the user's own.
		if err := opening.gate().Check(p.file.PathRequests(module.Folders(p.dir())...)...); err != nil {
			return nil, err
		}
		env := module.Env{Fields: p.file.DeclaredFields(), Language: p.file.Selection.Chapter.Language()}
		if m.Linking.Index != nil {
			env.Linker = textLinker{m.Linking}
		}
		if modules, err = module.LoadAll(p.dir(), env); err != nil {
			return nil, err
		}
	}
	entries, err := p.entries(modules)
	if err != nil {
		return nil, err
	}
	if m.Steps, err = p.choose(m.Rules.Steps(), opening.Steps, entries); err != nil {
		return nil, err
	}
	if err := p.prepare(ctx, m.Steps, entries, modules, opening); err != nil {
		return nil, err
	}
	idle, err := p.idleModules(modules, entries, m.Steps)
	if err != nil {
		return nil, err
	}
	if len(opening.Steps) == 0 {
		warnings = append(warnings, idle...)
	}
	if opening.NoStore {
		return warnings, nil
	}
	return warnings, p.openStore(ctx, entries)
}

// entries gives the file's, and one for each module that it does not name.
func (p *project) entries(modules []*module.Module) ([]settings.StepEntry, error) {
	entries := slices.Clone(p.file.StepEntries)
	for _, m := range modules {
		name := Step(m.Name())
		switch {
		case slices.ContainsFunc(entries, func(entry settings.StepEntry) bool { return entry.Module == m.Name() }):
		case settings.AllSteps().Has(name) || name == settings.Provenance || p.file.StepEntry(name) != nil || !settings.IsName(m.Name()):
			return nil, fmt.Errorf("modules/em_%s.star cannot be a step called %[1]q; rename it, or list it under steps as `- {name: other, module: %[1]s}`", name)
		default:
			entries = append(entries, settings.StepEntry{Name: name, Module: m.Name()})
		}
	}
	return entries, nil
}

// choose spells "modules" out, and adds the own steps that the chosen ones need.
func (p *project) choose(listed Steps, asked []string, entries []settings.StepEntry) (steps Steps, err error) {
	var own Steps
	for _, entry := range entries {
		if !settings.PageSteps().Has(entry.Name) {
			own = append(own, entry.Name)
		}
	}
	if len(asked) > 0 {
		if listed, err = settings.ParseSteps(asked, own...); err != nil {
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
		if entry := p.file.StepEntry(steps[i]); entry != nil {
			for _, need := range entry.Needs {
				if known := slices.Concat(settings.PageSteps(), own); !known.Has(need) {
					return nil, p.fault(entry.Line, fmt.Errorf("%s needs %q, which is no step; the steps are %s", entry.Name, need, strings.Join(known.Names(), ", ")))
				} else if own.Has(need) && !steps.Has(need) {
					steps = append(steps, need)
				}
			}
		}
	}
	return steps, nil
}

// idleModules says why a file in modules/ does nothing.
func (p *project) idleModules(modules []*module.Module, entries []settings.StepEntry, steps Steps) (notes []string, err error) {
	if files, _ := filepath.Glob(filepath.Join(p.dir(), "modules", "em_*.star")); len(files) > 0 && len(modules) == 0 {
		return []string{"The modules are not run, as `modules` is not among the steps of " + p.file.Path() + "."}, nil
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
func (p *project) openStore(ctx context.Context, entries []settings.StepEntry) (err error) {
	if len(p.chain.Steps) == 0 && len(p.file.Selection.Datasets) == 0 {
		return nil
	}
	open := store.Create
	if len(p.file.Selection.Datasets) > 0 {
		open = store.Open
	}
	if p.chain.Store, err = open(ctx, store.Path(p.file.Path())); err != nil {
		return err
	}
	if len(p.file.Selection.Datasets) == 0 { // other settings files beside it may have steps of their own
		return p.chain.Store.SetFields(ctx, p.file.DeclaredFields())
	}
	var names []string
	for _, entry := range entries {
		names = append(names, string(entry.Name))
	}
	return errors.Join(p.chain.Store.SetFields(ctx, p.file.DeclaredFields()), p.chain.Store.KeepSteps(ctx, names))
}

// ErrNotAllowed says that a settings file asks for something that the user has not allowed.
var ErrNotAllowed = settings.ErrNotAllowed

func (o Opening) gate() settings.Consent {
	gate := o.Consent
	gate.ConfigDir = cmp.Or(gate.ConfigDir, o.ConfigDir)
	if o.AllowPrograms {
		gate.Allowed = append(slices.Clone(gate.Allowed), settings.AllowPrograms)
	}
	return gate
}

// programRequests finds the code of the entries' programs, and asks to run it.
func (p *project) programRequests(entries []settings.StepEntry) (requests []consent.Request) {
	p.code = map[Step]*step.Code{}
	for _, entry := range entries {
		if entry.Exec != nil {
			code := step.FindCode(p.dir(), entry.Exec)
			p.code[entry.Name] = code
			requests = append(requests, consent.Program(p.place(entry.Line), p.dir(), entry.Exec, code.Fingerprint()))
		}
	}
	return requests
}

// digest stands for all that decides the own steps' triples. A nil project has none.
func (p *project) digest() string {
	if p == nil {
		return ""
	}
	parts := []string{resumable.Digest(p.file.DeclaredFields())}
	for _, s := range p.chain.Steps {
		if parts = append(parts, resumable.Digest(s.Needs), p.mappers[Step(s.Name)].digest()); s.Worker != nil {
			parts = append(parts, s.Version())
		}
	}
	return resumable.Digest(parts)
}

func (p *project) hasVocabulary() bool {
	return p != nil && slices.ContainsFunc(p.file.StepEntries, func(entry settings.StepEntry) bool { return entry.Index+entry.Annotate != "" })
}
