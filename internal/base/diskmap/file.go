// Package diskmap keeps more records than memory holds: in files, sorted, and found by key.
package diskmap

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"os"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// ErrDamaged says that a file is not as its Writer left it.
var ErrDamaged = errors.New("an index in the cache was damaged; run the command again, which makes a new one")

// File is a sequence of records that no longer changes, with a summary of them. It is safe for concurrent use.
// Its layout is the records, each after its length; the footer as JSON; and the footer's offset.
type File[Summary any] struct {
	Summary Summary

	data io.ReaderAt
	end  int64 // of the records
}

type footer[Summary any] struct {
	Stamp   string
	Summary Summary
}

// Writer takes a new file's records. A failure to write shows when the file is finished, and in Err.
type Writer struct {
	out    *bufio.Writer
	offset int64
	err    error
}

// Add appends a record, and gives its offset.
func (w *Writer) Add(record []byte) int64 {
	offset := w.offset
	w.write(binary.AppendUvarint(w.out.AvailableBuffer(), uint64(len(record))))
	w.write(record)
	return offset
}

// Err is the first failure to write.
func (w *Writer) Err() error { return w.err }

func (w *Writer) write(data []byte) {
	_, w.err = w.out.Write(data) // a bufio.Writer keeps its first error
	w.offset += int64(len(data))
}

// Filler writes a file's records and gives their summary.
type Filler[Summary any] func(*Writer) (Summary, error)

func (fill Filler[Summary]) write(out io.Writer, stamp string) (*File[Summary], error) {
	w := &Writer{out: bufio.NewWriter(out)}
	summary, err := fill(w)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(footer[Summary]{stamp, summary})
	if err != nil {
		return nil, err
	}
	file := &File[Summary]{Summary: summary, end: w.offset}
	w.write(binary.BigEndian.AppendUint64(text, uint64(w.offset)))
	return file, w.out.Flush()
}

// InMemory makes a file that touches no disk.
func InMemory[Summary any](fill Filler[Summary]) (*File[Summary], error) {
	var data bytes.Buffer
	file, err := fill.write(&data, "")
	if err != nil {
		return nil, err
	}
	file.data = bytes.NewReader(data.Bytes())
	return file, nil
}

func readFooter[Summary any](data io.ReaderAt, length int64, stamp string) (*File[Summary], bool) {
	var last [8]byte
	size := length - int64(len(last))
	if _, err := data.ReadAt(last[:], size); err != nil {
		return nil, false
	}
	end := int64(binary.BigEndian.Uint64(last[:]))
	var found footer[Summary]
	if end < 0 || end > size {
		return nil, false
	}
	err := json.NewDecoder(io.NewSectionReader(data, end, size-end)).Decode(&found)
	return &File[Summary]{Summary: found.Summary, data: data, end: end}, err == nil && found.Stamp == stamp
}

// Records yields the records in their order. Each is valid until the next.
func (f *File[Summary]) Records() iter.Seq2[[]byte, error] { return f.recordsFrom(0) }

// At is the record at an offset that Writer.Add gave.
func (f *File[Summary]) At(offset int64) ([]byte, error) {
	for record, err := range f.recordsFrom(offset) {
		return record, err
	}
	return nil, ErrDamaged
}

func (f *File[Summary]) recordsFrom(offset int64) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		in := bufio.NewReader(io.NewSectionReader(f.data, offset, f.end-offset))
		var record bytes.Buffer
		for {
			size, err := binary.ReadUvarint(in)
			if errors.Is(err, io.EOF) {
				return
			}
			record.Reset()
			if err == nil {
				_, err = io.CopyN(&record, in, int64(size))
			}
			if err != nil {
				yield(nil, ErrDamaged)
				return
			}
			if !yield(record.Bytes(), nil) {
				return
			}
		}
	}
}

// Temporary makes a file that lasts until drop is called.
func Temporary[Summary any](fill Filler[Summary]) (file *File[Summary], drop func(), err error) {
	data, err := atomicfile.Scratch()
	if err != nil {
		return nil, nil, err
	}
	drop = func() { dropScratch(data) }
	if file, err = fill.write(atomicfile.ScratchWriter(data), ""); err != nil {
		drop()
		return nil, nil, err
	}
	file.data = data
	return file, drop, nil
}

func dropScratch(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name()) // only Windows still has it
}
