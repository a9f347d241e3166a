package source

import (
	"context"
	"iter"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// Share is some successive documents of one archive, with all that another process needs to read them as the whole list would.
type Share struct {
	Input   int // which of the archives
	Name    string
	Chapter wiki.Chapter
	Entries []archive.Entry
	Winners []archive.Entry // the copies that count in place of some of them
	Points  []compress.Point
}

// Shares cuts a list of archives' pages into about so many parts of like size, or more if they would be long.
func (s *Source) Shares(parts int) iter.Seq2[Share, error] {
	// A share should outweigh the start of a process, and be little to lose.
	const leastBytes, mostBytes, mostEntries = 1 << 20, 1 << 30, 20_000
	l := s.list.(savedList)
	var total int64
	for _, entry := range l.members() {
		total += l.sizeOf(entry)
	}
	full := min(max(total/int64(parts), leastBytes), mostBytes)
	return func(yield func(Share, error) bool) {
		var entries []archive.Entry
		var size int64
		for _, entry := range l.members() {
			if len(entries) > 0 && (size >= full || len(entries) == mostEntries || entry.Input != entries[0].Input) {
				if !yield(l.share(entries)) {
					return
				}
				entries, size = nil, 0
			}
			entries = append(entries, entry)
			size += l.sizeOf(entry)
		}
		if err := l.err(); err != nil {
			yield(Share{}, err)
		} else if len(entries) > 0 {
			yield(l.share(entries))
		}
	}
}

func (c *catalog) sizeOf(entry archive.Entry) int64 {
	const usualSize = 100 << 10
	if c.inputs[entry.Input].lacksSizes {
		return usualSize
	}
	return entry.Size
}

func (c *catalog) share(entries []archive.Entry) (share Share, err error) {
	in := c.inputs[entries[0].Input]
	share = Share{Input: entries[0].Input, Name: in.path, Chapter: c.chapter, Entries: entries}
	for _, entry := range entries {
		if c.superseded(entry) {
			winner, _ := c.find(entry.Chapter, entry.Title)
			share.Winners = append(share.Winners, winner)
		}
	}
	if in.archive != nil {
		share.Points, err = in.archive.PointsFor(entries)
	}
	return share, err
}

// shareList is a share, in the process that reads it.
type shareList struct {
	savedList
	redirects *diskmap.Mapped
}

// OpenShare takes the share's archive, which is nil if it is broken, and a table of what Redirects gave.
func OpenShare(ctx context.Context, share Share, from *archive.Archive, redirects *diskmap.Mapped) (*Source, error) {
	if from != nil {
		if err := from.UsePoints(share.Points); err != nil {
			return nil, err
		}
	}
	winners, err := diskmap.InMemory(func(w *diskmap.Writer) (diskmap.Layout, error) {
		return diskmap.WriteTable(ctx, w, func(add func(string, []byte)) error {
			for _, entry := range share.Winners {
				add(key(entry.Chapter, entry.Title), entry.Encode())
			}
			return nil
		})
	})
	if err != nil {
		return nil, err
	}
	c := &catalog{inputs: make([]*input, share.Input+1), chapter: share.Chapter}
	c.inputs[share.Input] = &input{path: share.Name, archive: from}
	c.table, err = winners.Table(winners.Summary)
	return &Source{list: shareList{savedList{catalog: c}.with(share.Entries), redirects}}, err
}

func (l shareList) target(title string) string {
	target, err := l.redirects.Get([]byte(l.chapter.Capitalize(title)))
	if err != nil {
		l.damaged.Store(true)
	}
	if target == nil {
		return title
	}
	return string(target)
}
