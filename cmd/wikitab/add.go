package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

type addFlags struct {
	store          storeFlag
	dataset, limit string
	replace, keep  bool
	maxDocuments   int
	options        files.Options
}

func (a *app) add() *cobra.Command {
	var f addFlags
	command := &cobra.Command{
		Use:   "add FILE...",
		Short: "Add spreadsheets, web pages or JSON to a dataset",
		Long: `Adds files, the files in folders, or standard input (-) to the store, wikitab.db.
Each row, page or JSON object is a document, and can be searched at once.
Adding a file again brings its documents up to date.`,
		Example: `  wikitab add films.xlsx
  wikitab add saved-pages/ news.jl.gz --dataset news --limit 100`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.runAdd(command.Context(), f, args) },
	}
	flags := command.Flags()
	flags.StringVar(&f.dataset, "dataset", "", "the dataset's `NAME` (default that of each file or folder)")
	flags.StringVar(&f.limit, "limit", "", "process only the dataset's first `N` documents, or none for all")
	flags.BoolVar(&f.replace, "replace", false, "remove the documents that a file no longer has, however many")
	flags.BoolVar(&f.keep, "keep", false, "keep the documents that a file no longer has")
	command.MarkFlagsMutuallyExclusive("replace", "keep")
	flags.IntVar(&f.maxDocuments, "max-documents", store.DefaultMaxDocuments,
		"let a dataset have `N` documents; adding needs up to 1 GB for each 2 million")
	flags.StringVar(&f.options.Type, "type", "", "`csv|tsv|xls|xlsx|html|json|jl`, in place of the file's ending")
	flags.StringVar(&f.options.Sheet, "sheet", "", "the `NAME` of the only sheet of a workbook to read")
	flags.IntVar(&f.options.HeaderRow, "header-row", 0, "the `LINE` of the header, from 1, or -1 if there is none")
	flags.StringVar(&f.options.Encoding, "encoding", "", "the `ENCODING` of text that is not UTF-8, such as windows-1252")
	completeWith(command, "type", files.Endings()...)
	f.store.register(command)
	return command
}

// input is a file to add.
type input struct{ path, dataset string }

func (f addFlags) inputs(args []string) (inputs []input, passedOver []string, err error) {
	for _, arg := range args {
		whole, _ := filepath.Abs(arg) // so that "." has a name
		dataset := cmp.Or(f.dataset, store.NameFor(whole))
		if dataset == "" {
			return nil, nil, usagef("name a dataset for %s with --dataset", arg)
		} else if err := store.CheckName(dataset); err != nil {
			return nil, nil, usageError{err}
		}
		paths, others, err := filesAt(arg)
		if err != nil {
			return nil, nil, err
		}
		passedOver = append(passedOver, others...)
		for _, path := range paths {
			inputs = append(inputs, input{path, dataset})
		}
	}
	return inputs, passedOver, nil
}

