package files

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/wikitab/wikitab/internal/base/compress"
)

// peeked is how much of a file tells what it is.
const peeked = 64 << 10

// unpacked gives a file's content, and the start of that until it is read.
func unpacked(in io.Reader) (content io.Reader, start []byte, err error) {
	content, start, err = peek(in)
	if codec := compress.Detect(start); err == nil && codec != compress.None {
		return peek(unpacking{compress.Open(inOrder{content}, codec, compress.Point{})})
	}
	return content, start, err
}

func peek(in io.Reader) (io.Reader, []byte, error) {
	buffered := bufio.NewReaderSize(in, peeked)
	start, err := buffered.Peek(peeked)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return buffered, start, err
}

// inOrder serves an unpack.Stream that is only read, which never goes back.
type inOrder struct{ io.Reader }

func (r inOrder) ReadAt(buf []byte, _ int64) (n int, err error) {
	for n < len(buf) && err == nil { // io.ReadFull would hide a reader's own ErrUnexpectedEOF
		var more int
		more, err = r.Read(buf[n:])
		n += more
	}
	return n, err
}

// unpacking says where an error comes from.
type unpacking struct{ io.Reader }

func (u unpacking) Read(buf []byte) (int, error) {
	n, err := u.Reader.Read(buf)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("it cannot be unpacked to its end: %w", err)
	}
	return n, err
}
