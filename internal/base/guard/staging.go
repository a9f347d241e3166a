package guard

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// Folder is an output of many files. They are written in a hidden folder, one open at a time, until Commit.
type Folder struct {
	output   Output
	staging  string
	unlock   func() // nil once it is discarded
	files    map[string]*atomicfile.Mark
	waiting  map[string][]byte // bytes that are not yet in their files
	buffered int
	isSynced bool
	isNew    bool // the folder was made for this output
}

// mostBuffered is how many bytes wait in memory, of all files together.
const mostBuffered = 4 << 20

// OpenFolder starts the files of the folder at the output's path. One run at a time may.
func (o Output) OpenFolder() (*Folder, error) {
	f := &Folder{
		output: o, staging: atomicfile.Partial(o.Path, "files"),
		files: map[string]*atomicfile.Mark{}, waiting: map[string][]byte{},
	}
	_, err := os.Stat(o.Path)
	f.isNew = err != nil
	f.unlock, err = atomicfile.Lock(atomicfile.Partial(o.Path, "files.lock"), 0)
	if err != nil {
		return nil, f.failure("", err)
	}
	err = os.RemoveAll(f.staging) // what a killed run has left
	if err == nil {
		err = os.Mkdir(f.staging, 0o777)
	}
	if err != nil {
		f.Discard()
		return nil, f.failure("", err)
	}
	return f, nil
}

// Has tells whether a file of that name has been started.
func (f *Folder) Has(name string) bool { return f.files[name] != nil }

// Append adds to a file, and starts it if it is new.
func (f *Folder) Append(name string, data []byte) error {
	if f.files[name] == nil {
		if !isPlainName(name) {
			return &Refusal{name, "is no name for a file in a folder"}
		}
		f.files[name] = &atomicfile.Mark{}
	}
	f.files[name].Add(data)
	f.waiting[name] = append(f.waiting[name], data...)
	f.buffered += len(data)
	if f.buffered < mostBuffered {
		return nil
	}
	return f.flush()
}

func (f *Folder) flush() error {
	for name, data := range f.waiting {
		err := f.withFile(name, func(file *os.File) error {
			_, err := file.Write(data)
			return err
		})
		if err != nil {
			return err
		}
	}
	clear(f.waiting)
	f.buffered = 0
	return nil
}

func (f *Folder) withFile(name string, use func(*os.File) error) error {
	file, err := os.OpenFile(filepath.Join(f.staging, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return f.failure(name, err)
	}
	return f.failure(name, cmp.Or(use(file), file.Close()))
}

// Finish puts all files on the disk, where a lack of room may show only now. Nothing can be added after it.
func (f *Folder) Finish() error {
	const together = 16 // a file system commits them in one go
	if f.isSynced {
		return nil
	}
	if err := f.flush(); err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(together)
	for name := range f.files {
		group.Go(func() error { return f.withFile(name, (*os.File).Sync) })
	}
	err := group.Wait()
	f.isSynced = err == nil
	return err
}

// Discard drops what was written. After a commit it does nothing, so it suits defer.
func (f *Folder) Discard() {
	if f.unlock != nil {
		_ = os.RemoveAll(f.staging)
		f.unlock()
		f.unlock = nil
		if f.isNew {
			_ = os.Remove(f.output.Path) // which works only if it is empty
		}
	}
}

// failure names the file that the user will see, not the hidden one.
func (f *Folder) failure(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", filepath.Join(f.output.Path, name), atomicfile.Cause(err))
}
