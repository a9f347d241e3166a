package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"runtime/debug"
	"sync/atomic"

	"github.com/blevesearch/mmap-go"
)

// ErrForeign says that a file does not start with the magic that was asked for.
var ErrForeign = errors.New("a file of another kind")

// checkedAtOnce is the size up to which a whole file can be checked in a few milliseconds.
const checkedAtOnce = 64 << 20

// Mapped is a file of WriteSealed's, read where it lies. A block is checked when it is first needed.
// It is safe for concurrent use.
type Mapped struct {
	Sum uint32 // of the whole file

	data       mmap.MMap
	body, sums []byte
	sound      []atomic.Bool // by block
	layout     Layout
	buckets    uint64 // where the directory's entries start
}

// Map opens a sealed table. Besides the system's errors it gives ErrForeign and ErrDamaged.
func Map(path, magic string) (*Mapped, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, len(magic))
	if _, err := file.ReadAt(start, 0); err != nil || string(start) != magic {
		return nil, ErrForeign
	}
	m := &Mapped{}
	if m.data, err = mmap.Map(file, mmap.RDONLY, 0); err != nil {
		return nil, err
	}
	if !m.readTrailer() {
		_ = m.Close()
		return nil, ErrDamaged
	}
	return m, nil
}

func (m *Mapped) readTrailer() bool {
	end := len(m.data) - trailerSize
	if end < 0 {
		return false
	}
	trailer := m.data[end:]
	size, directory := binary.BigEndian.Uint64(trailer), binary.BigEndian.Uint64(trailer[8:])
	m.layout, m.Sum = Layout{Bits: int(trailer[16]), Directory: int64(directory)}, binary.BigEndian.Uint32(trailer[17:])
	blocks := (size + blockSize - 1) / blockSize
	if size > uint64(end) || size+blocks*sumSize != uint64(end) || m.layout.Bits > mostBits ||
		crc32.ChecksumIEEE(m.data[size:len(m.data)-sumSize]) != m.Sum {
		return false
	}
	m.body, m.sums, m.sound = m.data[:size], m.data[size:end], make([]atomic.Bool, blocks)
	m.buckets = size - 8*(1<<m.layout.Bits+1)
	if size > checkedAtOnce {
		return true
	}
	_, ok := m.checked(0, size)
	return ok
}

func (m *Mapped) checked(start, end uint64) ([]byte, bool) {
	if start > end || end > uint64(len(m.body)) {
		return nil, false
	}
	for block := start / blockSize; block*blockSize < end; block++ {
		if m.sound[block].Load() {
			continue
		}
		data := m.body[block*blockSize:]
		if crc32.ChecksumIEEE(data[:min(len(data), blockSize)]) != binary.BigEndian.Uint32(m.sums[block*sumSize:]) {
			return nil, false
		}
		m.sound[block].Store(true)
	}
	return m.body[start:end], true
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
	at := m.buckets + 8*uint64(m.layout.bucket(*buffer))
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

// Close ends the mapping. Nothing may call Get beside it or after it.
func (m *Mapped) Close() error { return m.data.Unmap() }
