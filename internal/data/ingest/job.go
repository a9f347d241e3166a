package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

const mostNamedFiles, mostNamedFaults = 20, 10

// Input is a file, or Stdin, and the dataset that it goes into.
type Input struct {
	Path, Dataset string
	Folder        string // in which it was found; "" if it was named itself
}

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
	db      *store.Store
	brief   bool // there are too many files to give each a line
	report  Report
	folders []*store.Folder
	copies  []editedCopy
	keys    keyPlaces
}

type editedCopy struct{ file, original string }

// Run makes the store if there is none. Of several files, one that fails does so alone.
func (j Job) Run(ctx context.Context, storePath string, inputs []Input) (Report, error) {
	db, err := store.Create(ctx, storePath)
	if err != nil {
		return Report{}, err
	}
	defer func() { _ = db.Close() }()
	r := run{Job: j, db: db, brief: len(inputs) > mostNamedFiles, report: Report{New: map[string]int{}}}
	for _, input := range inputs {
		folder, faults := r.folderOf(input), r.report.Faults
		added, err := r.add(ctx, input)
		if ctx.Err() != nil || err != nil && len(inputs) == 1 {
			return r.report, cmp.Or(ctx.Err(), err)
		} else if err != nil {
			r.fail(err)
		}
		folder.Still += added.Known + added.Replaced + added.Removed
		folder.HasFaults = folder.HasFaults || r.report.Faults > faults
	}
	r.settleMoves(ctx)
	err = r.finish(ctx)
	return r.report, err
}

// folderOf gives the folder in which an input was found. That of a named file is not kept.
func (r *run) folderOf(input Input) *store.Folder {
	if n := len(r.folders); n > 0 && r.folders[n-1].Name == input.Folder && r.folders[n-1].Dataset == input.Dataset {
		return r.folders[n-1]
	}
	folder := &store.Folder{Dataset: input.Dataset, Name: input.Folder, Policy: r.Policy}
	if input.Folder == "" {
		return folder
	}
	name := r.db.NameOf(input.Folder)
	folder.IsGone = func(file string) bool {
		below, err := filepath.Rel(name, file)
		mayBeUpload := filepath.Base(file) == file // which has no folder, and never was on this disk
		if err != nil || mayBeUpload || !filepath.IsLocal(below) || !files.Knows(file) {
			return false
		}
		_, err = os.Lstat(filepath.Join(input.Folder, below))
		return errors.Is(err, fs.ErrNotExist)
	}
	r.folders = append(r.folders, folder)
	return folder
}

// settleMoves removes what the folders have lost, and names the edited copies whose originals are still in the store.
func (r *run) settleMoves(ctx context.Context) {
	if r.Policy == store.Keep {
		return
	}
	for _, folder := range r.folders {
		removed, err := r.db.RemoveGone(ctx, *folder)
		if err != nil {
			r.fail(err)
		} else if removed > 0 {
			r.Notify(folder.Name + ": removed " + message.Count(removed, "document") + " of files that are gone")
		}
		r.copies = slices.DeleteFunc(r.copies, func(c editedCopy) bool { return folder.IsGone(c.original) })
	}
	for _, c := range r.copies {
		r.Notify(fmt.Sprintf("%s seems an edited copy of %s, and the dataset now has both versions. "+
			"To keep only the new one, save it as %[2]s and add that again.", c.file, c.original))
	}
}

func (r *run) fail(err error) {
	r.report.Faults++
	if r.report.Faults <= mostNamedFaults {
		r.Notify("Failed: " + err.Error())
	}
}

func (r *run) add(ctx context.Context, input Input) (added store.Added, err error) {
	to := store.Addition{Dataset: input.Dataset, Policy: r.Policy, More: true, MaxDocuments: r.MaxDocuments, OnBadLine: r.fail}
	to.FindOriginal = !r.brief
	file := File{Name: input.Path, To: to, Options: r.Options, keys: &r.keys}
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
	if input.Path == Stdin {
		file.Name, file.To.File = "standard input", "standard input"
		added, err = addStream(ctx, r.db, r.Stdin, file)
	} else {
		added, err = AddPath(ctx, r.db, file)
	}
	if err != nil {
		return added, err
	} else if added.Documents()+added.Lacking+added.Removed == 0 {
		return added, errors.New(file.Name + " has no documents")
	}
	if added.Original != "" {
		r.copies = append(r.copies, editedCopy{file.Name, added.Original})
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
	return added, nil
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
