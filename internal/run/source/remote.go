package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// ErrNotRemote says that a selection names nothing that a cluster can read.
var ErrNotRemote = errors.New("a cluster reads only files and datasets")

// Remote is a cluster, which makes the first pass over archives that this machine does not read.
// A source of them is not run, but cut into Shares.
type Remote interface {
	// Chapter is ChapterOf for its files.
	Chapter(ctx context.Context, paths []string) wiki.Chapter
	Index(ctx context.Context, paths []string) ([]Indexed, error)
	// Files lists those that some paths name, and the others in their folders.
	Files(ctx context.Context, paths []string) (found []RemoteFile, passedOver []string, err error)
}

// RemoteFile is a file on a cluster's file system.
type RemoteFile struct {
	Name   string
	Folder string // that the user has named and that holds it; else ""
	Open   func() *io.SectionReader
}

// Indexed is a remote archive after its first pass.
type Indexed struct {
	Name    string
	Archive *archive.Archive // with only its index; nil if it is broken
	Broken  error
	IsZIM   bool
}

func (c *collector) openRemote(ctx context.Context) (_ list, err error) {
	if len(c.Pages) == 0 {
		return nil, fmt.Errorf("%w, since its workers together would break Wikipedia's rate limits; "+
			"download a snapshot and name it with --pages", ErrNotRemote)
	}
	if c.ByTitle() { // a fault in the selection should show before the first pass
		if c.options.Titles, err = c.titles(ctx, 0); err != nil {
			return nil, err
		}
	}
	archives, err := c.options.Remote.Index(ctx, c.Pages)
	if err != nil {
		return nil, err
	}
	var inputs []*input
	for _, found := range archives {
		if found.Broken != nil {
			inputs = append(inputs, brokenInput(found.Name, found.Broken))
		} else {
			inputs = append(inputs, &input{path: found.Name, archive: found.Archive, lacksSizes: found.IsZIM})
		}
	}
	c.options.CacheDir = "" // nothing tells when a remote file has changed
	return c.listSaved(ctx, inputs)
}

// openRemoteFiles reads spreadsheets and JSON on this machine, as their types depend on all rows. Workers open the other files.
func (c *collector) openRemoteFiles(ctx context.Context) (list, error) {
	files, passedOver, err := c.options.Remote.Files(ctx, c.Files)
	if err != nil {
		return nil, err
	}
	c.notifyOfOthers(passedOver)
	if c.ByLine || kindOf(files[0].Name, files[0].Open()) != recordKind {
		return textList{byLine: c.ByLine}, nil
	}
	inputs, byName := make([]ingest.Input, len(files)), map[string]RemoteFile{}
	for i, file := range files {
		if kind := kindOf(file.Name, file.Open()); kind != recordKind {
			return nil, errMixedKinds(files[0].Name, recordKind, file.Name, kind)
		}
		inputs[i], byName[file.Name] = inputOf(file.Name, cmp.Or(file.Folder, file.Name)), file
	}
	return c.openRecords(ctx, inputs, func(ctx context.Context, db *store.Store, file ingest.File) (string, error) {
		file.To.File = db.NameOf(file.Name)
		_, err := ingest.Add(ctx, db, byName[file.Name].Open(), file)
		return "", err
	})
}

// OpenText opens one of a selection's files, which lies elsewhere. The selection's limit counts for this file alone.
func OpenText(ctx context.Context, name string, content *io.SectionReader, chosen selection.Selection) (*Source, error) {
	kind := kindOf(name, content)
	if kind == dumpKind || kind == recordKind && !chosen.ByLine {
		return nil, fmt.Errorf("%s is %s, and the first file is not; read each kind in a run of its own", name, kind)
	}
	l, err := openTexts(ctx, []*textFile{{path: name, remote: content}}, chosen)
	return &Source{list: l}, err
}
