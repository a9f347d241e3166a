package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// textList is files of text or HTML, or their lines, and crawls.
type textList struct {
	files   []*textFile
	byLine  bool
	size    int
	chapter wiki.Chapter
}

// OpenTexts lists files of text or HTML, each as a document, or else each of their lines. A WARC file gives its pages.
// They are in the chapter's language unless they say otherwise.
func OpenTexts(ctx context.Context, paths []string, stdin io.Reader, chapter wiki.Chapter, byLine bool) (*Source, error) {
	l := textList{byLine: byLine, chapter: chapter}
	for _, path := range paths {
		file, documents := &textFile{path: path}, 1
		err := file.open(ctx, stdin)
		if err == nil && byLine && file.isCrawl {
			err = errors.New("it is a WARC file, and --lines is for text")
		} else if err == nil && byLine && wiki.IsPageFile(file.unpackedName()) {
			err = errors.New("it is HTML, and --lines is for text")
		} else if err == nil && byLine {
			documents, err = file.countLines(ctx)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", file.name(), err)
		}
		l.files = append(l.files, file)
		l.size += documents
	}
	if slices.ContainsFunc(l.files, func(file *textFile) bool { return file.isCrawl }) {
		l.size = 0
	}
	return &Source{list: l}, nil
}

// OfTexts tells whether the documents are files of any origin, and no selection of a wiki.
func (s *Source) OfTexts() bool {
	_, ok := s.list.(textList)
	return ok
}

// ByLine tells whether the documents are the lines of files.
func (s *Source) ByLine() bool {
	l, _ := s.list.(textList)
	return l.byLine
}

func (l textList) len() int                 { return l.size }
func (textList) titles() []string           { return nil }
func (textList) concurrency() int           { return runtime.GOMAXPROCS(0) }
func (textList) target(title string) string { return title }

func (l textList) describe(to io.Writer) {
	_, _ = fmt.Fprintln(to, l.byLine, l.size)
	for _, file := range l.files {
		_, _ = fmt.Fprintln(to, file.path, file.stamp)
	}
}

func (l textList) documents(ctx context.Context, from int) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		skip := from
		for _, file := range l.files {
			for item := range l.documentsOf(ctx, file) {
				skip--
				if (skip < 0 || ctx.Err() != nil) && !yield(item) { // a cancelled list must not seem to have ended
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
