package registry

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/annotation"
	"github.com/wikitab/wikitab/internal/step/link"
	"github.com/wikitab/wikitab/internal/step/module"
	"github.com/wikitab/wikitab/internal/step/own"
	"github.com/wikitab/wikitab/internal/step/program"
	"github.com/wikitab/wikitab/internal/step/rml"
	"github.com/wikitab/wikitab/internal/step/skos"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/settings"
)

// prepare makes the chosen own steps, and one for each built-in step whose result they or a mapping read.
func (p *Project) prepare(ctx context.Context, entries []settings.StepEntry, modules []*module.Module, gate settings.Consent) error {
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry settings.StepEntry) bool { return !p.Chosen.Has(entry.Name) })
	code, err := p.allowedCode(entries, gate)
	if err != nil {
		return err
	}
	steps := builtInResults(entries)
	for _, entry := range entries {
		if !IsBuiltIn(entry.Name) {
			s := &own.Step{Name: string(entry.Name), After: p.needs(entry), Fields: p.fields}
			s.Reads = step.Needs{Source: true, Prose: entry.Module == ""}
			if err := p.addWorker(s, entry, modules, code[entry.Name]); err != nil {
				return p.fault(entry.Line, err)
			}
			steps = append(steps, s)
		}
		if entry.Mapping != "" {
			at := slices.IndexFunc(steps, func(s *own.Step) bool { return s.Name == string(entry.Name) })
			if err := p.addMapping(ctx, steps[at], entry); err != nil {
				return err
			}
		}
	}
	p.steps, err = own.Order(steps)
	if cycle, ok := errors.AsType[own.CycleError](err); ok {
		return p.fault(p.File.StepEntry(settings.Step(cycle[0])).Line, err)
	}
	return err
}

func builtInResults(entries []settings.StepEntry) (steps []*own.Step) {
	for _, b := range builtIns {
		reads := func(entry settings.StepEntry) bool {
			return entry.Needs.Has(b.name) || entry.Name == b.name && entry.Mapping != ""
		}
		if slices.ContainsFunc(entries, reads) {
			steps = append(steps, &own.Step{Name: string(b.name), Worker: own.BuiltIn(string(b.name))})
		}
	}
	return steps
}

// allowedCode finds the code of the entries' programs, and asks to run it.
func (p *Project) allowedCode(entries []settings.StepEntry, gate settings.Consent) (map[settings.Step]*program.Code, error) {
	all := map[settings.Step]*program.Code{}
	var requests []consent.Request
	for _, entry := range entries {
		if entry.Exec != nil {
			code := program.FindCode(p.dir(), entry.Exec)
			all[entry.Name] = code
			requests = append(requests, consent.Program(p.place(entry.Line), p.dir(), entry.Exec, code.Fingerprint()))
		}
	}
	return all, gate.Check(requests...)
}

func (p *Project) needs(entry settings.StepEntry) (needs []own.Need) {
	for _, name := range entry.Needs {
		need := own.Need{Name: string(name)}
		if needed := p.File.StepEntry(name); needed != nil && needed.Index != "" {
			need.Otherwise = json.RawMessage(skos.NoDescriptors)
		} else if needed != nil && needed.Annotate != "" {
			need.Otherwise = json.RawMessage(skos.NoAnnotations)
		}
		needs = append(needs, need)
	}
	return needs
}

// addWorker takes the code of a program, and nil for any other step.
func (p *Project) addWorker(s *own.Step, entry settings.StepEntry, modules []*module.Module, code *program.Code) (err error) {
	switch {
	case entry.Module != "":
		s.Worker, err = p.module(entry, modules)
	case entry.Exec != nil:
		s.Worker = p.program(entry, code)
	default:
		s.Worker, err = p.vocabulary(entry)
		s.ResultWriter = skos.ResultWriter{Step: s.Name}
		p.prefixes = annotation.Prefixes
	}
	return err
}

