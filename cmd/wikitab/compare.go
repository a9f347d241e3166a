package main

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/output/compare"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/ontology"
)

type compareFlags struct {
	with   []string
	format string
	output string // for the new statements; its format is that of the file's ending
	force  bool
}

func (a *app) compare() *cobra.Command {
	var flags compareFlags
	command := &cobra.Command{
		Use:   "compare FILE --with FILE|ENDPOINT",
		Short: "Sort an output's statements into new, known and conflicting ones",
		Long: `Compares the statements of an RDF output with another graph: an output, the files of a
DBpedia dump, or a SPARQL endpoint. Redirects, units, rounding and a date's precision make
no difference, and only a property that has one value can conflict.`,
		Example: `  wikitab compare peaks.ttl --with https://dbpedia.org/sparql
  wikitab compare peaks.ttl --with literals.ttl.bz2 --with redirects.ttl.bz2 -o new.ttl
  wikitab compare peaks.ttl --with dbpedia.nt.gz --format json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("name one output, and give each file of the other graph a --with of its own")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			return a.runCompare(command.Context(), args[0], &flags)
		},
	}
	command.Flags().StringArrayVar(&flags.with, "with", nil, "the other graph's `FILE|ENDPOINT`; repeat it for several files")
	registerListing(command, &flags.format, "statement")
	command.Flags().StringVarP(&flags.output, "output", "o", "",
		"write the new statements to a `FILE` of .ttl, .nt, .nq or .trig (.gz and .zst compress it), or - for standard output")
	registerForce(command, &flags.force)
	return command
}

func (a *app) runCompare(ctx context.Context, path string, flags *compareFlags) error {
	report, err := a.newListing(flags.format)
	switch {
	case err != nil:
		return err
	case len(flags.with) == 0:
		return usagef("name the other graph, as in --with https://dbpedia.org/sparql or --with dump.nt.gz")
	case flags.output == "-" && report.json != nil:
		return usagef("-o - and --format json both need standard output; give -o a file")
	}
	job, err := a.compareJob(path, flags.with)
	if err != nil {
		return err
	}
	var summary compare.Summary
	list := func(result *compare.Result) error {
		if report.json != nil {
			return cmp.Or(result.FindSources(), addLine(report, result))
		}
		return summary.Add(result)
	}
	if flags.output == "" {
		err = job.Run(ctx, list)
	} else {
		err = a.writeNew(ctx, job, flags, list)
	}
	switch {
	case err != nil && !isKept(err):
		return err
	case flags.output == "-":
		a.say(summary.Lines()...)
		return nil
	}
	return cmp.Or(report.finish(summary.Lines()), err)
}

func (a *app) compareJob(path string, with []string) (compare.Job, error) {
	terms, err := a.terms()
	if err != nil {
		return compare.Job{}, err
	}
	job := compare.Job{
		File: path, With: with, Ontology: terms, Progress: a.showReading,
		Fetch: wiki.Config{Version: currentVersion(), Notify: a.notify},
		Asked: func(done, total int) {
			a.status.show(func() string {
				return "Asked about " + message.Number(done) + " of " + message.Count(total, "statement")
			})
		},
	}
	if dir, err := cacheDir(); err == nil {
		job.Fetch.CacheDir = dir
	}
	return job, job.Check()
}

// writeNew sends the new statements to standard output, or to a file that replaces only an earlier comparison's.
func (a *app) writeNew(ctx context.Context, job compare.Job, flags *compareFlags, list func(*compare.Result) error) error {
	path := flags.output
	format, isRDF := rdf.FormatOf(atomicfile.Uncompressed(path))
	if path == "-" {
		_, err := encodeNew(ctx, job, a.out, format, list)
		return err
	}
	if !isRDF {
		return usagef("-o writes the new statements as RDF; end the name in .ttl, .nt, .nq or .trig")
	}
	isEarlier := func(name string, _ []byte) bool { return outputs.IsComparison("", name) }
	output := guard.Output{Path: path, Inputs: job.Files(), Force: flags.force, IsEarlier: isEarlier}
	if err := output.Check(); err != nil {
		return err
	}
	written := 0
	err := resumable.WriteFile(output, func(file io.Writer) (_ guard.Gaps, err error) {
		written, err = encodeNew(ctx, job, file, format, list)
		return guard.Gaps{Empty: written == 0}, err
	})
	if err != nil {
		return err
	}
	_ = outputs.RecordComparison("", path) // without the note, the next run asks for --force
	a.say("Wrote " + message.Count(written, "new statement") + " to " + path)
	return nil
}

// encodeNew runs the job, writes the new statements as they come, and counts them.
func encodeNew(ctx context.Context, job compare.Job, file io.Writer, format rdf.Format, list func(*compare.Result) error) (int, error) {
	out, encoder := bufio.NewWriter(file), rdf.NewEncoder(format, ontology.Prefixes("en"), "")
	_, _ = out.Write(encoder.Head()) // a bufio.Writer keeps its first error
	var batch []rdf.Triple           // so that Turtle names a subject once
	written := 0
	flush := func() error {
		_, err := out.Write(encoder.Append(out.AvailableBuffer(), batch))
		written, batch = written+len(batch), batch[:0]
		return err
	}
	err := job.Run(ctx, func(result *compare.Result) error {
		const batchSize = 1000
		if result.Verdict == compare.New {
			batch = append(batch, result.Triple())
		}
		if len(batch) == batchSize {
			return cmp.Or(flush(), list(result))
		}
		return list(result)
	})
	err = cmp.Or(err, flush(), out.Flush())
	return written, err
}
