package archive

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/diskmap"
)

// OfIndex is an archive that lies elsewhere, and of which only the index is at hand. It gives entries and points, and no page.
func OfIndex(place diskmap.Place) (*Archive, error) {
	a := &Archive{}
	if !a.FindIndex(place) {
		return nil, errors.New("its index did not arrive whole")
	}
	return a, nil
}

// IsZIM tells whether the archive is a ZIM file.
func (a *Archive) IsZIM() bool {
	_, ok := a.format.(*kiwix)
	return ok
}

// PointsFor gives the points from which some entries are reached, given in the order of reading.
func (a *Archive) PointsFor(entries []Entry) (points []compress.Point, err error) {
	last := -1
	for _, entry := range entries {
		if at := a.index.Summary.pointBefore(entry.Offset); at > last {
			point, err := a.index.Summary.Points[at].load(a.index)
			if err != nil {
				return nil, err
			}
			points = append(points, point)
			last = at
		}
	}
	return points, nil
}

// UsePoints stands in for the index, where only the entries that PointsFor was asked for are read.
func (a *Archive) UsePoints(points []compress.Point) (err error) {
	a.index, err = diskmap.InMemory(func(w *diskmap.Writer) (all summary, err error) {
		for _, point := range points {
			all.addPoint(w, point)
		}
		return all, nil
	})
	return err
}

// Repack has MakeIndex also write a serial archive's content as gzip, and note the points of that copy.
// With the index, any part of the copy can then be read alone.
func (a *Archive) Repack(out io.Writer) {
	if serial, ok := a.format.(watchable); ok {
		a.format = repacking{serial, out}
	}
}

type watchable interface {
	format
	watch(ctx context.Context, found scanHooks) watched
}

type repacking struct {
	watchable
	out io.Writer
}

func (r repacking) scan(ctx context.Context, found scanHooks) error {
	const memberSize = 4 << 20
	if err := r.watchable.scan(ctx, found); err != nil {
		return err
	}
	content, out := r.watch(ctx, found), &writeCounter{Writer: r.out}
	member, err := gzip.NewWriterLevel(out, gzip.BestSpeed)
	for buf, n := make([]byte, memberSize), memberSize; err == nil && n == memberSize; member.Reset(out) {
		found.point(compress.Point{Offset: content.Offset(), Packed: out.size})
		n, _ = io.ReadFull(content, buf) // damage is among the entries already
		_, err = member.Write(buf[:n])
		err = cmp.Or(err, member.Close(), ctx.Err())
	}
	return err
}

type writeCounter struct {
	io.Writer
	size int64
}

func (c *writeCounter) Write(data []byte) (int, error) {
	n, err := c.Writer.Write(data)
	c.size += int64(n)
	return n, err
}
