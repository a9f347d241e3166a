package web

import (
	"bytes"
	"io"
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
