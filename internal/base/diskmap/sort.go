package diskmap

import (
	"bufio"
	"bytes"
	"cmp"
	"container/heap"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

const (
	runSize        = 6 << 20 // what is sorted in memory at once. It counts bytes, since records differ much in size.
	recordOverhead = 32      // a slice's header, and what the allocator rounds up
	runBufferSize  = 16 << 10
)

// Sort hands use the records that fill adds, in the order of their bytes. It holds only a few megabytes of them in
// memory, and the rest in a temporary file. A record belongs to Sort once added. Fill has ended before use begins.
func Sort(ctx context.Context, fill func(add func(record []byte)) error, use func(record []byte) error) error {
	var spilled runFile
	defer spilled.drop()
	var spilling errgroup.Group
	spilling.SetLimit(1) // one run is sorted and written while the next fills
	var run [][]byte
	size := 0
	err := fill(func(record []byte) {
		run = append(run, record)
		size += cap(record) + recordOverhead
		if size >= runSize {
			full := run
			spilling.Go(func() error { return spilled.add(full) })
			run, size = nil, 0
		}
	})
	if err := cmp.Or(err, spilling.Wait(), ctx.Err()); err != nil {
		return err
	}
	useUnlessCancelled := func(record []byte) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return use(record)
	}
	if spilled.file != nil {
		if err := spilled.add(run); err != nil {
			return err
		}
		return spilled.merge(useUnlessCancelled)
	}
	slices.SortFunc(run, bytes.Compare)
	for _, record := range run {
		if err := useUnlessCancelled(record); err != nil {
			return err
		}
	}
	return nil
}

// runFile is a temporary file of sorted runs.
type runFile struct {
	file   *os.File // nil until the first run
	writer *Writer
	runs   []*io.SectionReader
}

func (f *runFile) add(run [][]byte) (err error) {
	if len(run) == 0 {
		return nil
	}
	if f.file == nil {
		f.file, err = atomicfile.Scratch()
		if err != nil {
			return err
		}
		f.writer = &Writer{out: bufio.NewWriterSize(atomicfile.ScratchWriter(f.file), 4*runBufferSize)}
	}
	slices.SortFunc(run, bytes.Compare)
	start := f.writer.offset
	for _, record := range run {
		f.writer.Add(record)
	}
	f.runs = append(f.runs, io.NewSectionReader(f.file, start, f.writer.offset-start))
	return f.writer.out.Flush()
}

func (f *runFile) drop() {
	if f.file != nil {
		dropScratch(f.file)
	}
}

func (f *runFile) merge(use func(record []byte) error) error {
	var readers runHeap
	for _, run := range f.runs {
		reader := &runReader{in: bufio.NewReaderSize(run, runBufferSize)}
		if err := reader.next(); err != nil {
			return err
		}
		heap.Push(&readers, reader)
	}
	for len(readers) > 0 {
		if err := use(readers[0].record); err != nil {
			return err
		}
		switch err := readers[0].next(); {
		case err == nil:
			heap.Fix(&readers, 0)
		case errors.Is(err, io.EOF):
			heap.Pop(&readers)
		default:
			return err
		}
	}
	return nil
}

// runReader stands at one record of a run.
type runReader struct {
	in     *bufio.Reader
	record []byte
}

func (r *runReader) next() error {
	size, err := binary.ReadUvarint(r.in)
	if err != nil {
		return err
	}
	r.record = make([]byte, size) // its user may keep it
	_, err = io.ReadFull(r.in, r.record)
	return err
}

// runHeap has the reader with the least record first.
type runHeap []*runReader

func (h runHeap) Len() int           { return len(h) }
func (h runHeap) Less(i, j int) bool { return bytes.Compare(h[i].record, h[j].record) < 0 }
func (h runHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *runHeap) Push(reader any)   { *h = append(*h, reader.(*runReader)) }

func (h *runHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
