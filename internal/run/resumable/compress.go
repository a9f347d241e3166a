package resumable

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/guard"
)

// frames writes a file in parts that stand alone, so that it can be cut after any of them and go on from there.
// Close ends a part, and Reset starts the next. Both gzip and zstd read such parts as one stream.
type frames interface {
	io.WriteCloser
	Reset(io.Writer)
}

func newFrames(path string, file io.Writer) (frames, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gz":
		return gzip.NewWriter(file), nil
	case ".zst":
		return zstd.NewWriter(file, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(2<<20), zstd.WithZeroFrames(true))
	}
	return plain{file}, nil
}

type plain struct{ io.Writer }

func (plain) Close() error    { return nil }
func (plain) Reset(io.Writer) {}

// WriteFile gives a file its name only when all is written, compressed if the name asks for it.
func WriteFile(output guard.Output, write func(io.Writer) (guard.Gaps, error)) error {
	file, err := atomicfile.Create(output.Path)
	if err != nil {
		return err
	}
	defer file.Discard()
	var gaps guard.Gaps
	err = Compress(output.Path, file, func(out io.Writer) (err error) {
		gaps, err = write(out)
		return err
	})
	if err != nil {
		return err
	}
	_, err = output.Commit(file, gaps)
	return err
}

// Compress writes a part of a file, compressed if the file's name asks for it. Such parts can be joined end to end.
func Compress(name string, file io.Writer, write func(io.Writer) error) error {
	out, err := newFrames(name, file)
	if err != nil {
		return err
	}
	return cmp.Or(write(out), out.Close())
}
