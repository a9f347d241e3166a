package atomicfile

import (
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Scratch makes a temporary file that is gone when the process ends. Windows cannot remove an open file; there a later Sweep does.
func Scratch() (*os.File, error) {
	Sweep(os.TempDir())
	file, err := os.CreateTemp("", ".wikitab-*.tmp")
	if err != nil {
		return nil, failure(scratchName(), err)
	}
	_ = os.Remove(file.Name())
	return file, nil
}

func scratchName() string { return "a temporary file in " + os.TempDir() }

// ScratchWriter writes to a file from Scratch. Its errors say where room is lacking, and not the name of a file that nobody can see.
func ScratchWriter(file *os.File) io.Writer { return &File{file: file, path: scratchName()} }

// Partial is the hidden name under which a file in a folder is written by runs that may have to go on from one another.
func Partial(dir, name string) string { return filepath.Join(dir, ".wikitab-"+name+".part") }

// Continue is Create under the hidden name that Partial gives. It keeps what an earlier run left there, up to a mark.
// If those bytes are no longer the same, the error is ErrDamaged.
func Continue(path, name string, mark Mark) (*File, error) {
	f, err := create(path, func(dir string) string {
		if mark.Size == 0 { // what is there may be a second link to a finished file
			_ = os.Remove(Partial(dir, name))
		}
		return Partial(dir, name)
	}, 0)
	if err != nil || f.direct {
		return f, err
	}
	f.mark, err = readMark(io.LimitReader(f.file, mark.Size))
	if err == nil && f.mark != mark {
		err = ErrDamaged
	}
	if err == nil {
		err = f.file.Truncate(mark.Size)
	}
	if err != nil {
		f.Discard()
		return nil, failure(path, err)
	}
	return f, nil
}

// ErrDamaged says that a partial file has lost some of what was written to it.
var ErrDamaged = errors.New("the part written earlier is gone or damaged")

// Sync puts what has been written on the disk. It may run beside Write.
func (f *File) Sync() error { return failure(f.path, f.file.Sync()) }

// Leave closes the file under its hidden name, for Continue.
func (f *File) Leave() { _ = f.file.Close() }

// Sweep removes the hidden files that killed runs left in a folder, once they have lain still for a day,
// or for a month if a run could go on from them.
func Sweep(dir string) {
	const day = 24 * time.Hour
	entries, _ := os.ReadDir(dir) // tidying is never a reason to fail
	for _, entry := range entries {
		life, known := map[string]time.Duration{".tmp": day, ".part": 30 * day}[filepath.Ext(entry.Name())]
		if !known || !strings.HasPrefix(entry.Name(), ".wikitab-") {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > life {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// Mark is the size and checksum of a file's bytes, by which they can be checked later.
type Mark struct {
	Size int64
	Sum  uint32
}

// Add takes in the next bytes.
func (m *Mark) Add(data []byte) {
	m.Size += int64(len(data))
	m.Sum = crc32.Update(m.Sum, crc32.IEEETable, data)
}

// Mark is that of all that has been written.
func (f *File) Mark() Mark { return f.mark }

// Written reads all that has been written.
func (f *File) Written() *io.SectionReader { return io.NewSectionReader(f.file, 0, f.mark.Size) }

// MarkOf reads a whole file.
func MarkOf(path string) (Mark, error) {
	file, err := os.Open(path)
	if err != nil {
		return Mark{}, err
	}
	defer func() { _ = file.Close() }()
	return readMark(file)
}

func readMark(in io.Reader) (Mark, error) {
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, in)
	return Mark{size, sum.Sum32()}, err
}
