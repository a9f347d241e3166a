package publish

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/outputs"
	"github.com/wikitab/wikitab/internal/publish/sink"
	"github.com/wikitab/wikitab/internal/store"
)

// ErrEmpty marks an input that would only wipe a target.
var ErrEmpty = errors.New("there is nothing to publish, so no sink was touched")

// Input is data that has been read to its end and found sound. It is sorted on disk when a sink first needs it.
type Input struct {
	options Options
	files   []*file // that hold data
	partial []*file // of runs in which documents failed
	records *store.File[recordCounts]
	triples map[string]*store.File[[]graph] // by the graph of the triples that name none
	drops   []func()
}

// Open checks files of RDF, or of facts in JSON lines.
func Open(ctx context.Context, paths []string, options Options) (*Input, error) {
	in := &Input{options: options, triples: map[string]*store.File[[]graph]{}}
	for _, path := range paths {
		f, err := checkFile(ctx, path, options)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if f.failed > 0 {
			in.partial = append(in.partial, f)
		}
		if f.statements > 0 {
			in.files = append(in.files, f)
		} else {
			options.notify(path + " holds no data.")
		}
	}
	if len(in.files) == 0 {
		return nil, ErrEmpty
	}
	return in, nil
}

// Close removes the sorted copies.
func (in *Input) Close() {
	for _, drop := range in.drops {
		drop()
	}
}

// Suits says what would keep the input from a sink, as far as that shows without contacting it.
func (in *Input) Suits(target sink.Sink) error {
	for _, f := range in.files {
		if target.Replaces() && f.about.isCutShort() {
			return fmt.Errorf("%s lacks the void:Dataset that ends wikitab's output, and so looks cut short; it can be appended, but replaces nothing", f.path)
		}
	}
	if target.Replaces() && len(in.partial) > 0 && !in.options.AllowPartial {
		f := in.partial[0]
		return fmt.Errorf("%s is incomplete: %s failed in the run that wrote it, and a replace would lose their data; "+
			"repeat that run, append, or insist with `wikitab publish --allow-partial`", f.path, label.Count(f.failed, "document"))
	}
	if _, err := target.Password(); err != nil || !target.Kind.NeedsRDF() {
		return err
	}
	if len(in.files) == 0 || slices.ContainsFunc(in.files, func(f *file) bool { return f.isJSON }) {
		return errors.New("it takes RDF, not records; write facts as RDF, as with `wikitab facts -o facts.nq`")
	}
	for _, f := range in.files {
		if f.unnamed && target.Graph == "" && f.about.dataset() == "" {
			return fmt.Errorf("%s has triples that name no graph, and no single void:Dataset to name one after; give a graph, as with --graph urn:example:data", f.path)
		}
	}
	return nil
}

// Newest is the file that `extract` last wrote for a folder.
func Newest(dir string) (string, error) {
	latest, err := outputs.Latest(dir)
	if err != nil {
		return "", err
	}
	var newest string
	var written time.Time
	for _, output := range latest {
		if info, err := os.Stat(output.Path); err == nil && info.ModTime().After(written) {
			newest, written = output.Path, info.ModTime()
		}
	}
	if newest == "" {
		return "", errors.New("this folder has no output of `wikitab extract`; run that first, or name a file")
	}
	return newest, nil
}
