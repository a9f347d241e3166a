package extractor

import (
	"bytes"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/output/drawing"
	"github.com/wikitab/wikitab/internal/output/tidy"
	"github.com/wikitab/wikitab/internal/run/resumable"
)

// Job says where a run's files go.
type Job struct {
	Dir    string    // holds Extractions; "" is the working folder
	Output string    // the file to write, compressed if it ends in .gz or .zst, or the folder for CSV; "" makes a new one in Extractions
	Stream io.Writer // takes the output in place of a file
	NoLog  bool      // a run to a Stream leaves no file at all
	Format Format

	Inputs []string // files and folders that Output must not replace
	// Vocabularies are those that extend the ontology beside a settings file's. A search of the output reads them too.
	Vocabularies []string
	// Force lets Output replace a file that is no earlier output, and a whole output with an empty or partial one.
	Force bool
	// Unmarked says that the job's RDF has no description, so its earlier output looks like any other RDF.
	Unmarked bool

	// AcceptLosses ends the warnings of rules and recipes that match less than in the job's earlier runs.
	AcceptLosses bool

	Warnings []string      // for the report and the log
	Progress func(*Report) // is called after each document, and must not keep the report
	Notify   func(string)  // hears whether the run goes on from an earlier one, or can be gone on from
}

// KeptError says that an earlier output stays, because the run's result is empty or partial.
type KeptError = guard.KeptError

// Check tells, before any work, whether Run would refuse to write the job's Output.
func (job Job) Check() error {
	switch {
	case job.Format == CSV && job.Stream != nil:
		return errCSVStream
	case job.Output == "":
		return nil
	case job.Format == CSV:
		return job.guarded().CheckFolder(tidy.FixedFiles()...)
	}
	return job.guarded().Check()
}

// WriteFile is for an output that is made without pages. It writes the Stream or the Output as Run does.
// The function tells whether it has written nothing of substance.
func (job Job) WriteFile(write func(io.Writer) (empty bool, err error)) error {
	if job.Stream != nil {
		_, err := write(job.Stream)
		return err
	}
	return resumable.WriteFile(job.guarded(), func(out io.Writer) (guard.Gaps, error) {
		empty, err := write(out)
		return guard.Gaps{Empty: empty}, err
	})
}

func (job Job) guarded() guard.Output {
	return guard.Output{Path: job.Output, Dir: job.Dir, Inputs: job.Inputs, Force: job.Force, IsEarlier: job.isOutput, Command: "extract"}
}

var (
	// How facts and links start, as JSON and as TSV.
	recordsStart = regexp.MustCompile(
		`^(\{"doc_name":|\{"id":.*"mentions":\[|doc_name\tsubject\t|[^\t\n]*\t[^\t\n]*\t(https?://|/[mg]/|Q\d)[^\t\n]*\n)`)
	// How printed tables start, as text, CSV and JSON.
	tablesStart = regexp.MustCompile(`^(.* > .*\n.*\n─|\(page\),\(section\),|\{"title":.*,"lang":.*,"tables":\[)`)
	rdfStart    = regexp.MustCompile(`^\s*(@prefix |<[a-zA-Z][\w+.-]*:[^\s>]*>\s|_:\w)`)
	anyIRI      = regexp.MustCompile(`<[^\s<>]*>`) // without one, a file has no triple
	// Terms of mappings and vocabularies, which people write by hand.
	handWritten = regexp.MustCompile(`[:#/](subjectMap|logicalSource|ObjectProperty|DatatypeProperty|ConceptScheme)\b`)
)

// isOutput tells an earlier output, in any format, from a user's other files.
func (job Job) isOutput(name string, start []byte) bool {
	ending := strings.ToLower(filepath.Ext(atomicfile.Uncompressed(name)))
	switch {
	case drawing.Starts(start):
		return true
	case wiki.IsPageFile(name):
		return false
	case recordsStart.Match(start), tablesStart.Match(start), rdfStart.Match(start) && bytes.Contains(start, []byte("<urn:wikitab:")):
		return true
	case handWritten.Match(start):
		return false
	}
	isRDF := rdfStart.Match(start) || slices.Contains([]string{".ttl", ".nt", ".nq", ".trig"}, ending)
	return isRDF && (job.Unmarked || !anyIRI.Match(start) || job.wasWritten(name) || guard.IsOwnRDF(name))
}

// wasWritten tells by the project's notes, since a file of only statements has no description.
func (job Job) wasWritten(name string) bool {
	runs, _ := outputs.Runs(job.Dir) // without notes, nothing is known to be ours
	return slices.ContainsFunc(runs, func(run outputs.Run) bool { return run.Wrote(job.Dir, name) })
}
