package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// textList is files of text or HTML, or their lines, and crawls.
type textList struct {
	files   []*textFile
	byLine  bool
	size    int
	limit   int // 0 means all
	chapter wiki.Chapter
}

// openTexts makes a document of each file of text or HTML, or else of each of their lines. A WARC file gives its pages.
// They are in the selection's language unless they say otherwise.
func openTexts(ctx context.Context, files []*textFile, chosen selection.Selection) (textList, error) {
	l := textList{files: files, byLine: chosen.ByLine, limit: chosen.Limit, chapter: chosen.Chapter}
	for _, file := range files {
		documents, err := l.open(ctx, file)
		if err != nil {
			return l, fmt.Errorf("cannot read %s: %w", file.name(), err)
		}
		l.size += documents
	}
	if slices.ContainsFunc(files, func(file *textFile) bool { return file.isCrawl }) {
		l.size = 0
	}
	if l.limit > 0 {
		l.size = min(l.size, l.limit)
	}
	return l, nil
}

func (l textList) open(ctx context.Context, file *textFile) (documents int, err error) {
	err = file.open(ctx, os.Stdin)
	switch {
	case err != nil || !l.byLine:
		return 1, err
	case file.isCrawl:
		return 0, errors.New("it is a WARC file, and --lines is for text")
	case wiki.IsPageFile(file.unpackedName()):
		return 0, errors.New("it is HTML, and --lines is for text")
	}
	return file.countLines(ctx)
}

// ByLine tells whether the documents are the lines of files.
func (s *Source) ByLine() bool {
	l, _ := s.list.(textList)
	return l.byLine
}

// HasTexts tells whether any file is plain text, and neither a page nor a crawl.
func (s *Source) HasTexts() bool {
	l, _ := s.list.(textList)
	return slices.ContainsFunc(l.files, func(file *textFile) bool { return !file.isHTML && !file.isCrawl })
}

func (l textList) len() int                 { return l.size }
func (textList) titles() []string           { return nil }
func (textList) concurrency() int           { return runtime.GOMAXPROCS(0) }
func (textList) target(title string) string { return title }

func (l textList) describe(to io.Writer) {
	_, _ = fmt.Fprintln(to, l.byLine, l.size, l.limit)
	for _, file := range l.files {
		_, _ = fmt.Fprintln(to, file.path, file.stamp)
	}
}

func (l textList) documents(ctx context.Context, from int) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		count := 0
		for _, file := range l.files {
			for item := range l.documentsOf(ctx, file) {
				count++
				if (count > from || ctx.Err() != nil) && !yield(item) { // a cancelled list must not seem to have ended
					return
				}
				if count == l.limit {
					return
				}
			}
		}
	}
}

func (l textList) documentsOf(ctx context.Context, file *textFile) iter.Seq[Item] {
	if file.isCrawl {
		return file.captures(ctx, l.chapter)
	}
	return func(yield func(Item) bool) {
		if !l.byLine {
			known := doc.Identity{Chapter: l.chapter, File: paths.Public(file.name())}
			if file.copy == nil {
				known.Title = wiki.FileTitle(file.unpackedName())
			}
			yield(Item{Name: file.name(), Identity: known, IsText: !file.isHTML, read: file.read, path: file.path})
			return
		}
		number := 0
		for line, err := range file.lines() {
			number++
			if err == nil && !utf8.Valid(line) {
				err = fmt.Errorf("the line is %w", errNotUTF8)
			}
			name, text := file.name()+":"+strconv.Itoa(number), slices.Clone(line)
			read := func(context.Context, []byte) ([]byte, error) { return text, err }
			known := doc.Identity{Chapter: l.chapter, File: paths.Public(name)}
			if !yield(Item{Name: name, Identity: known, IsText: true, read: read}) {
				return
			}
		}
	}
}

// captures yields the pages of a crawl, and a document that fails for each record that is damaged.
func (f *textFile) captures(ctx context.Context, chapter wiki.Chapter) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		err := f.withFile(func(file io.ReaderAt) error {
			for found := range archive.WebPages(ctx, file, f.codec) {
				if !yield(f.capture(found, chapter)) {
					return nil
				}
			}
			return ctx.Err()
		})
		if err != nil {
			yield(Item{Name: f.name(), read: failing(err)})
		}
	}
}

func (f *textFile) capture(found archive.WebPage, chapter wiki.Chapter) Item {
	name := f.name() + "#" + found.ID
	if found.ID == "" {
		name = fmt.Sprintf("%s@%d", f.name(), found.Offset)
		found.ID = paths.Public(name)
	}
	found.Address = web.HideSecrets(found.Address)
	return Item{
		Name: name, IsText: found.IsText,
		Identity: doc.Identity{Chapter: chapter, File: cmp.Or(found.Address, found.ID), Capture: found.Capture},
		read:     func(_ context.Context, buf []byte) ([]byte, error) { return found.Read(buf) },
	}
}