// filesAt gives a file, or the visible files below a folder: those that have a known ending, and the others.
func filesAt(path string) (paths, others []string, err error) {
	if path == "-" {
		return []string{path}, nil, nil
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil, err
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isHidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$") // Excel's lock
		switch {
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden, entry.IsDir():
		case files.Knows(name):
			paths = append(paths, filepath.Join(path, name))
		default:
			others = append(others, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s has no file that ends in one of %s", path, strings.Join(files.Endings(), ", "))
		if len(others) > 0 {
			err = fmt.Errorf("%w\n%s", err, describeOthers(others))
		}
	}
	return paths, others, err
}

// describeOthers counts the files that were passed over by their endings, and names the first of each.
func describeOthers(paths []string) string {
	const mostNamed = 5
	byEnding := map[string][]string{}
	for _, path := range paths {
		ending := cmp.Or(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")), "with no ending")
		byEnding[ending] = append(byEnding[ending], path)
	}
	lines := []string{"Passed over " + message.Count(len(paths), "file") + " of other kinds; name one to have it tried:"}
	for _, ending := range slices.Sorted(maps.Keys(byEnding)) {
		alike := byEnding[ending]
		names := strings.Join(alike[:min(len(alike), mostNamed)], ", ")
		if len(alike) > mostNamed {
			names += ", …"
		}
		lines = append(lines, message.Printable(fmt.Sprintf("  %s %s: %s", message.Number(len(alike)), ending, names)))
	}
	return strings.Join(lines, "\n")
}

func (a *app) runAdd(ctx context.Context, f addFlags, args []string) error {
	limit, err := parseLimit(cmp.Or(f.limit, "none"))
	if err != nil {
		return err
	}
	inputs, passedOver, err := f.inputs(args)
	if err != nil {
		return err
	}
	if len(passedOver) > 0 {
		a.say(describeOthers(passedOver))
	}
	storePath, err := store.Create(ctx, f.store.path())
	if err != nil {
		return err
	}
	defer func() { _ = storePath.Close() }()
	job := &addJob{app: a, addFlags: f, library: storePath, brief: len(inputs) > mostNamedFiles, added: map[string]int{}}
	for _, in := range inputs {
		if err := job.addFile(ctx, in); ctx.Err() != nil || err != nil && len(inputs) == 1 {
			return cmp.Or(ctx.Err(), err)
		} else if err != nil {
			job.fail(err)
		}
	}
	a.status.show(func() string { return "Indexing" })
	if err := storePath.Index(ctx); err != nil {
		return err
	}
	if len(job.added) == 0 {
		return errors.New("nothing was added")
	}
	for name := range job.added {
		if f.limit != "" {
			if err := storePath.SetLimit(ctx, name, limit); err != nil {
				return err
			}
		}
	}
	return job.sumUp(ctx)
}

const mostNamedFiles, mostNamedFaults = 20, 10

type addJob struct {
	*app
	addFlags
	library *store.Store
	brief   bool           // there are too many files to give each a line
	added   map[string]int // new documents, by dataset
	faults  int
}

func (j *addJob) fail(err error) {
	if j.faults++; j.faults <= mostNamedFaults {
		j.say("Failed: " + err.Error())
	}
}

func (j *addJob) addFile(ctx context.Context, in input) error {
	name, known, content := "standard input", "standard input", os.Stdin
	if in.path != "-" {
		file, err := os.Open(in.path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		name, known, content = in.path, j.library.NameOf(in.path), file
	}
	to := store.Addition{
		Dataset: in.dataset, File: known, Policy: j.policyFor(content),
		More: true, MaxDocuments: j.maxDocuments, Unread: store.UnreadSheets{}, OnBadLine: j.fail,
	}
	options := j.options
	options.OnSheet = func(layout sheet.Layout) {
		to.Unread.Note(layout)
		if !j.brief || layout.Skipped > 0 || layout.Unread != "" {
			j.say(describeSheet(name, layout))
		}
	}
	var comments, firstComment int
	options.OnComment = func(line int) {
		comments++
		firstComment = cmp.Or(firstComment, line)
	}
	read := 0
	added, err := j.library.Add(ctx, to, func(yield func(record.Record, error) bool) {
		for doc, err := range files.Read(name, content, options) {
			if read++; read%100 == 1 {
				j.status.show(func() string { return name + ": " + message.Count(read, "document") })
			}
			if !yield(doc, err) {
				return
			}
		}
	})
	if err != nil {
		return err
	} else if added.Documents()+added.Lacking+added.Removed == 0 {
		return errors.New(name + " has no documents")
	}
	j.added[in.dataset] += added.New
	if comments > 0 {
		j.say(fmt.Sprintf("%s: passed over %s, the first on line %d", name, message.Count(comments, "comment"), firstComment))
	}
	if !j.brief || added.Removed > 0 {
		j.say(name + ": " + added.String())
	}
	if added.Lacking > 0 && !j.keep {
		lacking := message.Count(added.Lacking, "document")
		j.say(fmt.Sprintf("Kept %s that came from %s before; --replace removes such documents.", lacking, name))
	}
	return nil
}

func (f addFlags) policyFor(file *os.File) store.Policy {
	info, err := file.Stat()
	isStream := file == os.Stdin || err != nil || !info.Mode().IsRegular() || strings.HasPrefix(file.Name(), "/dev/")
	switch {
	case f.replace:
		return store.Remove
	case f.keep, isStream: // all that is piped in has the same name
		return store.Keep
	}
	return store.RemoveIfEdited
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
		return fmt.Sprintf("%s: the header is line %d; passed over %s above it (--header-row overrules this)", file, layout.HeaderLine, message.Count(layout.Skipped, "line"))
	}
	return fmt.Sprintf("%s: the header is line %d", file, layout.HeaderLine)
}

func (j *addJob) sumUp(ctx context.Context) error {
	datasets, err := j.library.Datasets(ctx)
	if err != nil {
		return err
	}
	if j.faults > mostNamedFaults {
		j.say("Failed: " + message.Number(j.faults-mostNamedFaults) + " more")
	}
	next := [][]string{{"search", "WORDS"}}
	for _, d := range datasets {
		added, ok := j.added[d.Name]
		if !ok {
			continue
		}
		line := fmt.Sprintf("The dataset %s has %s, %s of them new", d.Name, message.Count(d.Documents, "document"), message.Number(added))
		if d.Limit != store.NoLimit {
			line += "; its limit lets " + message.Number(d.Processed()) + " be processed"
		}
		if j.say(line + "."); d.Rows > 0 && len(next) == 1 {
			next = append(next, []string{"explore", "--dataset", d.Name})
		}
	}
	purposes := map[string]string{"search": "to search them", "explore": "to map their columns (or use the wizard)", "extract": "to run mappings and modules"}
	j.say("Next:")
	for _, words := range append(next, []string{"extract"}) {
		j.say(fmt.Sprintf("  %-42s  %s", j.store.command(words...), purposes[words[0]]))
	}
	if j.faults > 0 {
		return errPartial
	}
	return nil
}
