package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

const mostNamedFiles, mostNamedFaults = 20, 10

// Input is a file, or Stdin, and the dataset that it goes into.
type Input struct{ Path, Dataset string }

// Job adds many files, and indexes them at the end.
type Job struct {
	Options      files.Options
	Policy       store.Policy
	MaxDocuments int
	Limit        *int // for the datasets that it adds to; nil leaves theirs
	Stdin        io.Reader
	Notify       func(lines ...string)    // hears what became of each file
	Progress     func(line func() string) // may ask for the line that says how far the job is
}

// Report is what a job did.
type Report struct {
	Datasets []store.Dataset // that it added to, as they are now
	New      map[string]int  // documents, by dataset
	Faults   int             // files and lines that failed
}

type run struct {
	Job
	db     *store.Store
	brief  bool // there are too many files to give each a line
	report Report
}

// Run makes the store if there is none. Of several files, one that fails does so alone.
func (j Job) Run(ctx context.Context, storePath string, inputs []Input) (Report, error) {
	db, err := store.Create(ctx, storePath)
	if err != nil {
		return Report{}, err
	}
	defer func() { _ = db.Close() }()
	r := run{Job: j, db: db, brief: len(inputs) > mostNamedFiles, report: Report{New: map[string]int{}}}
	for _, input := range inputs {
		if err := r.add(ctx, input); ctx.Err() != nil || err != nil && len(inputs) == 1 {
			return r.report, cmp.Or(ctx.Err(), err)
		} else if err != nil {
			r.fail(err)
		}
	}
	err = r.finish(ctx)
	return r.report, err
}

func (r *run) fail(err error) {
	r.report.Faults++
	if r.report.Faults <= mostNamedFaults {
		r.Notify("Failed: " + err.Error())
	}
}

func (r *run) add(ctx context.Context, input Input) (err error) {
	to := store.Addition{Dataset: input.Dataset, Policy: r.Policy, More: true, MaxDocuments: r.MaxDocuments, OnBadLine: r.fail}
	file := File{Name: input.Path, To: to, Options: r.Options}
	file.Options.OnSheet = func(layout sheet.Layout) {
		if !r.brief || layout.Skipped > 0 || layout.Unread != "" {
			r.Notify(describeSheet(file.Name, layout))
		}
	}
	var records, comments, firstComment int
	file.Options.OnComment = func(line int) {
		comments++
		firstComment = cmp.Or(firstComment, line)
	}
	file.Check = func(_ record.Record, err error) error {
		const recordsPerProgress = 100
		records++
		if records%recordsPerProgress == 1 {
			r.Progress(func() string { return file.Name + ": " + message.Count(records, "document") })
		}
		return err
	}
	var added store.Added
	if input.Path == Stdin {
		file.Name, file.To.File = "standard input", "standard input"
		added, err = addStream(ctx, r.db, r.Stdin, file)
	} else {
		added, err = AddPath(ctx, r.db, file)
	}
	if err != nil {
		return err
	} else if added.Documents()+added.Lacking+added.Removed == 0 {
		return errors.New(file.Name + " has no documents")
	}
	r.report.New[input.Dataset] += added.New
	if comments > 0 {
		r.Notify(fmt.Sprintf("%s: passed over %s, the first on line %d", file.Name, message.Count(comments, "comment"), firstComment))
	}
	if !r.brief || added.Removed > 0 {
		r.Notify(file.Name + ": " + added.String())
	}
	if added.Lacking > 0 && r.Policy != store.Keep {
		lacking := message.Count(added.Lacking, "document")
		r.Notify(fmt.Sprintf("Kept %s that came from %s before; --replace removes such documents.", lacking, file.Name))
	}
	return nil
}

func (r *run) finish(ctx context.Context) error {
	r.Progress(func() string { return "Indexing" })
	if err := r.db.Index(ctx); err != nil {
		return err
	}
	if len(r.report.New) == 0 {
		return errors.New("nothing was added")
	}
	if r.Limit != nil {
		for name := range r.report.New {
			if err := r.db.SetLimit(ctx, name, *r.Limit); err != nil {
				return err
			}
		}
	}
	if r.report.Faults > mostNamedFaults {
		r.Notify("Failed: " + message.Number(r.report.Faults-mostNamedFaults) + " more")
	}
	datasets, err := r.db.Datasets(ctx)
	r.report.Datasets = slices.DeleteFunc(datasets, func(d store.Dataset) bool {
		_, isAddedTo := r.report.New[d.Name]
		return !isAddedTo
	})
	return err
}

func describeSheet(file string, layout sheet.Layout) string {
	if layout.Sheet != "" {
		file += fmt.Sprintf(", sheet %q", layout.Sheet)
	}
	if layout.UnitsLine > 0 {
		file += fmt.Sprintf(", with units on line %d", layout.UnitsLine)
	}
	switch {
	case layout.Unread != "":
		return file + ": passed over (" + layout.Unread + ")"
	case layout.HeaderLine == 0:
		return file + ": no header"
	case layout.Skipped > 0:
		return fmt.Sprintf("%s: the header is line %d; passed over %s above it (--header-row overrules this)",
			file, layout.HeaderLine, message.Count(layout.Skipped, "line"))
	}
	return fmt.Sprintf("%s: the header is line %d", file, layout.HeaderLine)
}
