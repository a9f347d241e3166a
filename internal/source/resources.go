package source

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wikitab/wikitab/internal/safefile"
	"github.com/wikitab/wikitab/internal/web"
	"github.com/wikitab/wikitab/internal/wiki"
)

const maxResourceList = 512 << 20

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
	err := list.readFile(path, func(pageName) error { return nil })
	return list.titles, err
}

func (l *titleList) readFile(path string, check func(pageName) error) error {
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("cannot read the resource list %s: %w", path, err)
	}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		line = strings.TrimSpace(line)
		isHeader := number == 1 && (line == `"s"` || line == "?s") // of a query's result saved as CSV or TSV
		if line == "" || line[0] == '#' || isHeader {
			continue
		}
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return fmt.Errorf("%s:%d: this is not UTF-8 text; save the list as plain text in UTF-8", path, number)
		}
		page, err := parseName(line)
		if err == nil {
			err = check(page)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
		if !l.add(page.title) {
			break
		}
	}
	return nil
}

func readText(path string) (string, error) {
	data, err := readLimited(path, nil, maxResourceList)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// readLimited reads a file into buf. Its errors leave the path to the caller.
func readLimited(path string, buf []byte, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, safefile.Cause(err)
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, safefile.Cause(err)
	}
	data, err := web.ReadAll(file, buf, info.Size(), limit)
	return data, safefile.Cause(err)
}
