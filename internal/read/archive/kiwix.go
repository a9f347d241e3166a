package archive

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"io"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/read/zim"
)

// kiwix is a ZIM file. A page's record is its HTML.
type kiwix struct {
	file    *zim.File
	err     error // why the file cannot be opened
	lookups *zim.Blobs
	chapter func() wiki.Chapter

	pathsAreTitles bool
}

func openKiwix(data io.ReaderAt, size int64) *kiwix {
	k := &kiwix{}
	if k.file, k.err = zim.Open(data, size); k.err == nil {
		k.lookups = k.file.Blobs()
	}
	k.pathsAreTitles = isMwoffliner(k.metadata("Scraper"))
	k.chapter = sync.OnceValue(k.readChapter)
	return k
}

func (k *kiwix) metadata(name string) string {
	if k.err != nil {
		return ""
	}
	entry, ok := k.file.Find('M', name)
	if !ok || entry.Redirect {
		return ""
	}
	text, _ := k.lookups.Read(entry, nil, 1<<10) // one that cannot be read is absent
	return string(text)
}

// readChapter prefers the wiki's host to a name such as wikipedia_en-simple_all, and that to the language.
// Neither of the two is always the chapter: nb is no.wikipedia.org.
func (k *kiwix) readChapter() wiki.Chapter {
	source := k.metadata("Source")
	host, _ := wiki.SplitHost(source)
	if ofHost, ok := wiki.ChapterOfHost(cmp.Or(host, source)); ok {
		chapter, _ := wiki.ParseChapter(string(ofHost))
		return chapter
	}
	_, rest, _ := strings.Cut(k.metadata("Name"), "wikipedia_")
	code, topic, _ := strings.Cut(rest, "_")
	if strings.HasPrefix(topic, "simple") || strings.HasSuffix(code, "-simple") {
		code = "simple"
	}
	if code == "" {
		first, _, _ := strings.Cut(k.metadata("Language"), ",")
		if tag, err := language.Parse(first); err == nil {
			code = tag.String()
		}
	}
	chapter, _ := wiki.ParseChapter(code)
	return chapter
}

// scan goes through the directory, and then through the pages cluster by cluster.
func (k *kiwix) scan(ctx context.Context, found scanHooks) error {
	const directoryShare = 0.1
	if k.err != nil {
		return found.entry(breakAt(0, k.err))
	}
	var fault error
	var pages, done float64
	var html []byte
	blobs := k.file.Blobs()
	err := diskmap.Sort(ctx, func(add func([]byte)) error {
		for i := uint32(0); i < k.file.Len() && fault == nil && ctx.Err() == nil; i++ {
			found.progress(directoryShare * float64(i) / float64(k.file.Len()))
			var item zim.Entry
			item, fault = k.file.Entry(i)
			if fault == nil && k.isArticle(item) {
				pages++
				add(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint64(nil, uint64(offsetOf(item))), i))
			}
		}
		return nil
	}, func(place []byte) error {
		done++
		found.progress(directoryShare + (1-directoryShare)*done/pages)
		item, err := k.file.Entry(binary.BigEndian.Uint32(place[8:]))
		for _, entry := range k.entries(item, blobs, &html) {
			err = cmp.Or(err, found.entry(entry))
		}
		return cmp.Or(err, ctx.Err())
	})
	if !k.file.Whole() {
		fault = io.ErrUnexpectedEOF
	}
	if err != nil || fault == nil {
		return err
	}
	return found.entry(breakAt(1<<62, fault))
}

func offsetOf(item zim.Entry) int64 { return int64(item.Cluster)<<32 | int64(item.Blob) }

func (k *kiwix) isArticle(item zim.Entry) bool {
	if item.Namespace != k.file.Articles() || !item.HTML && !item.Redirect {
		return false
	}
	return !isOwnPath(item.Path) && !k.chapter().InNamespace(k.titleOf(item))
}

// titleOf trusts the path, as the title may be one for display. Only older files have paths that are file names.
func (k *kiwix) titleOf(item zim.Entry) string {
	if k.pathsAreTitles || !wiki.IsPageFile(item.Path) {
		return wiki.CleanTitle(item.Path)
	}
	if item.Title == "" || item.Title == item.Path {
		return wiki.FileTitle(item.Path)
	}
	return strings.TrimSuffix(wiki.CleanTitle(item.Title), " - Wikipedia")
}

// entries gives what an article of the directory stands for. It reuses buf.
func (k *kiwix) entries(item zim.Entry, blobs *zim.Blobs, buf *[]byte) []Entry {
	entry := Entry{Chapter: k.chapter(), Title: k.titleOf(item), Offset: offsetOf(item), Size: int64(item.Index)}
	if item.Redirect {
		if target, err := k.file.Entry(item.Target); err == nil && k.isArticle(target) {
			return []Entry{redirect(entry.Chapter, entry.Title, k.titleOf(target), false)}
		}
		return nil
	}
	var err error
	if *buf, err = blobs.Read(item, *buf, wiki.MaxPageSize); err != nil {
		return damaged(entry, err)
	}
	if isPlaceholder(*buf) {
		return damaged(entry, errPlaceholder)
	}
	head := wikihtml.ReadHead(*buf)
	if head.Refresh != "" {
		if to, rest, ok := k.linked(item.Path, head.Refresh); ok {
			return []Entry{redirect(entry.Chapter, entry.Title, to, strings.Contains(rest, "#"))}
		}
	}
	if head.NoArticle || head.Refresh != "" || isHomePage(item.Path, head) {
		return nil
	}
	if k.pathsAreTitles {
		head.Title = entry.Title
	}
	entry.Revision = footerRevision(*buf)
	return Describe(entry, head)
}

// footerRevision reads the link in "This article is issued from Wikipedia".
func footerRevision(html []byte) int64 {
	_, footer, _ := bytes.Cut(html[max(len(html)-8<<10, 0):], []byte("<!--htdig_noindex-->"))
	_, rest, _ := bytes.Cut(footer, []byte("oldid="))
	revision, _ := strconv.ParseInt(string(rest[:len(rest)-len(bytes.TrimLeft(rest, "0123456789"))]), 10, 64)
	return revision
}

func (k *kiwix) pass(*index) Fetcher {
	blobs := k.file.Blobs()
	return func(_ context.Context, entry Entry, buf []byte) ([]byte, error) {
		return blobs.Read(zim.Entry{Cluster: uint32(entry.Offset >> 32), Blob: uint32(entry.Offset)}, buf, wiki.MaxPageSize)
	}
}

func (k *kiwix) html(entry Entry, record, buf []byte) ([]byte, error) {
	item, err := k.file.Entry(uint32(entry.Size))
	if err != nil {
		return nil, err
	}
	return wikihtml.ToUTF8(k.relink(buf[:0], record, item.Path), "")
}

// Searchable tells whether Find knows every title without an index. That holds for a whole ZIM file from Kiwix's
// scraper of wikis, whose paths are titles.
func (a *Archive) Searchable() bool {
	k, ok := a.format.(*kiwix)
	return ok && k.pathsAreTitles && k.file.Whole()
}

// Find looks a title up in an archive that is Searchable.
func (a *Archive) Find(title string) (Entry, bool) {
	k := a.format.(*kiwix)
	item, ok := k.file.Find(k.file.Articles(), strings.ReplaceAll(title, " ", "_"))
	if ok && k.isArticle(item) {
		if entries := k.entries(item, k.lookups, new([]byte)); len(entries) > 0 {
			return entries[0], true
		}
	}
	return Entry{}, false
}
