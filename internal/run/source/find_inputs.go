package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// fileFinder lists saved pages and archives, each once.
type fileFinder struct {
	inputs []*input
	seen   map[string]bool
}

func findInputs(ctx context.Context, paths []string) ([]*input, error) {
	finder := fileFinder{seen: map[string]bool{}}
	for _, path := range paths {
		if err := finder.addNamed(ctx, path); err != nil {
			return nil, err
		}
	}
	return finder.inputs, nil
}

func (f *fileFinder) addNamed(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read the saved pages at %s: %w", path, atomicfile.Cause(err))
	case info.IsDir():
		holdsPages, err := f.addFolder(ctx, path, nil)
		if err == nil && !holdsPages {
			return fmt.Errorf("%w: %s holds no file that ends in .html, .htm or .xhtml, and no archive of pages", ErrEmpty, path)
		}
		return err
	case info.Mode().IsRegular():
		err = f.addArchive(path, false)
		if err == nil {
			return nil
		}
		if !errors.Is(err, archive.ErrNone) && (!errors.Is(err, fs.ErrPermission) || compress.IsArchiveName(path)) {
			return fmt.Errorf("cannot read %s: %w", path, err)
		}
	}
	f.add(&input{path: path})
	return nil
}

func (f *fileFinder) addArchive(path string, needArticle bool) error {
	info, err := os.Stat(path)
	if err != nil {
		return atomicfile.Cause(err)
	}
	found, err := archive.Open(path, needArticle)
	if err != nil {
		return atomicfile.Cause(err)
	}
	stamp, err := archiveStamp(path, info)
	if err == nil {
		f.add(&input{path: path, stamp: stamp, archive: found})
	}
	return atomicfile.Cause(err)
}

// addOther adds a folder's file if it is an archive. One that should be, but cannot be read, fails in its turn.
func (f *fileFinder) addOther(path string) (added bool) {
	err := f.addArchive(path, true)
	if IsBroken(path, err) {
		f.add(brokenInput(path, err))
		return true
	}
	return err == nil
}

// IsBroken tells, by the error of opening a folder's file, that it should be an archive and cannot be read as one.
func IsBroken(path string, err error) bool {
	return errors.Is(err, archive.ErrWikitext) || err != nil && compress.IsArchiveName(path) && !errors.Is(err, archive.ErrOther)
}

func brokenInput(path string, err error) *input {
	return &input{path: path, saved: []archive.Entry{{Kind: archive.Damaged, Detail: err.Error()}}}
}

// addFolder follows links, except those back to one of the folders above.
func (f *fileFinder) addFolder(ctx context.Context, dir string, above []fs.FileInfo) (holdsPages bool, err error) {
	self, err := os.Stat(dir)
	if err != nil || slices.ContainsFunc(above, func(info fs.FileInfo) bool { return os.SameFile(info, self) }) {
		return false, err
	}
	children, err := os.ReadDir(dir)
	if err != nil {
		return false, fmt.Errorf("cannot read the folder %s: %w", dir, atomicfile.Cause(err))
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
		case kind.IsRegular() && wiki.IsPageFile(name):
			f.add(&input{path: path})
			holdsPages = true
		case kind.IsRegular():
			holdsPages = f.addOther(path) || holdsPages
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

func (f *fileFinder) add(in *input) {
	if key := paths.Absolute(in.path); !f.seen[key] {
		f.seen[key] = true
		f.inputs = append(f.inputs, in)
	}
}
