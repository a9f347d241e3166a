package buffer

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLongLineIsSearchedOnce(t *testing.T) {
	long, searched := strings.Repeat("a", 5000), 0
	lines := Lines(iotest.OneByteReader(strings.NewReader(long+"\r\n\nb\n"+long+"a\n")), len(long), func(data []byte, atEnd bool) (int, []byte, error) {
		searched += len(data)
		return bufio.ScanLines(data, atEnd)
	})
	var got []string
	for lines.Scan() {
		got = append(got, lines.Text())
	}
	if !slices.Equal(got, []string{long, "", "b"}) || !errors.Is(lines.Err(), bufio.ErrTooLong) || searched > 4*len(long) {
		t.Errorf("got %.9q and %v, after a search of %d bytes", got, lines.Err(), searched)
	}
}

func TestLinePastTheLimitCostsOnlyItself(t *testing.T) {
	const limit = 40
	atLimit, tooLong := strings.Repeat("a", limit), strings.Repeat("b", 100*limit)
	text := atLimit + "\n" + tooLong + "\nlast"
	lines := LineReader{In: bufio.NewReaderSize(strings.NewReader(text), 16), Limit: limit}
	if line, err := lines.Next(); string(line) != atLimit || err != nil {
		t.Errorf("the first line is %q, %v", line, err)
	}
	if line, err := lines.Next(); len(line) <= limit || len(line) > 2*limit || err != nil {
		t.Errorf("of the long line %d bytes were held, %v", len(line), err)
	}
	if line, err := lines.Next(); string(line) != "last" || !errors.Is(err, io.EOF) || lines.Offset != int64(len(text)) {
		t.Errorf("the last line is %q, %v, and ends at %d", line, err, lines.Offset)
	}
}
