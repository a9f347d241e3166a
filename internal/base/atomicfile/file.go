// Package atomicfile writes files that appear whole under their final name, or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// File is written under a hidden name until Commit or CommitNew gives it its own.
type File struct {
	file   *os.File
	path   string
	direct bool // a device or pipe, which cannot be replaced
	mark   Mark // of all that it holds
}

// Create starts the file that will be named path, and makes its folder.
func Create(path string) (*File, error) {
	return create(path, func(dir string) string { return filepath.Join(dir, ".wikitab-"+rand.Text()[:10]+".tmp") }, os.O_EXCL)
}

func create(path string, hidden func(dir string) string, flags int) (*File, error) {
	old, err := os.Stat(path)
	if _, name := filepath.Split(path); name == "" || err == nil && old.IsDir() {
		return nil, failure(path, errors.New("that is a folder; name a file"))
	}
	if err == nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, failure(path, err)
		}
		return &File{file: file, path: path, direct: true}, nil
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, failure(path, err)
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(hidden(dir), os.O_RDWR|os.O_CREATE|flags, mode)
	if err != nil {
		return nil, failure(path, err)
	}
	return &File{file: file, path: path}, nil
}

func (f *File) Write(data []byte) (int, error) {
	n, err := f.file.Write(data)
	f.mark.Add(data[:n])
	return n, failure(f.path, err)
}

// Commit puts the file in place of whatever has its name.
func (f *File) Commit() error {
	if f.direct {
		return failure(f.path, f.file.Close())
	}
	defer f.Discard()
	if err := f.finish(); err != nil {
		return err
	}
	return failure(f.path, os.Rename(f.file.Name(), f.path))
}

// CommitNew is Commit that overwrites nothing: a taken name gets a number. It returns the name used.
func (f *File) CommitNew() (string, error) { return f.CommitBeside("") }

// CommitBeside is CommitNew with a suffix before the name's endings, as in out.partial.nt.gz.
func (f *File) CommitBeside(suffix string) (string, error) {
	if f.direct {
		return f.path, f.Commit()
	}
	defer f.Discard()
	if err := f.finish(); err != nil {
		return "", err
	}
	ext := endings(f.path)
	stem := strings.TrimSuffix(f.path, ext) + suffix
	for n, path := 2, stem+ext; ; n++ {
		// A link, unlike a rename, fails on a name that another process has just taken.
		err := os.Link(f.file.Name(), path)
		if err == nil {
			return path, nil
		}
		if _, err := os.Lstat(path); err != nil { // free, on a file system without links
			return path, failure(path, os.Rename(f.file.Name(), path))
		}
		path = fmt.Sprintf("%s_%d%s", stem, n, ext)
	}
}

func endings(path string) string {
	plain := Uncompressed(path)
	return filepath.Ext(plain) + path[len(plain):]
}

// Uncompressed is a file's name without the ending that asks for compression, if it has one.
func Uncompressed(path string) string {
	if ending := filepath.Ext(path); strings.EqualFold(ending, ".gz") || strings.EqualFold(ending, ".zst") {
		return strings.TrimSuffix(path, ending)
	}
	return path
}

// Discard drops what was written. After a commit it does nothing, so it suits defer.
func (f *File) Discard() {
	_ = f.file.Close()
	if !f.direct {
		_ = os.Remove(f.file.Name())
	}
}

func (f *File) finish() error {
	if err := f.file.Sync(); err != nil {
		return failure(f.path, err)
	}
	return failure(f.path, f.file.Close())
}

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	file, err := Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Commit()
}

// failure names the file that the user asked for, not the hidden one.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// Cause is a file's error without its path, for a message that names the file itself.
func Cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
