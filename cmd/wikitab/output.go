package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// outputFlags say where a command writes, and in which format.
type outputFlags struct {
	path, format string
	force        bool
	unmarked     bool               // see extractor.Job
	formats      []extractor.Format // the first is the default
}

func (f *outputFlags) endings() []string {
	var endings []string
	for _, format := range f.formats {
		endings = append(endings, format.Extension())
	}
	return endings
}

func (f *outputFlags) register(command *cobra.Command, otherwise string, formats ...extractor.Format) {
	f.formats = formats
	folder := ""
	if slices.Contains(formats, extractor.CSV) {
		folder = "the folder for CSV, "
	}
	command.Flags().StringVarP(&f.path, "output", "o", "",
		"the `FILE` to write (.gz and .zst compress it), "+folder+"or - for standard output (default "+otherwise+")")
	command.Flags().StringVar(&f.format, "format", "",
		"write `"+strings.Join(f.endings(), "|")+"` (default by the file's ending, else "+f.endings()[0]+")")
	completeWith(command, "format", f.endings()...)
	registerForce(command, &f.force)
}

func registerForce(command *cobra.Command, force *bool) {
	command.Flags().BoolVar(force, "force", false,
		"let -o replace a file of another kind, or a whole output with an empty or partial one")
}

func (f *outputFlags) named(word string) (extractor.Format, bool) {
	at := slices.IndexFunc(f.formats, func(format extractor.Format) bool { return format.IsNamed(word) })
	return f.formats[max(at, 0)], at >= 0
}

func (f *outputFlags) byEnding() (extractor.Format, bool) {
	return f.named(strings.TrimPrefix(filepath.Ext(atomicfile.Uncompressed(f.path)), "."))
}

func (f *outputFlags) hasKnownEnding() bool {
	_, isKnown := f.byEnding()
	return isKnown
}

// leavesFormatOpen is true if neither --format nor the file's ending names one.
func (f *outputFlags) leavesFormatOpen() bool { return f.format == "" && !f.hasKnownEnding() }

// job checks the flags, and that the output would replace none of the inputs.
func (f *outputFlags) job(stdout io.Writer, inputs []string) (job extractor.Job, err error) {
	name := atomicfile.Uncompressed(f.path)
	ending, choices := strings.ToLower(filepath.Ext(name)), strings.Join(f.endings(), ", ")
	byEnding, known := f.byEnding()
	job.Format = byEnding
	if f.format != "" {
		var ok bool
		if job.Format, ok = f.named(f.format); !ok {
			return job, usagef("%q is not a format; use one of %s", f.format, choices)
		}
	}
	switch {
	case job.Format == extractor.CSV && (f.path == "-" || known || name != f.path):
		return job, usagef("CSV is a folder with a file for each kind of table; name one, as in --format csv -o tables")
	case job.Format == extractor.CSV:
	case f.path == "-":
		job.Stream = stdout
		return job, nil
	case wiki.IsPageFile(name) && job.Format != extractor.HTML:
		return job, usagef("-o %s is the name of a page, and might replace one of the job's own inputs", f.path)
	case known:
	case slices.Contains([]string{".jsonld", ".json", ".rdf", ".xml", ".owl", ".csv", ".tsv"}, ending) && f.format == "":
		return job, usagef("this command does not write %s files; end the name in one of %s, or give --format", ending, choices)
	case slices.Contains([]string{".bz2", ".xz", ".zip", ".7z", ".gz", ".zst", ".tar", ".tgz", ".warc", ".zim", ".ndjson"}, ending):
		return job, usagef("wikitab does not write %s files; to compress the output, use a name like out.nt.gz or out.ttl.zst", ending)
	}
	job.Output, job.Inputs, job.Force = f.path, inputs, f.force
	job.Unmarked = f.unmarked
	return job, job.Check()
}
