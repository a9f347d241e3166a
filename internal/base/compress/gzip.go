package compress

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
)

// pointSpacing weighs the time to reach a page, under a tenth of a second, against the size of the points' windows.
const pointSpacing = 16 << 20

// members reads gzip members one after another. It stands in for gzip.Reader, which cannot start inside one.
type members struct {
	*Stream
	header   gzip.Reader
	inflater io.Reader // nil between members
	sum      uint32
	whole    bool // the member is read from its start, so its sum can be checked
}

func newMembers(s *Stream) *members {
	m := &members{Stream: s}
	if from := s.from; len(from.Window) > 0 {
		m.inflater = flate.NewReaderOpts(s.packed, flate.WithResumeFrom(flate.InflateCheckpoint{
			UncompressedOffset: from.Offset, CompressedOffset: from.Packed, BitOffset: from.Bit, Window: from.Window,
		}))
	}
	return m
}

func (m *members) Read(buf []byte) (n int, err error) {
	for n == 0 && err == nil && len(buf) > 0 {
		if m.inflater == nil {
			if err := m.begin(); err != nil {
				return 0, err
			}
		}
		n, err = m.inflater.Read(buf)
		m.sum = crc32.Update(m.sum, crc32.IEEETable, buf[:n])
		if errors.Is(err, io.EOF) {
			err = m.end()
		}
	}
	return n, err
}

func (m *members) begin() error {
	for next, _ := m.packed.Peek(1); len(next) > 0 && next[0] == 0; next, _ = m.packed.Peek(1) {
		_, _ = m.packed.Discard(1) // tar pads a compressed stream with zeros
	}
	m.member = m.Packed()
	if err := m.header.Reset(m.packed); err != nil {
		return err
	}
	m.note(Point{Offset: m.offset, Packed: m.member})
	var options []flate.ReaderOpt
	if offset, packed := m.offset, m.Packed(); m.OnPoint != nil {
		options = append(options, flate.WithEobCallback(func(at flate.InflateCheckpoint) {
			if !at.Final && len(at.Window) > 0 {
				m.note(Point{offset + at.UncompressedOffset, packed + at.CompressedOffset, at.BitOffset, at.Window})
			}
		}))
	}
	m.inflater = flate.NewReaderOpts(m.packed, options...)
	m.sum, m.whole = 0, true
	return nil
}

func (m *members) note(point Point) {
	if m.OnPoint != nil && point.Offset-m.noted >= pointSpacing {
		m.noted = point.Offset
		m.OnPoint(point)
	}
}

func (m *members) end() error {
	var trailer [8]byte
	if _, err := io.ReadFull(m.packed, trailer[:]); err != nil {
		return io.ErrUnexpectedEOF
	}
	m.inflater = nil
	if m.whole && binary.LittleEndian.Uint32(trailer[:]) != m.sum {
		return gzip.ErrChecksum
	}
	return nil
}

// Recover goes on after damage, at the next gzip member whose content has a prefix. It tells whether there is one.
func (s *Stream) Recover(prefix string) bool {
	if s.codec != Gzip {
		return false
	}
	block, start := make([]byte, 64<<10), make([]byte, len(prefix))
	for at := s.member + 1; ; at++ {
		n, _ := s.file.ReadAt(block, at) // a failure ends the search, as the end of the file does
		i := bytes.Index(block[:n], []byte(gzipMagic))
		if i < 0 && n < len(block) {
			return false
		} else if i < 0 {
			at += int64(n - len(gzipMagic))
			continue
		}
		at += int64(i)
		point := Point{Offset: s.offset, Packed: at}
		if _, err := io.ReadFull(Open(s.file, Gzip, point), start); err == nil && string(start) == prefix {
			s.start(point)
			if s.OnPoint != nil {
				s.OnPoint(point)
			}
			return true
		}
	}
}
