package wikihtml

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

// ToUTF8 recodes a page that is marked as being in another encoding: in itself, or by a Content-Type, which may be "".
// A served page that is unmarked and not UTF-8 is read as a browser reads it.
func ToUTF8(html []byte, contentType string) ([]byte, error) {
	head := html[:min(len(html), 1024)]
	encoding, name, certain := charset.DetermineEncoding(head, contentType)
	isUnmarkedFile := contentType == "" && !bytes.Contains(bytes.ToLower(head), []byte("charset"))
	if name == "utf-8" || !certain && (isUnmarkedFile || utf8.Valid(html)) {
		return html, nil
	}
	return encoding.NewDecoder().Bytes(html)
}
