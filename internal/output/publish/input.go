package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// ErrEmpty marks an input that would only wipe a target.
var ErrEmpty = errors.New("there is nothing to publish, so no sink was touched")

// Input is data that has been read to its end and found sound. It is sorted on disk when a sink first needs it.
type Input struct {
	options Options
	files   []*file // that hold data
	empty   []*file
	runs    []outputs.Run // that wrote the files
	project string        // the folder of the first
	records *recordFile
	triples map[string]*tripleFile // by the graph of the triples that name none
	drops   []func()
}

// Open checks files of RDF, or of facts in JSON lines.
func Open(ctx context.Context, paths []string, options Options) (*Input, error) {
	in := &Input{options: options, triples: map[string]*tripleFile{}}
	for _, path := range paths {
		f, err := checkFile(ctx, path, options)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if err := in.addRun(f); err != nil {
			return nil, err
		}
		if f.statements > 0 {
			in.files = append(in.files, f)
		} else {
			in.empty = append(in.empty, f)
			options.notify(path + " holds no data.")
		}
	}
	if len(in.files) == 0 {
		return nil, ErrEmpty
	}
	return in, nil
}

// addRun finds the job whose output a file is.
func (in *Input) addRun(f *file) error {
	run, project, err := runOf(in.options.Dir, f.path)
	if len(in.runs) == 0 {
		in.project = project
	}
	if other := outputs.Portable(in.project, project); other != "." {
		for i, origin := range run.Origins {
			run.Origins[i] = other + ": " + origin
		}
	}
	f.isNamed, f.trial = run.IsNamed, cmp.Or(f.about.trial, run.Trial)
	in.runs = append(in.runs, run)
	return err
}

// Close removes the sorted copies.
func (in *Input) Close() {
	for _, drop := range in.drops {
		drop()
	}
}

// Suits says what would keep the input from a sink, as far as that shows without contacting it.
func (in *Input) Suits(target sink.Sink) error {
	if target.Replaces() {
		if err := in.checkWhole(target.Kind); err != nil {
			return err
		}
	}
	if _, err := target.Password(); err != nil || !target.Kind.NeedsRDF() {
		return err
	}
	if len(in.files) == 0 || slices.ContainsFunc(in.files, func(f *file) bool { return f.isJSON }) {
		return errors.New("it takes RDF, not records; write facts as RDF, as with `wikitab facts -o facts.nq`")
	}
	for _, f := range in.files {
		if f.unnamed && target.Graph == "" && f.about.dataset() == "" {
			return fmt.Errorf("%s has triples that name no graph, and no single void:Dataset to name one after; "+
				"give a graph, as with --graph urn:example:data", f.path)
		}
	}
	return nil
}

// checkWhole refuses an input with which a replace would lose data.
func (in *Input) checkWhole(kind sink.Kind) error {
	for _, f := range slices.Concat(in.files, in.empty) {
		if f.about.isCutShort() {
			return fmt.Errorf("%s lacks the void:Dataset that ends wikitab's output, and so looks cut short; "+
				"it can be appended, but replaces nothing", f.path)
		}
		if gap := f.gap(kind); gap != "" && !in.options.AllowPartial && !in.options.Force {
			return fmt.Errorf("%s is incomplete: %s, and a replace would lose the rest; "+
				"extract all, append, or insist with `wikitab publish --allow-partial` or --force", f.path, gap)
		}
	}
	return nil
}

// gap says what a file lacks of its job's data, or gives "".
func (f *file) gap(kind sink.Kind) string {
	keepsStepsApart := kind.NeedsRDF() && !f.unnamed
	switch {
	case f.failed > 0:
		return message.Count(f.failed, "document") + " failed in the run that wrote it"
	case f.trial != "":
		return "its run was a trial, with " + message.Printable(f.trial)
	case f.about.skippedSteps != "" && !keepsStepsApart:
		return "its run left out the steps " + message.Printable(f.about.skippedSteps)
	case f.statements == 0:
		return "it holds no data"
	}
	return ""
}
