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
	"strings"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// savedList is documents of a catalog: the first so many, or some that were chosen.
type savedList struct {
	*catalog
	size    int
	chosen  []archive.Entry // nil for the first so many, which are never all in memory
	byTitle bool
}

func (l savedList) len() int       { return l.size }
func (savedList) concurrency() int { return runtime.GOMAXPROCS(0) }

func (l savedList) titles() (titles []string) {
	for _, entry := range l.chosen {
		if l.byTitle && entry.Title != "" {
			titles = append(titles, entry.Chapter.Capitalize(entry.Title))
		}
	}
	return titles
}

func (l savedList) describe(to io.Writer) {
	_, _ = fmt.Fprintln(to, l.stamp, l.size)
	for _, entry := range l.chosen {
		_, _ = to.Write(entry.Encode())
	}
}

func (l savedList) with(chosen []archive.Entry) savedList {
	l.chosen, l.size = append([]archive.Entry{}, chosen...), len(chosen)
	return l
}

// members yields the list's entries with their indexes.
func (l savedList) members() iter.Seq2[int, archive.Entry] {
	if l.chosen != nil {
		return slices.All(l.chosen)
	}
	return func(yield func(int, archive.Entry) bool) {
		i := 0
		for entry := range l.entries() {
			if !entry.IsDocument() {
				continue
			}
			if i == l.size || !yield(i, entry) {
				return
			}
			i++
		}
	}
}

// first keeps as many documents as it takes to have so many, without the superseded.
func (l savedList) first(limit int) savedList {
	for i, entry := range l.members() {
		if !l.superseded(entry) {
			limit--
		}
		if limit == 0 {
			l.size = i + 1
			l.chosen = l.chosen[:min(l.size, len(l.chosen))]
			break
		}
	}
	return l
}

// at keeps an archive's own order, since any other would unpack it again and again.
func (l savedList) at(indexes []int) list {
	places := make(map[int]int, len(indexes))
	for place, index := range indexes {
		places[index] = place
	}
	chosen := make([]archive.Entry, len(indexes))
	for i, entry := range l.members() {
		if place, ok := places[i]; ok {
			chosen[place] = entry
		}
	}
	if slices.ContainsFunc(l.inputs, (*input).indexed) {
		slices.SortFunc(chosen, inOrder)
	}
	return l.with(chosen)
}

// name is a saved page's path, or for a page of an archive the archive's path, # and the title.
func (c *catalog) name(entry archive.Entry) string {
	in := c.inputs[entry.Input]
	switch {
	case in.archive == nil || entry.Title == "":
		return in.path
	case entry.Chapter != c.chapter:
		return in.path + "#" + entry.Title + "#" + string(entry.Chapter)
	}
	return in.path + "#" + entry.Title
}

// only looks the names up, so that its time does not grow with an archive's size.
func (l savedList) only(wanted map[string]bool) list {
	var chosen []archive.Entry
	for i, in := range l.inputs {
		if in.archive == nil {
			if wanted[in.path] {
				chosen = append(chosen, l.placed(in.saved[0], i))
			}
			continue
		}
		for name := range wanted {
			if rest, ok := strings.CutPrefix(name, in.path+"#"); ok {
				title, chapter, _ := strings.Cut(rest, "#")
				if entry, ok := l.find(cmp.Or(wiki.Chapter(chapter), l.chapter), title); ok && entry.IsDocument() && entry.Input == i {
					chosen = append(chosen, entry)
				}
			}
		}
	}
	slices.SortFunc(chosen, inOrder)
	return l.with(chosen)
}

// documents unpacks an archive's records as it goes, and leaves their decoding to Item.Read.
func (l savedList) documents(ctx context.Context, from int) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		var fetch archive.Fetcher
		var fetching *input
		for i, entry := range l.members() {
			if i < from {
				continue
			}
			in := l.inputs[entry.Input]
			item := Item{
				Name: l.name(entry), Superseded: l.superseded(entry), read: in.read,
				Identity: doc.Identity{Title: entry.Title, Chapter: entry.Chapter, Revision: entry.Revision},
			}
			switch {
			case entry.Kind == archive.Damaged:
				item.read = failing(errors.New(entry.Detail))
			case in.archive == nil:
				item.path = in.path
			case !item.Superseded:
				if fetching != in {
					fetching, fetch = in, in.archive.Pass()
				}
				l.load(ctx, &item, entry, fetch)
			}
			if l.err() != nil {
				break
			}
			if !yield(item) {
				return
			}
		}
		if err := l.err(); err != nil {
			yield(Item{read: failing(err)})
		}
	}
}

func failing(err error) func(context.Context, []byte) ([]byte, error) {
	return func(context.Context, []byte) ([]byte, error) { return nil, err }
}

var records buffer.Pool

// load gives a document its record.
func (c *catalog) load(ctx context.Context, item *Item, entry archive.Entry, fetch archive.Fetcher) {
	from, buf := c.inputs[entry.Input].archive, records.Get()
	record, isCached := c.cache.get(item.Name, *buf)
	if !isCached {
		var err error
		if record, err = fetch(ctx, entry, *buf); err != nil {
			item.read = failing(err)
			return
		}
	}
	*buf = record
	item.Named = from.NamesPages()
	item.record = buf
	item.read = func(_ context.Context, buf []byte) ([]byte, error) { return from.HTML(entry, record, buf) }
	if from.Serial() && !isCached {
		item.cache = &c.cache
	}
}
