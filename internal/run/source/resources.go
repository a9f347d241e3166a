package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// The limits of a resource list, whose titles are all held in memory.
const (
	maxListLine   = 64 << 10
	maxListTitles = 4_000_000
	maxListText   = 128 << 20 // bytes of distinct titles
	maxListFile   = 512 << 20
)

// ResourceList writes titles one a line, each as it ends its DBpedia IRI.
func ResourceList(titles []string) []byte {
	var list bytes.Buffer
	for _, title := range titles {
		list.WriteString(wiki.LocalName(title))
		list.WriteByte('\n')
	}
	return list.Bytes()
}

// ReadResources reads the distinct titles of a file with a name, a DBpedia IRI or a page's address on each line.
func ReadResources(path string) ([]string, error) {
	var list titleList
	err := list.readFile(path, func(wiki.PageName) error { return nil })
	return list.titles, err
}

func (l *titleList) readFile(path string, check func(wiki.PageName) error) error {
	unreadable := func(err error) error {
		return fmt.Errorf("cannot read the resource list %s: %w", path, atomicfile.Cause(err))
	}
	file, err := os.Open(path)
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = file.Close() }()
	limited := &io.LimitedReader{R: file, N: maxListFile + 1}
	lines := buffer.Lines(buffer.SkipBOM(limited), maxListLine, buffer.AnyLineEnd)
	number := 1
	for ; !l.isFull() && lines.Scan(); number++ {
		if err := l.addLine(lines.Text(), number == 1, check); err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%s:%d: the line is longer than the limit of %d kB; a resource list has one name a line",
			path, number, maxListLine>>10)
	case err != nil:
		return unreadable(err)
	case limited.N == 0:
		return unreadable(&buffer.TooLargeError{Limit: maxListFile})
	}
	return nil
}

func (l *titleList) addLine(line string, first bool, check func(wiki.PageName) error) error {
	line = strings.TrimSpace(line)
	isHeader := first && (line == `"s"` || line == "?s") // of a query's result saved as CSV or TSV
	if line == "" || line[0] == '#' || isHeader {
		return nil
	}
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
		return errors.New("this is not UTF-8 text; save the list as plain text in UTF-8")
	}
	page, err := wiki.ParseName(line)
	if err != nil {
		return err
	}
	if err := check(page); err != nil {
		return err
	}
	l.add(page.Title)
	if len(l.titles) > maxListTitles || l.textSize > maxListText {
		return fmt.Errorf("the list is past the limit of %s names, or %d MB of them; split it",
			message.Number(maxListTitles), maxListText>>20)
	}
	return nil
}
