package intake

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/sheet"
)

func typeName(text string) string { return strings.ToLower(strings.Trim(text, ". ")) }

// ending is that of the file inside, if the name is a compressed file's.
func ending(name string) string {
	last := filepath.Ext(name)
	if slices.Contains([]string{"gz", "bz2", "xz", "zst"}, typeName(last)) {
		last = filepath.Ext(strings.TrimSuffix(name, last))
	}
	return typeName(last)
}

var kindsByEnding = map[string]document.Kind{
	"csv": document.Row, "tsv": document.Row, "xls": document.Row, "xlsx": document.Row, "xlsm": document.Row,
	"html": document.HTML, "htm": document.HTML, "shtml": document.HTML, "xhtml": document.HTML,
	"json": document.JSON, "jl": document.JSON, "jsonl": document.JSON, "ndjson": document.JSON, "jsonld": document.JSON,
}

// Endings are those of the files that Read knows by their names.
func Endings() []string { return slices.Sorted(maps.Keys(kindsByEnding)) }

// Knows tells whether a name has one of the Endings, perhaps before that of a compressed file.
func Knows(name string) bool { return kindsByEnding[ending(name)] != 0 }

// kindNamed is 0 for a type that is not known.
func kindNamed(name string) document.Kind {
	if name == "json_lines" {
		return document.JSON
	}
	return kindsByEnding[name]
}

var (
	startsJSON = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A(\[\s*)?\{\s*("([^"\\]|\\.)*"\s*:|\})`) })
	startsHTML = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)\A(<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(!doctype\s+html|html|head|meta|body|style|table)[\s>]`)
	})
)

// kindOf goes by the content where that is plain, and else by the type or the name.
func kindOf(name string, start []byte, options Options) (document.Kind, error) {
	said := kindNamed(ending(name))
	if options.Type != "" {
		if said = kindNamed(typeName(options.Type)); said == 0 {
			return 0, fmt.Errorf("%q is no known type; give csv, tsv, xls, xlsx, html, json or json_lines", options.Type)
		}
	}
	if sheet.IsWorkbook(start) {
		return document.Row, nil
	}
	decoded, err := sheet.Decode(bytes.NewReader(start), options.Encoding)
	if err != nil {
		return 0, err
	}
	text, _ := io.ReadAll(decoded) // it may end inside a character
	if err := sheet.CheckFormat(text[:min(len(text), 512)]); err != nil {
		return 0, err
	}
	switch text = bytes.TrimSpace(text); {
	case len(text) == 0 && len(start) < peeked:
		return 0, sheet.ErrEmpty
	case startsJSON().Match(text):
		return document.JSON, nil
	case startsHTML().Match(text), said == 0 && strings.HasPrefix(http.DetectContentType(text), "text/html"):
		return document.HTML, nil
	case said == document.JSON && len(text) > 0 && !bytes.ContainsAny(text, "{["):
		return 0, errNoObjects
	case said == 0:
		return document.Row, nil
	}
	return said, nil
}
