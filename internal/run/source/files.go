package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/read/files"
)

// This file decides how a selection's Files are read.

// fileKind says which list reads a file. One run has one list.
type fileKind uint8

const (
	textKind   fileKind = iota // text, HTML or a crawl, which is read once from start to end
	dumpKind                   // a snapshot or a ZIM file, which is read as --pages reads it
	recordKind                 // a spreadsheet or JSON, which is read as a dataset
)

func (k fileKind) String() string {
	return [...]string{"text, HTML or WARC", "a dump of articles", "a spreadsheet or JSON"}[k]
}

// kindOf goes by a file's content, and then by its name. What is wrong with the file shows when it is read.
func kindOf(name string, content *io.SectionReader) fileKind {
	found, err := archive.OpenAt(content, content.Size(), name, true)
	switch {
	case err == nil && !found.IsCrawl(), errors.Is(err, archive.ErrWikitext):
		return dumpKind
	case err != nil && files.HoldsRecords(name):
		return recordKind
	}
	return textKind
}

// localKindOf does not open a pipe, which can be read only once.
func localKindOf(path string) fileKind {
	info, err := os.Stat(path)
	if path == Stdin || err != nil || !info.Mode().IsRegular() {
		return textKind
	}
	file, err := os.Open(path)
	if err != nil {
		return textKind
	}
	defer func() { _ = file.Close() }()
	return kindOf(path, io.NewSectionReader(file, 0, info.Size()))
}

// IsInput tells by its name whether a folder's file is read.
func IsInput(name string) bool {
	isPartOfPage := strings.HasSuffix(filepath.Dir(name), "_files") // where browsers put a page's frames and pictures
	return !isPartOfPage && (files.Knows(name) || compress.IsArchiveName(name))
}

// localFiles is a selection's files, with those of its folders.
type localFiles struct {
	kind       fileKind
	inputs     []ingest.Input
	passedOver []string
}

func findFiles(chosen selection.Selection) (found localFiles, err error) {
	for _, named := range chosen.Files {
		paths, others, err := ingest.Find(named, IsInput)
		if err != nil {
			return found, err
		}
		found.passedOver = append(found.passedOver, others...)
		for _, path := range paths {
			kind := localKindOf(path)
			if kind == recordKind && chosen.ByLine {
				kind = textKind
			}
			if len(found.inputs) > 0 && kind != found.kind {
				return found, errMixedKinds(found.inputs[0].Path, found.kind, path, kind)
			}
			found.kind = kind
			found.inputs = append(found.inputs, inputOf(path, named))
		}
	}
	return found, nil
}

func errMixedKinds(first string, firstKind fileKind, other string, otherKind fileKind) error {
	return fmt.Errorf("%s is %s, and %s is %s; read each kind in a run of its own", first, firstKind, other, otherKind)
}

// inputOf gives a file the dataset of the file or folder that the user has named.
func inputOf(path, named string) ingest.Input {
	return ingest.Input{Path: path, Dataset: cmp.Or(ingest.DatasetFor(named), "data")}
}

// WithDumpsAsPages gives a selection of dumps the form that --pages gives it, and leaves any other as it is.
func WithDumpsAsPages(ctx context.Context, chosen selection.Selection, remote Remote) (selection.Selection, error) {
	if len(chosen.Files) == 0 {
		return chosen, nil
	}
	if err := chosen.Validate(); err != nil {
		return chosen, err
	}
	isOfDumps, err := areDumps(ctx, chosen, remote)
	switch {
	case err != nil || !isOfDumps:
		return chosen, err
	case chosen.ByLine:
		return chosen, errors.New("--lines is for text, and not for a dump of articles")
	}
	chosen.Pages, chosen.Files = chosen.Files, nil
	return chosen, nil
}

// firstFile is "" if the selection has none. The run reports why.
func firstFile(chosen selection.Selection) string {
	for _, named := range chosen.Files {
		paths, _, _ := ingest.Find(named, IsInput)
		if len(paths) > 0 {
			return paths[0]
		}
	}
	return ""
}

// areDumps goes by the first of a cluster's files. A worker refuses one of another kind.
func areDumps(ctx context.Context, chosen selection.Selection, remote Remote) (bool, error) {
	switch {
	case remote == nil && localKindOf(firstFile(chosen)) != dumpKind: // openFiles looks at the others
		return false, nil
	case remote == nil:
		_, err := findFiles(chosen)
		return true, err
	case slices.Contains(chosen.Files, Stdin):
		return false, fmt.Errorf("%w, and workers cannot read standard input; name a file", ErrNotRemote)
	}
	files, _, err := remote.Files(ctx, chosen.Files[:1])
	if err != nil {
		return false, err
	}
	return kindOf(files[0].Name, files[0].Open()) == dumpKind, nil
}

func (c *collector) notifyOfOthers(passedOver []string) {
	for _, line := range ingest.DescribeOthers(passedOver) {
		c.options.Notify(line)
	}
}

func (c *collector) openFiles(ctx context.Context) (list, error) {
	if c.options.Remote != nil {
		return c.openRemoteFiles(ctx)
	}
	found, err := findFiles(c.Selection)
	if err != nil {
		return nil, err
	}
	c.notifyOfOthers(found.passedOver)
	if found.kind == recordKind {
		return c.openRecords(ctx, found.inputs, addLocal)
	}
	texts := make([]*textFile, len(found.inputs))
	for i, input := range found.inputs {
		texts[i] = &textFile{path: input.Path}
	}
	return openTexts(ctx, texts, c.Selection)
}

// ChapterOfFiles is that of the first file if it is a saved article of Wikipedia, and else "".
func ChapterOfFiles(ctx context.Context, chosen selection.Selection) wiki.Chapter {
	first := input{path: firstFile(chosen)}
	if !wiki.IsPageFile(first.path) {
		return ""
	}
	return first.head(ctx).Chapter()
}
