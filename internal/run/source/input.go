package source

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// input is a saved page or an archive.
type input struct {
	path    string
	stamp   string           // changes with the file
	archive *archive.Archive // nil for a saved page
	saved   []archive.Entry  // of a saved page, once its head is read; or of an archive that cannot be opened

	lacksSizes bool // its entries do not say how long their pages are
}

func stampOf(info os.FileInfo) string {
	return fmt.Sprint(archive.IndexVersion, " ", info.Size(), info.ModTime().UnixNano())
}

// archiveStamp also goes by the file's two ends, which hold its checksum if it has one, since a copy may keep its time.
func archiveStamp(path string, info os.FileInfo) (string, error) {
	const endSize = 16 << 10
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	start, end := io.NewSectionReader(file, 0, endSize), io.NewSectionReader(file, max(info.Size()-endSize, 0), endSize)
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, io.MultiReader(start, end))
	return fmt.Sprint(stampOf(info), " ", sum.Sum32()), err
}

func (in *input) indexed() bool { return in.archive != nil && in.archive.Indexed() }

func (in *input) documents() int {
	if in.indexed() {
		return in.archive.Documents()
	}
	return min(len(in.saved), 1)
}

func (in *input) entries() iter.Seq2[archive.Entry, error] {
	if in.indexed() {
		return in.archive.Entries()
	}
	return func(yield func(archive.Entry, error) bool) {
		for _, entry := range in.saved {
			if !yield(entry, nil) {
				return
			}
		}
	}
}

func (in *input) read(_ context.Context, buf []byte) ([]byte, error) {
	html, err := buffer.ReadFile(in.path, buf, wiki.MaxPageSize)
	if err != nil {
		return nil, atomicfile.Cause(err)
	}
	if archive.Starts(html) { // a file would have been opened as one
		return nil, errors.New("an archive is read twice, so it cannot come through a pipe; name its file, which may be compressed")
	}
	return savedPage(html)
}

// savedPage gives a file's HTML in UTF-8, if it is a whole page.
func savedPage(html []byte) ([]byte, error) {
	html, err := wikihtml.ToUTF8(html, "")
	if err != nil {
		return nil, err
	}
	return html, wiki.CheckSaved(html)
}

var starts = sync.Pool{New: func() any { return new([16 << 10]byte) }}

// head reads no more of a saved page than it takes. A file that cannot be read has none, and fails in its turn.
func (in *input) head(ctx context.Context) (head wikihtml.Head) {
	info, err := os.Stat(in.path)
	if err != nil || !info.Mode().IsRegular() { // a pipe can be read only once
		return head
	}
	in.stamp = stampOf(info)
	file, err := os.Open(in.path)
	if err != nil {
		return head
	}
	defer func() { _ = file.Close() }()
	start := starts.Get().(*[16 << 10]byte)
	defer starts.Put(start)
	n, err := io.ReadFull(file, start[:])
	html, _ := wikihtml.ToUTF8(start[:n], "")
	head = wikihtml.ReadHead(html)
	if !head.Whole && !errors.Is(err, io.ErrUnexpectedEOF) {
		html, _ = in.read(ctx, nil)
		head = wikihtml.ReadHead(html)
	}
	return head
}

func (c *collector) indexPlace(in *input) diskmap.Place {
	return diskmap.Place{Path: wiki.IndexPath(c.options.CacheDir, "archive "+paths.Absolute(in.path)), Stamp: in.stamp}
}

// unindexed lists the archives for which no earlier run has left an index. The others get theirs.
func (c *collector) unindexed(inputs []*input) (archives []*input) {
	for _, in := range inputs {
		if in.archive != nil && !in.indexed() && !in.archive.FindIndex(c.indexPlace(in)) {
			archives = append(archives, in)
		}
	}
	return archives
}

// firstPass reads the heads of the saved pages and makes the indexes of some archives, several at once.
func (c *collector) firstPass(ctx context.Context, inputs, archives []*input) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	progress := newPassProgress(archives, c.options)
	for _, in := range archives {
		group.Go(func() error {
			if err := in.archive.MakeIndex(ctx, c.indexPlace(in), progress.of(in)); err != nil {
				return fmt.Errorf("cannot index %s: %w", in.path, err)
			}
			return nil
		})
	}
	for _, in := range inputs {
		if in.archive == nil && in.saved == nil && ctx.Err() == nil {
			group.Go(func() error {
				in.saved = archive.Describe(archive.Entry{Title: wiki.FileTitle(filepath.Base(in.path))}, in.head(ctx))
				return nil
			})
		}
	}
	return group.Wait()
}
