package source

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"sync/atomic"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// catalog knows, for each title of the saved pages and archives, the one entry that counts: the newest page, or else a redirect.
type catalog struct {
	inputs   []*input
	searched []int        // the inputs that have no index, and are searched for each title instead
	chapter  wiki.Chapter // of the pages that do not name theirs
	stamp    string       // changes with the inputs
	table    *diskmap.Table
	summary  catalogSummary
	cache    recordCache
	damaged  atomic.Bool // the table could not be read, which ends any run

	redirects map[string]bool // the titles of all, if they are few; else nil
}

type catalogSummary struct {
	Layout    diskmap.Layout
	Chapters  []wiki.Chapter
	Redirects bool
	Breaks    []archive.Entry // damage that hides its pages' titles; the first few
}

const mostBreaks = 100

// newCatalog takes inputs that have been read, or are searchable.
func (c *collector) newCatalog(ctx context.Context, inputs []*input) (*catalog, error) {
	cat := &catalog{inputs: inputs, chapter: c.Chapter}
	sum := sha256.New()
	for i, in := range inputs {
		_, _ = fmt.Fprintf(sum, "%q %s\n", paths.Absolute(in.path), in.stamp)
		if in.archive != nil && !in.indexed() {
			cat.searched = append(cat.searched, i)
		}
	}
	cat.stamp = fmt.Sprintf("%x", sum.Sum(nil))
	fill := func(w *diskmap.Writer) (catalogSummary, error) { return cat.write(ctx, w) }
	place := diskmap.Place{
		Path:  wiki.IndexPath(c.options.CacheDir, fmt.Sprintf("catalog %s %q", c.Chapter, paths.SetKey(c.Pages))),
		Stamp: fmt.Sprint(cat.stamp, cat.searched),
	}
	var file *diskmap.File[catalogSummary]
	var err error
	if !slices.ContainsFunc(inputs, (*input).indexed) {
		file, err = diskmap.InMemory(fill)
	} else if file, _ = diskmap.Find[catalogSummary](place); file == nil {
		file, err = diskmap.Make(place, fill)
	}
	if err != nil {
		return nil, err
	}
	cat.summary = file.Summary
	cat.table, err = file.Table(file.Summary.Layout)
	cat.redirects = cat.fewRedirects()
	return cat, err
}

// fewRedirects gives nil for archives, which may have millions. It spares the links of saved pages the table.
func (c *catalog) fewRedirects() map[string]bool {
	isSavedPages := !slices.ContainsFunc(c.inputs, func(in *input) bool { return in.archive != nil })
	if len(c.searched) > 0 || c.summary.Redirects && !isSavedPages {
		return nil
	}
	titles := map[string]bool{}
	for _, in := range c.inputs {
		for _, entry := range in.saved {
			if entry.Kind == archive.Redirect {
				titles[c.chapter.Capitalize(entry.Title)] = true
			}
		}
	}
	return titles
}

func (c *catalog) write(ctx context.Context, w *diskmap.Writer) (summary catalogSummary, err error) {
	summary.Layout, err = diskmap.WriteTable(ctx, w, func(add func(string, []byte)) error {
		for entry := range c.entries() {
			if entry.Title != "" {
				add(key(entry.Chapter, entry.Title), entry.Encode())
			} else if entry.Kind == archive.Damaged && len(summary.Breaks) < mostBreaks {
				summary.Breaks = append(summary.Breaks, entry)
			}
			if !slices.Contains(summary.Chapters, entry.Chapter) {
				summary.Chapters = append(summary.Chapters, entry.Chapter)
			}
			summary.Redirects = summary.Redirects || !entry.IsDocument()
			if ctx.Err() != nil {
				break
			}
		}
		return cmp.Or(ctx.Err(), c.err())
	})
	return summary, err
}

func key(chapter wiki.Chapter, title string) string {
	return string(chapter) + ":" + chapter.Capitalize(title)
}

func (c *catalog) err() error {
	if c.damaged.Load() {
		return diskmap.ErrDamaged
	}
	return nil
}

// entries yields those of all inputs, in the order of reading.
func (c *catalog) entries() iter.Seq[archive.Entry] {
	return func(yield func(archive.Entry) bool) {
		for i, in := range c.inputs {
			for entry, err := range in.entries() {
				if err != nil {
					c.damaged.Store(true)
				}
				if err != nil || !yield(c.placed(entry, i)) {
					return
				}
			}
		}
	}
}

func (c *catalog) placed(entry archive.Entry, input int) archive.Entry {
	entry.Input, entry.Chapter = input, cmp.Or(entry.Chapter, c.chapter)
	return entry
}

// find gives the entry that counts for a title.
func (c *catalog) find(chapter wiki.Chapter, title string) (archive.Entry, bool) {
	best, err := c.table.Get(key(chapter, title))
	for _, i := range c.searched {
		if entry, ok := c.inputs[i].archive.Find(chapter.Capitalize(title)); ok {
			entry = c.placed(entry, i)
			if entry.Chapter == chapter && (best == nil || bytes.Compare(entry.Encode(), best) < 0) {
				best = entry.Encode()
			}
		}
	}
	var entry archive.Entry
	if best != nil && err == nil {
		entry, err = archive.Decode(best)
	}
	if err != nil {
		c.damaged.Store(true)
	}
	return entry, best != nil && err == nil
}

// superseded tells whether another copy of a page counts in its place.
func (c *catalog) superseded(entry archive.Entry) bool {
	if entry.Kind != archive.Page {
		return false
	}
	best, ok := c.find(entry.Chapter, entry.Title)
	return ok && inOrder(best, entry) != 0
}

func inOrder(a, b archive.Entry) int {
	return cmp.Or(cmp.Compare(a.Input, b.Input), cmp.Compare(a.Offset, b.Offset))
}

// mostHops tells a chain of redirects from a loop.
const mostHops = 16

// target stops before a redirect to a section, and leaves a title in a loop as it is.
func (c *catalog) target(title string) string {
	if c.redirects != nil && !c.redirects[c.chapter.Capitalize(title)] {
		return title
	}
	for at, hops := title, 0; hops < mostHops; hops++ {
		entry, ok := c.find(c.chapter, at)
		if !ok || entry.Kind != archive.Redirect {
			return at
		}
		at = c.chapter.Capitalize(entry.Detail)
	}
	return title
}

// document is the one that a reader gets for a title: through any redirect, and of another chapter if its own has none.
func (c *catalog) document(title string) (archive.Entry, bool) {
	for _, chapter := range append([]wiki.Chapter{c.chapter}, c.summary.Chapters...) {
		entry, ok := c.find(chapter, title)
		for hops := 0; ok && !entry.IsDocument() && hops < mostHops; hops++ {
			entry, ok = c.find(chapter, entry.Detail)
		}
		if ok && entry.IsDocument() {
			return entry, true
		}
	}
	return archive.Entry{}, false
}
