package files

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

func typeName(text string) string { return strings.ToLower(strings.Trim(text, ". ")) }

// unpackedName is that of the file inside, if the name is a compressed file's.
func unpackedName(name string) string {
	last := filepath.Ext(name)
	if slices.Contains([]string{"gz", "bz2", "xz", "zst"}, typeName(last)) {
		return strings.TrimSuffix(name, last)
	}
	return name
}

func ending(name string) string { return typeName(filepath.Ext(unpackedName(name))) }

// The endings of texts and crawls, whose documents are stored as JSON objects.
var (
	textEndings  = []string{"txt", "text", "md", "markdown"}
	crawlEndings = []string{"warc", "wet"}
)

var kindsByEnding = map[string]record.Kind{
	"csv": record.Row, "tsv": record.Row, "xls": record.Row, "xlsx": record.Row, "xlsm": record.Row,
	"html": record.HTML, "htm": record.HTML, "shtml": record.HTML, "xhtml": record.HTML,
	"json": record.JSON, "jl": record.JSON, "jsonl": record.JSON, "ndjson": record.JSON, "jsonld": record.JSON,
}

// Endings are those of the files that Read knows by their names.
func Endings() []string {
	return slices.Concat(slices.Sorted(maps.Keys(kindsByEnding)), textEndings, crawlEndings)
}

// Knows tells whether a name has one of the Endings, perhaps before that of a compressed file.
func Knows(name string) bool {
	found := ending(name)
	_, hasKind := kindsByEnding[found]
	return hasKind || slices.Contains(textEndings, found) || slices.Contains(crawlEndings, found)
}

// IsSpreadsheet tells whether a name has the ending of one.
func IsSpreadsheet(name string) bool { return kindsByEnding[ending(name)] == record.Row }

// HoldsRecords tells whether a name has the ending of a spreadsheet or of JSON.
func HoldsRecords(name string) bool {
	return IsSpreadsheet(name) || kindsByEnding[ending(name)] == record.JSON
}

// kindNamed is 0 for a type that is not known.
func kindNamed(name string) record.Kind {
	if name == "json_lines" {
		return record.JSON
	}
	return kindsByEnding[name]
}

// format says which reader takes a file.
type format uint8

const (
	spreadsheet format = iota
	htmlTables         // a page that stands for a spreadsheet
	htmlPage
	jsonValues
	plainText
	crawl
)

const beforeHTML = `(?is)\A(<\?xml[^>]*>\s*|<!--.*?-->\s*)*`

var (
	startsJSON = lazy.Regexp(`\A(\[\s*)?\{\s*("([^"\\]|\\.)*"\s*:|\})`)
	// Tags such as <b> are not among them, as they may start a cell.
	startsHTML = lazy.Regexp(beforeHTML + `<(!doctype\s+html|html|head|meta|title|link|body|style|script|` +
		`table|thead|tbody|tr|div|center|form|section|article|main|h[1-6]|p|br)[\s>/]`)
	startsTag   = lazy.Regexp(`\A<[a-zA-Z]`)
	startsTable = lazy.Regexp(beforeHTML + `(<(meta|div|center)\b[^>]*>\s*|<style\b.*?</style>\s*)*<(table|tr)[\s>]`)
	hasCells    = lazy.Regexp(`(?is)<table[\s>].*<t[dh][\s>]`)
	fromExcel   = lazy.Regexp(`(?i)<html[^>]*urn:schemas-microsoft-com:office:excel|<meta[^>]*Excel\.Sheet`)
)

// peeked is how much of a file tells what it is.
const peeked = 64 << 10

// open gives a file's decompressed content, and its format.
func open(name string, in io.Reader, options Options) (io.Reader, format, error) {
	content := bufio.NewReaderSize(compress.NewReader(in), peeked)
	start, err := content.Peek(peeked)
	if archive.IsCrawl(start) { // damage shows at its record
		return content, crawl, nil
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, 0, err
	}
	format, err := formatOf(name, start, options)
	return content, format, err
}

// formatOf goes by the content where that is plain, and else by the type or the name.
func formatOf(name string, start []byte, options Options) (format, error) {
	stated := ending(name)
	if options.Type != "" {
		stated = typeName(options.Type)
		if kindNamed(stated) == 0 && !slices.Contains(Endings(), stated) {
			return 0, fmt.Errorf("%q is no known type; give csv, tsv, xls, xlsx, html, json, json_lines, txt or warc", options.Type)
		}
	}
	if sheet.IsWorkbook(start) {
		return spreadsheet, nil
	}
	if slices.Contains(crawlEndings, stated) && len(start) > 0 {
		return crawl, nil
	}
	decoded, err := sheet.Decode(bytes.NewReader(start), options.Encoding)
	if err != nil {
		return 0, err
	}
	text, _ := io.ReadAll(decoded) // it may end inside a character
	text = bytes.TrimSpace(text)
	if len(text) == 0 && len(start) < peeked {
		return 0, sheet.ErrEmpty
	}
	mayBeText := slices.Contains(textEndings, stated)
	if mayBeText && (options.Type != "" || stated == "md" || stated == "markdown") {
		return plainText, sheet.CheckFormat(text[:min(len(text), 512)])
	}
	kind := kindNamed(stated)
	isHTML := startsHTML().Match(text) || startsTag().Match(text) && (kind == record.HTML || hasCells().Match(text))
	isJSON := startsJSON().Match(text)
	if !isHTML && !isJSON {
		if err := checkForeign(text, stated); err != nil {
			return 0, err
		}
	}
	if err := sheet.CheckFormat(text[:min(len(text), 512)]); err != nil {
		return 0, err
	}
	switch {
	case isJSON:
		return jsonValues, nil
	case isHTML && kind == record.Row:
		return htmlTables, nil
	case isHTML && options.Type == "" && (fromExcel().Match(text) || startsTable().Match(text) && isBareTable(text)):
		return htmlTables, nil
	case isHTML, kind == record.HTML, kind == 0 && strings.HasPrefix(http.DetectContentType(text), "text/html"):
		return htmlPage, nil
	case kind == record.JSON && len(text) > 0 && !bytes.ContainsAny(text, "{["):
		return 0, errNoObjects
	case kind == record.JSON:
		return jsonValues, nil
	case mayBeText && !startsAsTable(name, start, options):
		return plainText, nil
	}
	return spreadsheet, nil
}

// startsAsTable is for a name that tables and prose share.
func startsAsTable(name string, start []byte, options Options) bool {
	options.OnSheet, options.OnComment = nil, nil
	for _, err := range sheet.Rows(bytes.NewReader(start), options.forSheet(name, false)) {
		return !errors.Is(err, sheet.ErrNoTable)
	}
	return false
}

var pageMarkup = lazy.Regexp(`(?i)<h[1-6][\s>]|/wiki/|wikitable|</table>\s*<p[\s>]`)

// isBareTable tells whether a fragment has nothing that only a page would keep: wiki links, headings or prose.
func isBareTable(text []byte) bool { return !pageMarkup().Match(text) }