func (p *Project) module(entry settings.StepEntry, modules []*module.Module) (own.Worker, error) {
	at := slices.IndexFunc(modules, func(m *module.Module) bool { return m.Name() == entry.Module })
	if at < 0 {
		return nil, fmt.Errorf("there is no modules/em_%s.star", entry.Module)
	}
	p.Files = append(p.Files, module.Folders(p.dir())...)
	version := fmt.Sprint(modules[at].Version(), entry.Version, p.File.Style)
	return own.Each(version, func(ctx context.Context, in *step.Input) (record.Result, error) {
		return modules[at].Run(ctx, module.Input{
			Document: in.Record, URL: in.URL, Title: in.Title, Style: in.Style, Earlier: in.Results, Trace: in.Trace,
		})
	}), nil
}

func (p *Project) program(entry settings.StepEntry, code *program.Code) *program.Program {
	language, fields := p.File.Selection.Chapter.Language(), p.File.DeclaredFields()
	p.Files = append(p.Files, code.LocalFiles()...)
	started := &program.Program{
		Command: entry.Exec, Dir: p.dir(), Place: p.place(entry.Line),
		Stamp:   digest.Of([]string{entry.Version, language, digest.Of(fields), code.Stamp()}),
		Timeout: cmp.Or(entry.Timeout, time.Minute), Fields: fields, Language: language,
	}
	started.Start(max(entry.Workers, 1))
	p.programs = append(p.programs, started)
	return started
}

func (p *Project) vocabulary(entry settings.StepEntry) (own.Worker, error) {
	const usualMost = 10
	language := p.File.Selection.Chapter.Language()
	path, most := cmp.Or(entry.Index, entry.Annotate), cmp.Or(entry.Most, usualMost)
	p.Files = append(p.Files, path)
	content, err := program.FileDigest(path)
	version := digest.Of([]string{digest.Program(), content, language, entry.Version, fmt.Sprint(most, entry.Index != "")})
	vocabulary := sync.OnceValues(func() (*skos.Vocabulary, error) { return skos.ReadVocabulary(path, language) })
	if entry.Index != "" {
		return skos.Indexer(version, vocabulary, most), err
	}
	return skos.Annotator(version, vocabulary), err
}

// addMapping has an RML mapping say what the step's results mean.
func (p *Project) addMapping(ctx context.Context, s *own.Step, entry settings.StepEntry) error {
	mapping, err := rml.Load(entry.Mapping, rml.Settings{Base: node.Base(p.File.Base), Set: entry.Set})
	if err != nil {
		return p.fault(entry.Line, err)
	}
	for _, source := range mapping.Sources() { // someone else's settings must not put the user's other files into a graph
		if source.File != "" && !consent.IsInside(p.dir(), source.File) {
			return p.fault(entry.Line, fmt.Errorf("%s:%d: a step's mapping reads only files in the settings file's folder, not %s",
				entry.Mapping, source.Line, source.File))
		}
		p.Files = append(p.Files, source.File)
	}
	p.Files = append(p.Files, entry.Mapping)
	p.mappingPrefixes = append(p.mappingPrefixes, mapping.Prefixes()...)
	mapper, err := mapping.ForStep(ctx, s.Name)
	if err != nil {
		return err
	}
	s.ResultWriter = mapper
	version, err := mapper.Digest(ctx)
	p.versions = append(p.versions, version)
	return err
}

// textLinker lends the index to modules.
type textLinker struct{ link.Linking }

func (l textLinker) Link(_ context.Context, words string) (links []module.Link, err error) {
	mentions, err := l.Index.Link(linker.Document{Passages: []passage.Passage{{Text: words}}})
	if err != nil {
		return nil, err
	}
	for _, m := range mentions {
		links = append(links, module.Link{Start: m.Start, End: m.End, IRI: string(l.Resource(m.Title))})
	}
	return links, l.Index.Err()
}
