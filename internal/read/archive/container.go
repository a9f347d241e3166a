package archive

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/wikitab/wikitab/internal/base/compress"
)

// container is a file, compressed or not, whose records are stretches of its content.
type container struct {
	file  io.ReaderAt
	size  int64
	codec compress.Codec
}

// watched is the content during a first pass: it reports its progress, and ends when cancelled.
type watched struct {
	*compress.Stream
	ctx    context.Context
	report func()
}

func (p container) watch(ctx context.Context, found scanHooks) watched {
	stream := compress.Open(p.file, p.codec, compress.Point{})
	stream.OnPoint = found.point
	return watched{stream, ctx, func() { found.progress(float64(stream.Packed()) / float64(p.size)) }}
}

func (w watched) Read(buf []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	defer w.report()
	return w.Stream.Read(buf)
}

// breakAt is the entry for the place at which an archive can be read no further.
func breakAt(offset int64, cause error) Entry {
	detail := fmt.Sprintf("the archive is damaged (%v), so pages are missing or unsound; download it again", cause)
	if errors.Is(cause, io.ErrUnexpectedEOF) {
		detail = "the archive is truncated, so only the pages before the cut are read; download it again"
	} else if errors.Is(cause, errLongHeader) || errors.Is(cause, compress.ErrWindow) {
		detail = cause.Error()
	}
	return Entry{Kind: Damaged, Offset: offset, Detail: detail}
}

func (p container) pass(index *index) Fetcher {
	c := cursor{container: p, index: index}
	return func(ctx context.Context, entry Entry, buf []byte) ([]byte, error) {
		record := slices.Grow(buf[:0], int(entry.Size))[:entry.Size]
		var content io.Reader = io.NewSectionReader(p.file, entry.Offset, entry.Size)
		if p.codec != compress.None {
			if err := c.seek(ctx, entry.Offset); err != nil {
				return nil, err
			}
			content = c.stream
		}
		if _, err := io.ReadFull(content, record); err != nil {
			return nil, changed(err)
		}
		if crc32.ChecksumIEEE(record) != entry.Sum {
			return nil, changed(errors.New("a record has another checksum"))
		}
		return record, nil
	}
}

func changed(cause error) error {
	const wayOut = "`wikitab cache clear` has it indexed again"
	return fmt.Errorf("the archive no longer reads as it did (%s); %s", cause.Error(), wayOut)
}

// cursor is a place in compressed content.
type cursor struct {
	container
	index  *index
	stream *compress.Stream
}

// seek reads on to an offset, or starts again at the last point before it.
func (c *cursor) seek(ctx context.Context, offset int64) error {
	points, last := c.index.Summary.Points, c.index.Summary.pointBefore(offset)
	if c.stream == nil || c.stream.Offset() > offset || last >= 0 && points[last].Offset >= c.stream.Offset() {
		var from compress.Point
		if last >= 0 {
			var err error
			if from, err = points[last].load(c.index); err != nil {
				return err
			}
		}
		c.stream = compress.Open(c.file, c.codec, from)
	}
	for c.stream.Offset() < offset && ctx.Err() == nil {
		if _, err := io.CopyN(io.Discard, c.stream, min(offset-c.stream.Offset(), 1<<20)); err != nil {
			return changed(err)
		}
	}
	return ctx.Err()
}
