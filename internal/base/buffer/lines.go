package buffer

import (
	"bufio"
	"bytes"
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
		if searched = 0; advance == 0 {
			searched = max(len(data)-1, 0) // a last \r may be waiting for what follows
		}
		if len(line) > longest {
			return 0, nil, bufio.ErrTooLong
		}
		return advance, line, err
	})
	return scanner
}
