package wikihtml

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// IsFile tells whether a name ends as that of a saved page does.
func IsFile(name string) bool {
	return slices.Contains([]string{".html", ".htm", ".xhtml"}, strings.ToLower(filepath.Ext(name)))
}

// FileTitle is the title that a file's name suggests.
func FileTitle(name string) string {
	if IsFile(name) { // any other dot belongs to the title: St._Louis
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return strings.TrimSuffix(wiki.DecodeTitle(name), " - Wikipedia")
}

// ToUTF8 recodes a page that is marked as being in another encoding: in itself, or by a Content-Type, which may be "".
// A served page that is unmarked and not UTF-8 is read as a browser reads it.
func ToUTF8(html []byte, contentType string) ([]byte, error) {
	head := html[:min(len(html), 1024)]
	encoding, name, certain := charset.DetermineEncoding(head, contentType)
	if name == "utf-8" || !certain && (contentType == "" && !bytes.Contains(bytes.ToLower(head), []byte("charset")) || utf8.Valid(html)) {
		return html, nil
	}
	return encoding.NewDecoder().Bytes(html)
}
