package extractor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/module"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/settings"
)

// prepare makes the chain: the chosen own steps, and the built-in ones whose results they or a mapping read.
func (p *project) prepare(ctx context.Context, chosen Steps, entries []settings.StepEntry, modules []*module.Module, opening Opening) error {
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry settings.StepEntry) bool { return !chosen.Has(entry.Name) })
	if err := opening.gate().Check(p.programRequests(entries)...); err != nil {
		return err
	}
	var steps []step.Step
	for _, name := range settings.PageSteps() {
		if slices.ContainsFunc(entries, func(entry settings.StepEntry) bool {
			return entry.Needs.Has(name) || entry.Name == name && entry.Mapping != ""
		}) {
			steps = append(steps, step.Step{Name: string(name)}) // an extractor gives it its worker
		}
	}
	for _, entry := range entries {
		if err := p.addMapper(ctx, entry); err != nil {
			return err
		} else if settings.PageSteps().Has(entry.Name) {
			continue
		}
		worker, err := p.worker(entry, modules)
		if err != nil {
			return p.fault(entry.Line, err)
		}
		steps = append(steps, step.Step{Name: string(entry.Name), Needs: entry.Needs.Names(), Worker: worker})
	}
	var err error
	p.chain.Steps, err = step.Order(steps)
	if cycle, ok := errors.AsType[step.CycleError](err); ok {
		return p.fault(p.file.StepEntry(Step(cycle[0])).Line, err)
	}
	return err
}

func (p *project) worker(entry settings.StepEntry, modules []*module.Module) (step.Worker, error) {
	language := p.file.Selection.Chapter.Language()
	switch {
	case entry.Module != "":
		at := slices.IndexFunc(modules, func(m *module.Module) bool { return m.Name() == entry.Module })
		if at < 0 {
			return nil, fmt.Errorf("there is no modules/em_%s.star", entry.Module)
		}
		p.files = append(p.files, module.Folders(p.dir())...)
		return step.Each(fmt.Sprint(modules[at].Version(), entry.Version, p.file.Style), func(ctx context.Context, in *step.Input) (record.Result, error) {
			return modules[at].Run(ctx, module.Input{Document: in.Record, URL: in.URL, Title: in.Title, Style: in.Style, Earlier: in.Results, Trace: in.Trace})
		}), nil
	case entry.Exec != nil:
		return p.program(entry, language), nil
	}
	path, most := cmp.Or(entry.Index, entry.Annotate), cmp.Or(entry.Most, 10)
	p.files = append(p.files, path)
	content, err := step.FileDigest(path)
	version := resumable.Digest([]string{resumable.Program(), content, language, entry.Version, fmt.Sprint(most, entry.Index != "")})
	vocabulary := sync.OnceValues(func() (*step.Vocabulary, error) { return step.ReadVocabulary(path, language) })
	if entry.Index != "" {
		return step.Indexer(version, vocabulary, most), err
	}
	return step.Annotator(version, vocabulary), err
}

func (p *project) program(entry settings.StepEntry, language string) *step.Program {
	code := p.code[entry.Name]
	p.files = append(p.files, code.LocalFiles()...)
	stamp := resumable.Digest([]string{entry.Version, language, resumable.Digest(p.file.DeclaredFields()), code.Stamp()})
	program := &step.Program{
		Command: entry.Exec, Dir: p.dir(), Place: p.place(entry.Line), Stamp: stamp,
		Timeout: cmp.Or(entry.Timeout, time.Minute), Fields: p.file.DeclaredFields(), Language: language,
	}
	program.Start(max(entry.Workers, 1))
	p.programs = append(p.programs, program)
	return program
}

// textLinker lends the index to modules.
type textLinker struct{ Linking }

func (l textLinker) Version() string { return l.digest() }

func (l textLinker) Link(_ context.Context, words string) (links []module.Link, err error) {
	mentions, err := l.Index.Link(linker.Document{Passages: []passage.Passage{{Text: words}}})
	if err != nil {
		return nil, err
	}
	for _, m := range mentions {
		links = append(links, module.Link{Start: m.Start, End: m.End, IRI: string(l.resource(m.Title))})
	}
	return links, l.Index.Err()
}
