package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode gives text as UTF-8. A byte order mark overrules the encoding, which may be "". What is said to be UTF-8
// passes unchanged, for CheckText to judge.
func Decode(in io.Reader, encoding string) (io.Reader, error) {
	decoder := transform.Transformer(transform.Nop)
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return nil, fmt.Errorf("%q is no known encoding; some are windows-1252, iso-8859-2, shift_jis and utf-16le", encoding)
		}
		if named != unicode.UTF8 {
			decoder = named.NewDecoder()
		}
	}
	return transform.NewReader(in, unicode.BOMOverride(decoder)), nil
}

// CheckText refuses text that is not UTF-8. It starts on the given line.
func CheckText(text string, line int) error {
	if isText(text) {
		return nil
	}
	for part := range strings.Lines(text) {
		if strings.IndexByte(part, 0) >= 0 {
			return fmt.Errorf("line %d has a zero byte, which is no text; remove it", line)
		}
		if !isText(part) {
			break
		}
		line++
	}
	return fmt.Errorf("line %d is not UTF-8; name its encoding, as in --encoding windows-1252, or save the file as UTF-8", line)
}

func isText(text string) bool { return utf8.ValidString(text) && strings.IndexByte(text, 0) < 0 }

// CheckFormat refuses a file whose decoded start shows that it is no text at all.
func CheckFormat(start []byte) error {
	const readable = "wikitab reads csv, tsv, xls, xlsx, html, json and JSON lines"
	switch kind := http.DetectContentType(start); {
	case kind == "application/pdf":
		return errors.New("this is a PDF; " + readable)
	case bytes.IndexByte(start, 0) < 0:
		return nil
	case bytes.Count(start, []byte{0}) == 1 && utf8.Valid(start): // a stray one, whose line CheckText names
		return nil
	case kind != "application/octet-stream":
		return fmt.Errorf("this is not text but %s; %s", kind, readable)
	}
	return errors.New("this is not text, unless it is UTF-16 and needs --encoding utf-16le; " + readable)
}
