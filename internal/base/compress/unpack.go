// Package compress reads a compressed file as a stream and, if it is gzip, also from points inside it.
package compress

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// Codec is a kind of compression.
type Codec uint8

// The codecs.
const (
	None Codec = iota
	Gzip
	Zstd
	Bzip2
	XZ
)

const gzipMagic = "\x1f\x8b\x08"

// Detect tells a file's compression by its first bytes.
func Detect(start []byte) Codec {
	for codec, magic := range [...]string{Gzip: gzipMagic, Zstd: "\x28\xb5\x2f\xfd", Bzip2: "BZh", XZ: "\xfd7zXZ\x00"} {
		if magic != "" && bytes.HasPrefix(start, []byte(magic)) {
			return Codec(codec)
		}
	}
	if len(start) > 4 && start[0]>>4 == 5 && string(start[1:4]) == "\x2a\x4d\x18" { // a skippable frame, as pzstd starts with
		return Zstd
	}
	return None
}

// CodecOf is Detect for a file. A failure to read it shows again in its stream.
func CodecOf(file io.ReaderAt) Codec {
	start := make([]byte, 8)
	n, _ := file.ReadAt(start, 0)
	return Detect(start[:n])
}

// Point is a place at which unpacking can start. The zero Point is the start of the file.
type Point struct {
	Offset int64  // in the unpacked stream
	Packed int64  // in the file
	Bit    uint8  // of that byte
	Window []byte // what comes before, if the point is inside a gzip member
}

// Stream is a file's content. It holds nothing that needs closing.
type Stream struct {
	// OnPoint, if set before the first Read, hears of a point every few megabytes. It must not keep the window.
	OnPoint func(Point)

	file    io.ReaderAt
	codec   Codec
	section *io.SectionReader
	packed  *bufio.Reader
	content io.Reader // nil until the first Read
	from    Point
	offset  int64
	noted   int64 // the offset of the last point
	member  int64 // where in the file the current gzip member starts
	err     error
}

// Open starts at a point that an earlier Stream of the file has given.
func Open(file io.ReaderAt, codec Codec, from Point) *Stream {
	s := &Stream{file: file, codec: codec, packed: bufio.NewReaderSize(nil, 64<<10)}
	s.start(from)
	return s
}

func (s *Stream) start(from Point) {
	s.section = io.NewSectionReader(s.file, 0, math.MaxInt64)
	_, s.err = s.section.Seek(from.Packed, io.SeekStart)
	s.packed.Reset(s.section)
	s.from, s.offset, s.noted, s.content = from, from.Offset, from.Offset, nil
}

// Read keeps giving its first error.
func (s *Stream) Read(buf []byte) (n int, err error) {
	if s.err == nil && s.content == nil {
		s.content, s.err = s.decoder()
	}
	if s.err == nil {
		n, s.err = s.content.Read(buf)
		s.offset += int64(n)
		if errors.Is(s.err, zstd.ErrWindowSizeExceeded) || errors.Is(s.err, zstd.ErrDecoderSizeExceeded) {
			s.err = ErrWindow
		}
	}
	return n, s.err
}

func (s *Stream) decoder() (io.Reader, error) {
	switch s.codec {
	case Gzip:
		return newMembers(s), nil
	case Zstd: // with a concurrency of 1 it starts no goroutine
		return zstd.NewReader(s.packed,
			zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false), zstd.WithDecoderMaxWindow(maxWindow))
	case Bzip2:
		return bzip2.NewReader(s.packed), nil
	case XZ:
		const blockHeaderSize = 32
		start, _ := s.packed.Peek(xzHeaderSize + blockHeaderSize) // a failure shows again in the decoder
		if xzWindow(start) > maxWindow {
			return nil, ErrWindow
		}
		return xz.NewReader(s.packed)
	}
	return s.packed, nil
}

// Offset is how far the content has been read.
func (s *Stream) Offset() int64 { return s.offset }

// Packed is how far the file has been read.
func (s *Stream) Packed() int64 {
	at, _ := s.section.Seek(0, io.SeekCurrent) // which cannot fail
	return at - int64(s.packed.Buffered())
}

// Damage is the error that ended the stream, unless that was its proper end.
func (s *Stream) Damage() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}
