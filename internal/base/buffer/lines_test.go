package buffer

import (
	"bufio"
	"errors"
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
