package buffer

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadAll reads at most limit bytes into buf's storage. A size known beforehand (else 0 or less) saves
// regrowing, and lets content that is too large fail before it is read.
func ReadAll(r io.Reader, buf []byte, size int64, limit int) ([]byte, error) {
	if size > int64(limit) {
		return nil, &TooLargeError{limit}
	}
	content := bytes.NewBuffer(buf[:0])
	content.Grow(int(max(size, 0)) + bytes.MinRead)
	if _, err := content.ReadFrom(io.LimitReader(r, int64(limit)+1)); err != nil {
		return nil, err
	}
	if content.Len() > limit {
		return nil, &TooLargeError{limit}
	}
	return content.Bytes(), nil
}

// TooLargeError is content beyond its limit.
type TooLargeError struct{ Limit int }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("larger than the limit of %d MB", e.Limit>>20)
}

// ReadFile is ReadAll for the file at a path.
func ReadFile(path string, buf []byte, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return ReadAll(file, buf, info.Size(), limit)
}

// IsTooLarge tells whether an error is a TooLargeError.
func IsTooLarge(err error) bool { return errors.As(err, new(*TooLargeError)) }

// SkipBOM drops a byte order mark, and decodes the text to UTF-8 if the mark is that of UTF-16.
func SkipBOM(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// Watch hands see each piece that is read, to count, check or mend it. An error from see fails the read.
func Watch(in io.Reader, see func(piece []byte) error) io.Reader { return watcher{in, see} }

type watcher struct {
	in  io.Reader
	see func(piece []byte) error
}

func (w watcher) Read(buf []byte) (int, error) {
	n, err := w.in.Read(buf)
	if err := w.see(buf[:n]); err != nil {
		return 0, err
	}
	return n, err
}
