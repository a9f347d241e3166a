package store

import (
	"bufio"
	"context"
	"encoding/binary"
	"hash/crc32"
	"io"
)

// A sealed table is its magic, a table's records, a checksum for each block of all that, and a trailer:
// the size of what is checked, the table's directory and bits, and a checksum of the checksums and the trailer.
const (
	blockSize   = 16 << 10
	sumSize     = 4
	trailerSize = 8 + 8 + 1 + sumSize
)

// WriteSealed writes the pairs that fill adds as a file for Map. It starts with magic.
func WriteSealed(ctx context.Context, out io.Writer, magic string, fill func(add func(key string, value []byte)) error) error {
	summed := &summer{out: out}
	w := &Writer{out: bufio.NewWriterSize(summed, blockSize)}
	w.write([]byte(magic))
	layout, err := WriteTable(ctx, w, fill)
	if err != nil {
		return err
	}
	if err := w.out.Flush(); err != nil {
		return err
	}
	if summed.filled > 0 {
		summed.endBlock()
	}
	end := binary.BigEndian.AppendUint64(summed.sums, uint64(w.offset))
	end = append(binary.BigEndian.AppendUint64(end, uint64(layout.Directory)), byte(layout.Bits))
	_, err = out.Write(binary.BigEndian.AppendUint32(end, crc32.ChecksumIEEE(end)))
	return err
}

// summer keeps the checksum of each block that passes through it.
type summer struct {
	out    io.Writer
	sums   []byte
	sum    uint32
	filled int
}

func (s *summer) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		n := min(len(rest), blockSize-s.filled)
		s.sum, s.filled, rest = crc32.Update(s.sum, crc32.IEEETable, rest[:n]), s.filled+n, rest[n:]
		if s.filled == blockSize {
			s.endBlock()
		}
	}
	return s.out.Write(data)
}

func (s *summer) endBlock() {
	s.sums, s.sum, s.filled = binary.BigEndian.AppendUint32(s.sums, s.sum), 0, 0
}
