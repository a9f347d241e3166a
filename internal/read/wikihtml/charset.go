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
	if contentType == "" && !isMarked(head) {
		return html, nil
	}
	encoding, name, certain := charset.DetermineEncoding(head, contentType)
	if name == "utf-8" || !certain && utf8.Valid(html) {
		return html, nil
	}
	return encoding.NewDecoder().Bytes(html)
}

// isMarked tells whether the start of a page may name an encoding, or has the byte order mark of UTF-16.
func isMarked(head []byte) bool {
	isUTF16 := bytes.HasPrefix(head, []byte("\xFE\xFF")) || bytes.HasPrefix(head, []byte("\xFF\xFE"))
	return isUTF16 || bytes.Contains(bytes.ToLower(head), []byte("charset"))
}
