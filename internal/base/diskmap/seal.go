package diskmap

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"sync/atomic"
)

// A sealed file is a body, a checksum for each block of it, and a trailer: the body's size, the directory and bits of
// its table, and a checksum of the checksums and the trailer.
const (
	blockSize   = 16 << 10
	sumSize     = 4
	trailerSize = 8 + 8 + 1 + sumSize

	// checkedAtOnce is the size up to which a whole body can be checked in a few milliseconds.
	checkedAtOnce = 64 << 20
)

// WriteSealed writes the pairs that fill adds as a file for Map. It starts with magic.
func WriteSealed(ctx context.Context, out io.Writer, magic string, fill func(add func(key string, value []byte)) error) error {
	sealed := &sealer{out: out}
	w := &Writer{out: bufio.NewWriterSize(sealed, blockSize)}
	w.write([]byte(magic))
	layout, err := WriteTable(ctx, w, fill)
	if err != nil {
		return err
	}
	if err := w.out.Flush(); err != nil {
		return err
	}
	return sealed.finish(layout)
}

// sealer keeps the checksum of each block that passes through it.
type sealer struct {
	out    io.Writer
	size   uint64
	sums   []byte
	sum    uint32
	filled int
}

func (s *sealer) Write(data []byte) (int, error) {
	s.size += uint64(len(data))
	for rest := data; len(rest) > 0; {
		n := min(len(rest), blockSize-s.filled)
		s.sum = crc32.Update(s.sum, crc32.IEEETable, rest[:n])
		s.filled += n
		rest = rest[n:]
		if s.filled == blockSize {
			s.endBlock()
		}
	}
	return s.out.Write(data)
}

func (s *sealer) endBlock() {
	s.sums = binary.BigEndian.AppendUint32(s.sums, s.sum)
	s.sum, s.filled = 0, 0
}

// finish writes all that follows the body.
func (s *sealer) finish(layout Layout) error {
	if s.filled > 0 {
		s.endBlock()
	}
	end := binary.BigEndian.AppendUint64(s.sums, s.size)
	end = append(binary.BigEndian.AppendUint64(end, uint64(layout.Directory)), byte(layout.Bits))
	_, err := s.out.Write(binary.BigEndian.AppendUint32(end, crc32.ChecksumIEEE(end)))
	return err
}

// seal checks the blocks of a sealed file, each when it is first needed. It is safe for concurrent use.
type seal struct {
	file   io.ReaderAt
	size   uint64 // of the body
	layout Layout
	sum    uint32 // stands for the whole file
	sums   []byte
	sound  []atomic.Bool // by block
}

// readSeal also checks the whole body, if that is small.
func readSeal(file io.ReaderAt, length int64) (*seal, bool) {
	var trailer [trailerSize]byte
	if _, err := file.ReadAt(trailer[:], length-trailerSize); err != nil {
		return nil, false
	}
	s := &seal{
		file:   file,
		size:   binary.BigEndian.Uint64(trailer[:]),
		layout: Layout{Directory: int64(binary.BigEndian.Uint64(trailer[8:])), Bits: int(trailer[16])},
		sum:    binary.BigEndian.Uint32(trailer[17:]),
	}
	blocks := (s.size + blockSize - 1) / blockSize
	if s.size > uint64(length) || s.size+blocks*sumSize+trailerSize != uint64(length) || s.layout.Bits > mostBits {
		return nil, false
	}
	s.sums = make([]byte, blocks*sumSize+trailerSize-sumSize)
	if _, err := file.ReadAt(s.sums, int64(s.size)); err != nil || crc32.ChecksumIEEE(s.sums) != s.sum {
		return nil, false
	}
	s.sound = make([]atomic.Bool, blocks)
	return s, s.size > checkedAtOnce || s.check(0, s.size)
}

// ReadAt gives only such bytes of the body as match their checksums.
func (s *seal) ReadAt(buf []byte, offset int64) (int, error) {
	if !s.check(uint64(offset), uint64(offset)+uint64(len(buf))) {
		return 0, ErrDamaged
	}
	n, err := s.file.ReadAt(buf, offset)
	if errors.Is(err, io.EOF) { // which would pass for the end of the records
		err = ErrDamaged
	}
	return n, err
}

// check tells whether a part of the body is as it was written.
func (s *seal) check(start, end uint64) bool {
	if start > end || end > s.size {
		return false
	}
	for block := start / blockSize; block*blockSize < end; block++ {
		if !s.sound[block].Load() && !s.checkBlock(block) {
			return false
		}
	}
	return true
}

func (s *seal) checkBlock(block uint64) bool {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = append((*buffer)[:0], make([]byte, min(blockSize, s.size-block*blockSize))...)
	_, err := s.file.ReadAt(*buffer, int64(block*blockSize))
	sound := err == nil && crc32.ChecksumIEEE(*buffer) == binary.BigEndian.Uint32(s.sums[block*sumSize:])
	s.sound[block].Store(sound)
	return sound
}
