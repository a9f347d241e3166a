// Package archive reads the pages and redirects of Wikimedia Enterprise snapshots, ZIM files and WARC files.
// A first pass makes an index of entries, by which later passes fetch the pages that they want.
package archive

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/zim"
)

var (
	// ErrNone says that a file is no archive, nor compressed.
	ErrNone = errors.New("it is no Enterprise snapshot, ZIM file or WARC file")
	// ErrWikitext says that a file is an XML dump.
	ErrWikitext = errors.New("it is an XML dump of wikitext, whose tables take shape only once MediaWiki has expanded their templates; " +
		"use a dump of HTML: a Wikimedia Enterprise snapshot (https://enterprise.wikimedia.com/) " +
		"or a Kiwix ZIM file (https://library.kiwix.org/)")
	// ErrOther says that a file holds something else than wikitab looks for.
	ErrOther = errors.New("it holds no Enterprise snapshot and no WARC; if it holds saved pages or a ZIM file, unpack it")
)

// format is a kind of archive.
type format interface {
	// scan makes the first pass.
	scan(ctx context.Context, found scanHooks) error
	// pass starts a reading of pages, which is quickest in the order of their offsets.
	pass(index *index) Fetcher
	// html decodes what a Fetcher gave, into buf's storage.
	html(entry Entry, record, buf []byte) ([]byte, error)
}

// Fetcher reads a page's record into buf's storage.
type Fetcher func(ctx context.Context, entry Entry, buf []byte) ([]byte, error)

// scanHooks hears what a first pass finds. An error from entry ends the pass.
type scanHooks struct {
	entry    func(Entry) error
	point    func(compress.Point) // may be called on another goroutine
	progress func(share float64)  // of the file; likewise
}

// Archive is an open archive. Once it has its index, it is safe for concurrent use.
type Archive struct {
	Size int64

	format format
	index  *index // nil until found or made
	serial bool   // a page can be reached only through all before it
}

// Open recognises an archive by its content. With needArticle, as for a file that merely lies in a folder,
// JSON and tar are a snapshot only if an article shows near their start.
func Open(path string, needArticle bool) (*Archive, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	var a *Archive
	info, err := file.Stat()
	if err == nil {
		a, err = OpenAt(file, info.Size(), path, needArticle)
	}
	if err != nil {
		_ = file.Close()
	}
	return a, err
}

// OpenAt is Open for a file that is open already, or lies elsewhere.
func OpenAt(file io.ReaderAt, size int64, name string, needArticle bool) (*Archive, error) {
	a, err := recognise(file, size, name)
	if err == nil && needArticle {
		if s, ok := a.format.(snapshot); ok && !s.showsArticle() {
			return nil, ErrOther
		}
	}
	return a, err
}

func recognise(file io.ReaderAt, size int64, name string) (*Archive, error) {
	start := readStart(io.NewSectionReader(file, 0, size))
	if bytes.HasPrefix(start, []byte(zim.Magic)) {
		return &Archive{Size: size, format: openKiwix(file, size)}, nil
	}
	in := container{file, size, compress.Detect(start)}
	content := compress.Open(file, in.codec, compress.Point{})
	start = readStart(content)
	a := &Archive{Size: in.size, serial: in.codec != compress.None && in.codec != compress.Gzip}
	text := bytes.TrimLeft(start, blank)
	switch {
	case IsCrawl(start):
		a.format = warc{in}
	case isTar(start):
		a.format = snapshot{in, true}
	case bytes.HasPrefix(text, []byte("<")) && bytes.Contains(text, []byte("<mediawiki")):
		return nil, ErrWikitext
	case bytes.HasPrefix(text, []byte("{")), len(text) > 0 && hasEnding(name, ".ndjson", ".jsonl"):
		a.format = snapshot{in, false}
	case len(start) == 0 && compress.IsArchiveName(name):
		return nil, errors.New("it is empty, or cut off at its very start; download it again")
	case errors.Is(content.Damage(), compress.ErrWindow):
		return nil, compress.ErrWindow
	case content.Damage() != nil:
		return nil, fmt.Errorf("it is cut off or damaged at its very start (%w); download it again", content.Damage())
	case in.codec != compress.None || compress.IsArchiveName(name) && len(start) > 0:
		return nil, ErrOther
	default:
		return nil, ErrNone
	}
	return a, nil
}

// Starts tells whether some data starts as an archive does.
func Starts(data []byte) bool {
	text := bytes.TrimLeft(data[:min(len(data), 512)], blank)
	return compress.Detect(data) != compress.None || isTar(data) ||
		slices.ContainsFunc([]string{zim.Magic, warcMagic, "{"}, func(start string) bool { return bytes.HasPrefix(text, []byte(start)) })
}

func isTar(start []byte) bool { return len(start) > 262 && string(start[257:262]) == "ustar" }

// blank is what may stand around a line: white space, and a byte order mark.
const blank = " \t\r\n\uFEFF"

func readStart(content io.Reader) []byte {
	start := make([]byte, 512)
	n, _ := io.ReadFull(content, start) // whatever came tells the kind; the first pass meets the error again
	return start[:n]
}

func hasEnding(path string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

// Chapter is that of the archive's first page, or "". It needs no index.
func (a *Archive) Chapter(ctx context.Context) (chapter wiki.Chapter) {
	if k, ok := a.format.(*kiwix); ok {
		return k.chapter()
	}
	_ = a.format.scan(ctx, scanHooks{progress: func(float64) {}, entry: func(entry Entry) error { // faults show in the first pass
		if entry.Kind != Page {
			return nil
		}
		chapter = entry.Chapter
		return io.EOF
	}})
	return chapter
}

// NamesPages tells whether an entry's title counts for more than that in the page's own metadata,
// which can predate a move or be escaped wrongly.
func (a *Archive) NamesPages() bool {
	if k, ok := a.format.(*kiwix); ok {
		return k.pathsAreTitles
	}
	_, ok := a.format.(snapshot)
	return ok
}

// Serial tells whether a page can be reached only by unpacking all that comes before it.
func (a *Archive) Serial() bool { return a.serial }

// Pass starts a reading of records, for one goroutine. It is quickest in the order of their offsets.
func (a *Archive) Pass() Fetcher { return a.format.pass(a.index) }

// HTML decodes a page's record to UTF-8, in buf's storage.
func (a *Archive) HTML(entry Entry, record, buf []byte) ([]byte, error) {
	return a.format.html(entry, record, buf)
}
