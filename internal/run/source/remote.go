package source

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// ErrNotRemote says that a selection names nothing that a cluster can read.
var ErrNotRemote = errors.New("a cluster reads only snapshots, crawls and texts")

// Remote is a cluster, which makes the first pass over archives that this machine does not read.
// A source of them is not run, but cut into Shares.
type Remote interface {
	// Chapter is ChapterOf for its files.
	Chapter(ctx context.Context, paths []string) wiki.Chapter
	Index(ctx context.Context, paths []string) ([]Indexed, error)
	// FirstFile opens the first file that some paths name.
	FirstFile(ctx context.Context, paths []string) (name string, content *io.SectionReader, err error)
}

// Indexed is a remote archive after its first pass.
type Indexed struct {
	Name    string
	Archive *archive.Archive // with only its index; nil if it is broken
	Broken  error
}

func (c *collector) openRemote(ctx context.Context) (_ list, err error) {
	if len(c.Datasets) > 0 {
		return nil, fmt.Errorf("%w, and a dataset lies in this machine's store; leave out --spark", ErrNotRemote)
	} else if len(c.Pages) == 0 {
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
			inputs = append(inputs, &input{path: found.Name, archive: found.Archive})
		}
	}
	c.options.CacheDir = "" // nothing tells when a remote file has changed
	return c.listSaved(ctx, inputs)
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
