package archive

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"

	"github.com/klauspost/readahead"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

const (
	maxLine      = 64 << 20
	longestTitle = 1 << 10 // MediaWiki allows 255 bytes after the namespace
)

// snapshot is Wikimedia Enterprise's format: an article a line, as JSON. A page's record is the JSON string of its HTML.
type snapshot struct {
	container
	tarred bool
}

func (s snapshot) showsArticle() bool {
	start, _ := io.ReadAll(io.LimitReader(compress.Open(s.file, s.codec, compress.Point{}), 1<<20)) // damage shows in the first pass
	return bytes.Contains(start, []byte(`"article_body"`))
}

// counter counts what is read through it.
type counter struct {
	io.Reader
	offset int64
}

func (c *counter) Read(buf []byte) (int, error) {
	n, err := c.Reader.Read(buf)
	c.offset += int64(n)
	return n, err
}

func (s snapshot) scan(ctx context.Context, found scanHooks) error {
	ahead, err := readahead.NewReaderSize(s.watch(ctx, found), 4, 512<<10) // one core unpacks while another skims
	if err != nil {
		return err
	}
	defer func() { _ = ahead.Close() }()
	content := &counter{Reader: ahead}
	lines := &lineScanner{LineReader: buffer.LineReader{In: bufio.NewReaderSize(content, 1<<20), Limit: maxLine}, found: found}
	if s.tarred {
		err = lines.scanTar(content)
	} else {
		err = lines.scan("")
	}
	if stop := cmp.Or(lines.stop, ctx.Err()); stop != nil || err == nil {
		return stop
	}
	return found.entry(breakAt(content.offset, err))
}

// lineScanner finds the entries of a snapshot's lines. Its methods return the errors of reading.
type lineScanner struct {
	buffer.LineReader
	found scanHooks
	stop  error // from found
}

func (l *lineScanner) scanTar(content *counter) error {
	for members := tar.NewReader(content); l.stop == nil; {
		member, err := members.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, content) // the checksum comes last
			return err
		} else if err != nil {
			return err
		}
		l.Offset = content.offset
		l.In.Reset(members)
		start, _ := l.In.Peek(16) // the tar reader keeps an error for the next call
		if bytes.HasPrefix(bytes.TrimLeft(start, blank), []byte("{")) {
			if err := l.scan(" of " + member.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *lineScanner) scan(place string) error {
	for number := 1; l.stop == nil; number++ {
		start := l.Offset
		line, end := l.Next()
		if len(bytes.TrimLeft(line, blank)) > 0 {
			found, err := skimArticle(line)
			switch {
			case len(line) > maxLine:
				err = &buffer.TooLargeError{Limit: maxLine}
			case err != nil && end != nil && !errors.Is(end, io.EOF):
				return end
			case errors.Is(err, io.ErrUnexpectedEOF) && end != nil:
				return err
			case err != nil:
				err = errors.New("it is not an article in JSON")
			}
			l.add(found, line, start, func() string { return fmt.Sprintf("line %d%s", number, place) }, err)
		}
		if errors.Is(end, io.EOF) {
			break
		} else if end != nil {
			return end
		}
	}
	return nil
}

func (l *lineScanner) add(a article, line []byte, start int64, place func() string, fault error) {
	if !a.chapter().IsContentNamespace(int(a.namespace)) {
		return
	}
	html := line[a.html.start:a.html.end]
	entry := Entry{
		Chapter: a.chapter(), Title: a.title(), Revision: a.revision,
		Offset: start + int64(a.html.start), Size: int64(len(html)), Sum: crc32.ChecksumIEEE(html),
	}
	switch {
	case fault != nil:
	case entry.Size == 0:
		fault = errors.New("it has no article_body.html")
	case entry.Title == "":
		fault = errors.New("it has no name")
	case len(entry.Title) > longestTitle:
		entry.Title, fault = "", errors.New("its name is longer than any title")
	}
	if fault != nil {
		entry.Kind, entry.Detail = Damaged, place()+": "+fault.Error()
	}
	l.stop = l.found.entry(entry)
	if entry.Title == "" || len(a.redirects) == 0 {
		return
	}
	sections := anchorsOf(html)
	for _, from := range a.redirects {
		name := wiki.CleanTitle(from.Name)
		if l.stop == nil && len(name) <= longestTitle {
			l.stop = l.found.entry(redirect(entry.Chapter, name, entry.Title, sections.name(name, entry.Title)))
		}
	}
}

func (snapshot) html(_ Entry, record, buf []byte) ([]byte, error) {
	html, err := unescape(buf[:0], record)
	if err == nil && len(html) > wiki.MaxPageSize {
		return nil, &buffer.TooLargeError{Limit: wiki.MaxPageSize}
	}
	return html, err
}

// article is what a first pass wants of a snapshot's line.
type article struct {
	name, url, project, language string
	namespace, revision          int64
	redirects                    []struct{ Name string }
	html                         span
}

// skimArticle also gives what it found before an error.
func skimArticle(line []byte) (a article, err error) {
	s := &skimmer{data: line, at: len(line) - len(bytes.TrimLeft(line, blank))}
	s.object(func(key []byte) {
		switch string(key) {
		case "name":
			decode(s, &a.name)
		case "url":
			decode(s, &a.url)
		case "redirects":
			decode(s, &a.redirects)
		case "namespace":
			s.member("identifier", func() { decode(s, &a.namespace) })
		case "version":
			s.member("identifier", func() { decode(s, &a.revision) })
		case "is_part_of":
			s.member("identifier", func() { decode(s, &a.project) })
		case "in_language":
			s.member("identifier", func() { decode(s, &a.language) })
		case "article_body":
			s.member("html", func() { a.html = s.text() })
		default:
			s.value()
		}
	})
	if s.err == nil && len(bytes.TrimSpace(line[s.at:])) > 0 {
		return a, errors.New("text follows the object")
	}
	return a, s.err
}

func (a article) title() string {
	_, escaped, _ := strings.Cut(a.url, "/wiki/")
	return wiki.CleanTitle(cmp.Or(a.name, wiki.DecodeTitle(escaped)))
}

func (a article) chapter() wiki.Chapter {
	host, _ := wiki.SplitHost(a.url)
	ofHost, _ := wiki.ChapterOfHost(host)
	for _, code := range []string{string(ofHost), strings.ReplaceAll(strings.TrimSuffix(a.project, "wiki"), "_", "-"), a.language} {
		if chapter, err := wiki.ParseChapter(code); err == nil {
			return chapter
		}
	}
	return ""
}
