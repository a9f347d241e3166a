package buffer

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// Lines scans the lines that split finds, and fails with bufio.ErrTooLong at one of more than longest bytes.
// A plain Scanner searches a line from its start after each read, which takes minutes if it is long and the reads are short.
func Lines(in io.Reader, longest int, split bufio.SplitFunc) *bufio.Scanner {
	scanner := bufio.NewScanner(in)
	scanner.Buffer(nil, longest+len("\r\n"))
	searched := 0
	scanner.Split(func(data []byte, atEnd bool) (advance int, line []byte, err error) {
		if searched == 0 || atEnd || bytes.ContainsAny(data[searched:], "\r\n") {
			advance, line, err = split(data, atEnd)
		}
		searched = 0
		if advance == 0 {
			searched = max(len(data)-1, 0) // a last \r may be waiting for what follows
		}
		if len(line) > longest {
			return 0, nil, bufio.ErrTooLong
		}
		return advance, line, err
	})
	return scanner
}

// AnyLineEnd is a bufio.SplitFunc that ends a line at \n, with a few \r before it, or at a \r alone.
func AnyLineEnd(data []byte, atEnd bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end < 0 {
		if atEnd && len(data) > 0 {
			return len(data), data, nil
		}
		return 0, nil, nil
	}
	const mostReturns = 8 // or else each of a long run would look to its end
	near := data[end:min(end+mostReturns, len(data))]
	switch rest := data[end+len(near)-len(bytes.TrimLeft(near, "\r")):]; {
	case len(rest) == 0 && !atEnd:
		return 0, nil, nil
	case len(rest) > 0 && rest[0] == '\n':
		return len(data) - len(rest) + 1, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// LineReader is for text in which a line that is too long costs only itself.
type LineReader struct {
	In     *bufio.Reader
	Limit  int
	Offset int64 // of the next line

	long []byte // holds a line that is longer than In's buffer
}

// Next gives a line without its \n, valid until In is read again. Of one that is past the limit it gives only a start,
// which is past it too. The error is what ended the line, if no line break did.
func (r *LineReader) Next() ([]byte, error) {
	r.long = r.long[:0]
	for {
		part, err := r.In.ReadSlice('\n')
		r.Offset += int64(len(part))
		part = bytes.TrimSuffix(part, []byte("\n"))
		isLast := !errors.Is(err, bufio.ErrBufferFull)
		if isLast && len(r.long) == 0 {
			return part, err
		}
		if len(r.long) <= r.Limit {
			r.long = append(r.long, part...)
		}
		if isLast {
			return r.long, err
		}
	}
}
