package diskmap

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"runtime/debug"

	"github.com/blevesearch/mmap-go"
)

// ErrForeign says that a file does not start with the magic that was asked for.
var ErrForeign = errors.New("a file of another kind")

// Mapped is a file of WriteSealed's, read where it lies. A block is checked when it is first needed.
// It is safe for concurrent use.
type Mapped struct {
	Sum uint32 // of the whole file

	file    *os.File
	data    mmap.MMap
	seal    *seal
	start   int64  // of the records
	buckets uint64 // where the directory's entries start
}

// Map opens a sealed table. Besides the system's errors it gives ErrForeign and ErrDamaged.
func Map(path, magic string) (*Mapped, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	m, err := mapFile(file, magic)
	if err != nil {
		_ = file.Close()
	}
	return m, err
}

func mapFile(file *os.File, magic string) (*Mapped, error) {
	start := make([]byte, len(magic))
	if _, err := file.ReadAt(start, 0); err != nil || string(start) != magic {
		return nil, ErrForeign
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	seal, ok := readSeal(file, info.Size())
	if !ok {
		return nil, ErrDamaged
	}
	data, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	buckets := seal.size - 8*(1<<seal.layout.Bits+1)
	return &Mapped{Sum: seal.sum, file: file, data: data, seal: seal, start: int64(len(magic)), buckets: buckets}, nil
}

func (m *Mapped) checked(start, end uint64) ([]byte, bool) {
	if !m.seal.check(start, end) {
		return nil, false
	}
	return m.data[start:end], true
}

// Get gives a copy of a key's value, or nil.
func (m *Mapped) Get(key []byte) (value []byte, err error) {
	// A file that another program cuts short takes the mapped memory with it.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			value, err = nil, ErrDamaged
		}
	}()
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = appendKey((*buffer)[:0], key)
	at := m.buckets + 8*uint64(m.seal.layout.bucket(*buffer))
	bounds, ok := m.checked(at, at+16)
	if !ok {
		return nil, ErrDamaged
	}
	bucket, ok := m.checked(binary.BigEndian.Uint64(bounds), binary.BigEndian.Uint64(bounds[8:]))
	if !ok {
		return nil, ErrDamaged
	}
	value, err = search(bucket, *buffer)
	return bytes.Clone(value), err
}

// Any tells whether some pair matches. It reads the file as a stream, so that little of it stays in memory.
func (m *Mapped) Any(matches func(key, value []byte) bool) (bool, error) {
	pairs := File[struct{}]{data: m.seal, end: m.seal.layout.Directory}
	for record, err := range pairs.recordsFrom(m.start) {
		if err != nil {
			return false, err
		}
		keyEnd := keyStart + binary.BigEndian.Uint32(record[hashSize:])
		if matches(record[keyStart:keyEnd], record[keyEnd:]) {
			return true, nil
		}
	}
	return false, nil
}

// Close ends the mapping. Nothing may call Get beside it or after it.
func (m *Mapped) Close() error { return errors.Join(m.data.Unmap(), m.file.Close()) }
