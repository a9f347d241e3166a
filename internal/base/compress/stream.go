// Package compress reads a compressed file as a stream and, if it is gzip, also from points inside it.
package compress

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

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

// OpenFile reads a whole file, whatever its compression.
func OpenFile(file io.ReaderAt) *Stream { return Open(file, CodecOf(file), Point{}) }

// NewReader is OpenFile for a pipe or the like. Its errors say that they come from decompression.
func NewReader(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	start, _ := buffered.Peek(magicSize) // a failure shows again in Read
	if codec := Detect(start); codec != None {
		return explained{Open(sequential{buffered}, codec, Point{})}
	}
	return buffered
}

func (s *Stream) start(from Point) {
	s.section = io.NewSectionReader(s.file, 0, math.MaxInt64)
	_, s.err = s.section.Seek(from.Packed, io.SeekStart)
	s.packed.Reset(s.section)
	s.from, s.content = from, nil
	s.offset, s.noted = from.Offset, from.Offset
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

// sequential serves a Stream that is only read, which never goes back.
type sequential struct{ io.Reader }

func (r sequential) ReadAt(buf []byte, _ int64) (n int, err error) {
	for n < len(buf) && err == nil { // io.ReadFull would hide a reader's own ErrUnexpectedEOF
		var more int
		more, err = r.Read(buf[n:])
		n += more
	}
	return n, err
}

// explained says where an error comes from.
type explained struct{ io.Reader }

func (e explained) Read(buf []byte) (int, error) {
	n, err := e.Reader.Read(buf)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("it cannot be unpacked to its end: %w", err)
	}
	return n, err
}
