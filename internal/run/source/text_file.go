package source

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// Stdin stands for standard input among the paths of files.
const Stdin = ingest.Stdin

// textFile is a file of text or HTML, or a crawl, which may be compressed.
type textFile struct {
	path            string
	stamp           string            // changes with the file
	copy            *os.File          // of a pipe, which can be read only once; else nil
	remote          *io.SectionReader // of a file that lies elsewhere; else nil
	codec           compress.Codec
	isHTML, isCrawl bool
}

func (f *textFile) name() string {
	if f.path == Stdin {
		return "stdin"
	}
	return f.path
}

// unpackedName is the file's own name without the ending of its compression.
func (f *textFile) unpackedName() string {
	name := filepath.Base(f.path)
	if f.codec != compress.None && compress.IsArchiveName(name) {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

func (f *textFile) open(ctx context.Context, stdin io.Reader) error {
	if err := f.locate(ctx, stdin); err != nil {
		return err
	}
	start, err := f.start()
	f.codec = compress.Detect(start)
	if f.codec != compress.None {
		start, err = f.start()
	}
	ending := strings.ToLower(filepath.Ext(f.unpackedName()))
	f.isCrawl = archive.IsCrawl(start) || ending == ".warc"
	if f.isCrawl {
		return nil // damage shows at its record
	}
	start, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), start) // it may end inside a character
	kind := http.DetectContentType(start)
	isMarkup := strings.HasPrefix(kind, "text/html") || strings.HasPrefix(kind, "text/xml")
	f.isHTML = wiki.IsPageFile(f.unpackedName()) || isMarkup && ending != ".txt"
	if err == nil && !f.isHTML && (bytes.IndexByte(start, 0) >= 0 || kind == "application/pdf") {
		return errors.New("it is neither text nor HTML; save it as text in UTF-8")
	}
	return err
}

func (f *textFile) locate(ctx context.Context, stdin io.Reader) error {
	if f.remote != nil {
		return nil
	} else if f.path == Stdin {
		return f.copyFrom(ctx, stdin)
	}
	file, err := os.Open(f.path)
	if err != nil {
		return atomicfile.Cause(err)
	}
	defer func() { _ = file.Close() }()
	switch info, err := file.Stat(); {
	case err != nil:
		return atomicfile.Cause(err)
	case info.IsDir():
		return errors.New("it is a folder; name a file")
	case !info.Mode().IsRegular():
		return f.copyFrom(ctx, file)
	default:
		f.stamp = stampOf(info)
	}
	return nil
}

// copyFrom does not wait for a read that blocks, as one from a terminal does, once the run is cancelled.
func (f *textFile) copyFrom(ctx context.Context, pipe io.Reader) (err error) {
	if f.copy, err = atomicfile.Scratch(); err != nil {
		return err
	}
	sum, done := sha256.New(), make(chan error, 1)
	go func() {
		_, err := io.Copy(io.MultiWriter(atomicfile.ScratchWriter(f.copy), sum), pipe)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err = <-done:
		f.stamp = fmt.Sprintf("%x", sum.Sum(nil))
		return atomicfile.Cause(err)
	}
}

// with hands the file's unpacked content to use.
func (f *textFile) with(use func(io.Reader) error) error {
	return f.withFile(func(file io.ReaderAt) error { return use(compress.Open(file, f.codec, compress.Point{})) })
}

func (f *textFile) withFile(use func(io.ReaderAt) error) (err error) {
	if f.remote != nil {
		return use(f.remote)
	}
	file := f.copy
	if file == nil {
		if file, err = os.Open(f.path); err != nil {
			return atomicfile.Cause(err)
		}
		defer func() { _ = file.Close() }()
	}
	return atomicfile.Cause(use(file))
}

func (f *textFile) start() (start []byte, err error) {
	err = f.with(func(content io.Reader) (err error) {
		start, err = io.ReadAll(io.LimitReader(content, 512))
		return err
	})
	return start, err
}

// read gives the whole file in UTF-8.
func (f *textFile) read(_ context.Context, buf []byte) ([]byte, error) {
	if f.isHTML {
		err := f.with(func(content io.Reader) (err error) {
			buf, err = buffer.ReadAll(content, buf, 0, wiki.MaxPageSize)
			return err
		})
		if err != nil {
			return nil, err
		}
		return savedPage(buf)
	}
	buf = buf[:0]
	number := 0
	for line, err := range f.lines() {
		number++
		if err == nil && !utf8.Valid(line) {
			err = fmt.Errorf("line %d is %w", number, errNotUTF8)
		} else if len(buf)+len(line) > wiki.MaxPageSize {
			err = fmt.Errorf("the text is past the limit of %d MB; --lines reads a file of any size", wiki.MaxPageSize>>20)
		}
		if err != nil {
			return nil, err
		}
		buf = append(append(buf, line...), '\n')
	}
	return buf, nil
}

var errNotUTF8 = errors.New("not UTF-8; save the file as UTF-8")

// lines yields each line in turn, valid until the next, and then an error if the file cannot be read to its end.
func (f *textFile) lines() iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		err := f.with(func(content io.Reader) error {
			scanner := buffer.Lines(buffer.SkipBOM(content), wiki.MaxPageSize, buffer.AnyLineEnd)
			for scanner.Scan() {
				if !yield(scanner.Bytes(), nil) {
					return nil
				}
			}
			return scanner.Err()
		})
		if errors.Is(err, bufio.ErrTooLong) {
			err = fmt.Errorf("a line is past the limit of %d MB", wiki.MaxPageSize>>20)
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// Lines yields the lines of a file as --lines reads them: each valid until the next, and then any error.
func Lines(ctx context.Context, path string, stdin io.Reader) iter.Seq2[[]byte, error] {
	file := &textFile{path: path}
	if err := file.open(ctx, stdin); err != nil {
		return func(yield func([]byte, error) bool) { yield(nil, err) }
	}
	return file.lines()
}

func (f *textFile) countLines(ctx context.Context) (count int, err error) {
	for _, err := range f.lines() {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return 0, err
		}
		count++
	}
	return count, nil
}
