package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/wikitab/wikitab/internal/wiki"
)

// savedPages is the origin whose names are paths.
type savedPages struct{}

func (savedPages) title(path string) string { return fileTitle(path) }

func (savedPages) target(title string) string { return title }

func (savedPages) concurrency() int { return runtime.GOMAXPROCS(0) }

func (savedPages) read(_ context.Context, path string, buf []byte) ([]byte, error) {
	html, err := readLimited(path, buf, wiki.MaxPageSize)
	if err != nil {
		return nil, err
	}
	return toUTF8(html)
}

// toUTF8 recodes a page that an editor or a shell has saved in another encoding and marked as such.
func toUTF8(html []byte) ([]byte, error) {
	head := html[:min(len(html), 1024)]
	encoding, name, byMark := charset.DetermineEncoding(head, "")
	if name == "utf-8" || !byMark && (!bytes.Contains(bytes.ToLower(head), []byte("charset")) || utf8.Valid(html)) {
		return html, nil
	}
	return encoding.NewDecoder().Bytes(html)
}

func isPageFile(name string) bool { return hasEnding(name, ".html", ".htm", ".xhtml") }

func isArchive(name string) bool {
	return hasEnding(name, ".zim", ".warc", ".ndjson", ".jsonl", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".zip", ".7z")
}

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(name)))
}

// fileTitle is the title that a file's name suggests.
func fileTitle(path string) string {
	name := filepath.Base(path)
	if isPageFile(name) { // any other dot belongs to the title: St._Louis
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return strings.TrimSuffix(wiki.DecodeTitle(name), " - Wikipedia")
}

// fileFinder lists saved pages, each once.
type fileFinder struct {
	files []string
	seen  map[string]bool
}

func findPages(ctx context.Context, paths []string) ([]string, error) {
	finder := fileFinder{seen: map[string]bool{}}
	for _, path := range paths {
		if err := finder.addNamed(ctx, path); err != nil {
			return nil, err
		}
	}
	return finder.files, nil
}

func (f *fileFinder) addNamed(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read the saved pages at %s: %w", path, withoutPath(err))
	case info.IsDir():
		holdsPages, err := f.addFolder(ctx, path, nil)
		if err == nil && !holdsPages {
			return fmt.Errorf("%w: %s holds no file that ends in .html, .htm or .xhtml", ErrEmpty, path)
		}
		return err
	case isArchive(path):
		return fmt.Errorf("%s is an archive, which --pages does not read; give saved HTML pages or a folder of them", path)
	}
	f.add(path)
	return nil
}

// addFolder follows links, except those back to one of the folders above.
func (f *fileFinder) addFolder(ctx context.Context, dir string, above []fs.FileInfo) (holdsPages bool, err error) {
	self, err := os.Stat(dir)
	if err != nil || slices.ContainsFunc(above, func(info fs.FileInfo) bool { return os.SameFile(info, self) }) {
		return false, err
	}
	children, err := os.ReadDir(dir)
	if err != nil {
		return false, fmt.Errorf("cannot read the folder %s: %w", dir, withoutPath(err))
	}
	for _, child := range children {
		name, path := child.Name(), filepath.Join(dir, child.Name())
		switch kind := targetType(path, child); {
		case strings.HasPrefix(name, "."):
		case kind.IsDir() && !strings.HasSuffix(name, "_files"): // where browsers put a page's frames and pictures
			found, err := f.addFolder(ctx, path, append(above, self))
			if err != nil {
				return false, err
			}
			holdsPages = holdsPages || found
		case kind.IsRegular() && isPageFile(name):
			f.add(path)
			holdsPages = true
		}
	}
	return holdsPages, ctx.Err()
}

// targetType looks through a link. A broken one passes for a file, so that it is reported when read.
func targetType(path string, child fs.DirEntry) fs.FileMode {
	if child.Type()&fs.ModeSymlink == 0 {
		return child.Type()
	}
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Mode().Type()
}

func (f *fileFinder) add(path string) {
	if key := absolute(path); !f.seen[key] {
		f.seen[key] = true
		f.files = append(f.files, path)
	}
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
