package diskmap

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/bits"
	"sync"
)

// A table's record is its key's hash, the key's length, the key and the value. Sorted, those of a bucket lie together.
const (
	hashSize  = 4
	keyStart  = hashSize + 4
	mostBits  = 20 // so the directory takes at most 8 MB
	perBucket = 8
)

// Layout is what a file's summary must keep of the table in it.
type Layout struct {
	Bits      int   // of a hash, that choose its bucket
	Directory int64 // the record that says where each bucket starts, and where the last one ends
}

// WriteTable writes the pairs that fill adds, in bounded memory. Of the values of one key it keeps the least, by their bytes.
func WriteTable(ctx context.Context, w *Writer, fill func(add func(key string, value []byte)) error) (Layout, error) {
	var count uint
	var layout Layout
	var directory, previous []byte
	startBuckets := func(upTo int) {
		for len(directory) <= 8*upTo {
			directory = binary.BigEndian.AppendUint64(directory, uint64(w.offset))
		}
	}
	err := Sort(ctx, func(add func([]byte)) error {
		defer func() { layout.Bits = min(bits.Len(count/perBucket), mostBits) }()
		return fill(func(key string, value []byte) {
			count++
			add(append(appendKey(make([]byte, 0, keyStart+len(key)+len(value)), key), value...))
		})
	}, func(record []byte) error {
		if key := record[:keyStart+binary.BigEndian.Uint32(record[hashSize:])]; !bytes.Equal(key, previous) {
			previous = key
			startBuckets(layout.bucket(key))
			w.Add(record)
		}
		return w.Err()
	})
	startBuckets(1 << layout.Bits)
	layout.Directory = w.Add(directory)
	return layout, err
}

func appendKey[Key string | []byte](record []byte, key Key) []byte {
	record = append(append(record, make([]byte, keyStart)...), key...)
	binary.BigEndian.PutUint32(record, crc32.ChecksumIEEE(record[keyStart:]))
	binary.BigEndian.PutUint32(record[hashSize:], uint32(len(key)))
	return record
}

func (l Layout) bucket(key []byte) int { return int(binary.BigEndian.Uint32(key) >> (32 - l.Bits)) }

// Table finds a key's value with one small read. It is safe for concurrent use.
type Table struct {
	data      io.ReaderAt
	layout    Layout
	directory []byte
}

// Table opens the table that WriteTable wrote in the file.
func (f *File[Summary]) Table(layout Layout) (*Table, error) {
	directory, err := f.At(layout.Directory)
	if err != nil || len(directory) != 8*(1<<layout.Bits+1) {
		return nil, ErrDamaged
	}
	return &Table{f.data, layout, directory}, nil
}

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// Get gives a key's value, or nil.
func (t *Table) Get(key string) ([]byte, error) {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	wanted := appendKey((*buffer)[:0], key)
	bounds := t.directory[8*t.layout.bucket(wanted):]
	start, end := binary.BigEndian.Uint64(bounds), binary.BigEndian.Uint64(bounds[8:])
	if start > end || end > uint64(t.layout.Directory) {
		return nil, ErrDamaged
	}
	*buffer = append(wanted, make([]byte, end-start)...)
	bucket := (*buffer)[len(wanted):]
	if _, err := t.data.ReadAt(bucket, int64(start)); err != nil {
		return nil, ErrDamaged
	}
	value, err := search(bucket, wanted)
	return bytes.Clone(value), err
}

// search gives the value of the record that starts as wanted, or nil.
func search(bucket, wanted []byte) ([]byte, error) {
	for len(bucket) > 0 {
		size, width := binary.Uvarint(bucket)
		if width <= 0 || size > uint64(len(bucket)-width) {
			return nil, ErrDamaged
		}
		if value, ok := bytes.CutPrefix(bucket[width:][:size], wanted); ok {
			return value, nil
		}
		bucket = bucket[width+int(size):]
	}
	return nil, nil
}
