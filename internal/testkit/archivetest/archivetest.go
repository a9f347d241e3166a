// Package archivetest builds small snapshots, WARC files and ZIM files for tests.
package archivetest

import (
	"archive/tar"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// must is for writes to memory, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Line is an English article in a snapshot.
func Line(title string, revision int, html string, redirects ...string) string {
	type named struct {
		Name string `json:"name"`
	}
	from := make([]named, len(redirects))
	for i, name := range redirects {
		from[i].Name = name
	}
	return fmt.Sprintf(`{"name":%s,"version":{"identifier":%d,"editor":{"name":"A \"}\\"}},"namespace":{"identifier":0},`+
		`"is_part_of":{"identifier":"enwiki"},"article_body":{"wikitext":"{|","html":%s},"redirects":%s}`+"\n",
		must(json.Marshal(title)), revision, must(json.Marshal(html)), must(json.Marshal(from)))
}

// Tar has a member for each text.
func Tar(members ...string) string {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for i, member := range members {
		must(0, w.WriteHeader(&tar.Header{Name: fmt.Sprintf("wiki_%d.ndjson", i), Size: int64(len(member))}))
		must(io.WriteString(w, member))
	}
	must(0, w.Close())
	return out.String()
}

func pack(text string, start func(io.Writer) io.WriteCloser) string {
	var out bytes.Buffer
	w := start(&out)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return out.String()
}

// Gzip compresses text.
func Gzip(text string) string {
	return pack(text, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })
}

// Zstd compresses text.
func Zstd(text string) string {
	return pack(text, func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) })
}

// XZ compresses text.
func XZ(text string) string {
	return pack(text, func(w io.Writer) io.WriteCloser { return must(xz.NewWriter(w)) })
}

// Response is a WARC record. The head is an HTTP status and any header lines after it.
func Response(address, head, body string) string {
	block := "HTTP/1.1 " + head + "\r\n\r\n" + body
	const record = "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: %s\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n"
	return fmt.Sprintf(record, address, len(block), block)
}
