package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/textproto"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/wikitab/wikitab/internal/web"
)

const warcMagic = "WARC/"

var errRecord = errors.New("a record is not as long as it says, or its header is broken")

// warc is a crawl. A page's record is the HTTP response that brought it.
type warc struct{ packed }

// warcScanner is a first pass over a crawl.
type warcScanner struct {
	content     watched
	in          *bufio.Reader
	block, html []byte
	lost        bool // it is looking for the next record, after damage that has been reported
}

func (w warc) scan(ctx context.Context, found findings) error {
	s := warcScanner{content: w.watch(ctx, found)}
	s.in = bufio.NewReaderSize(s.content, 64<<10)
	for {
		start := s.offset()
		entries, err := s.record()
		last := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		if err != nil && s.in.Buffered() == 0 && s.content.Damage() != nil {
			err = s.content.Damage()
			if last = !s.content.Recover(warcMagic); !last {
				err = errors.New("a compressed record is broken")
				s.in.Reset(s.content)
			}
		}
		if err != nil && !errors.Is(err, io.EOF) && (last || !s.lost) {
			entries = append(entries, breakAt(start, err))
		}
		s.lost = err != nil
		for _, entry := range entries {
			if err := found.entry(entry); err != nil {
				return err
			}
		}
		if last || ctx.Err() != nil {
			return ctx.Err()
		}
	}
}

func (s *warcScanner) offset() int64 { return s.content.Offset() - int64(s.in.Buffered()) }

// record reads the next record. It gives io.EOF only if there is none.
func (s *warcScanner) record() ([]Entry, error) {
	if err := s.skipBlank(); err != nil {
		return nil, err
	}
	if line, err := s.in.ReadSlice('\n'); !bytes.HasPrefix(line, []byte(warcMagic)) || err != nil {
		return nil, inside(err)
	}
	header, err := textproto.NewReader(s.in).ReadMIMEHeader()
	size, sizeErr := strconv.ParseUint(header.Get("Content-Length"), 10, 62)
	if err != nil || sizeErr != nil {
		_, err = s.in.Peek(1)
		return nil, inside(err)
	}
	place := Entry{Offset: s.offset(), Size: int64(size)}
	if date, err := time.Parse(time.RFC3339, header.Get("Warc-Date")); err == nil {
		place.Captured = date.Unix()
	}
	block := &io.LimitedReader{R: s.in, N: place.Size}
	var entries []Entry
	if header.Get("Warc-Type") == "response" {
		if s.block, err = web.ReadAll(io.LimitReader(block, maxLine), s.block, min(place.Size, maxLine), maxLine); err != nil {
			return nil, err
		}
		c := capture{address: strings.Trim(header.Get("Warc-Target-Uri"), "<>"), place: place, cutBy: header.Get("Warc-Truncated")}
		entries = c.entries(s.block, &s.html)
	}
	if _, err := io.Copy(io.Discard, block); err != nil || block.N > 0 {
		return nil, cmp.Or(err, io.ErrUnexpectedEOF)
	}
	// Only what follows a record shows that its length, and its gzip member's checksum, were right.
	if err := s.skipBlank(); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return entries, err
	} else if errors.Is(err, gzip.ErrChecksum) {
		return nil, err
	} else if err != nil {
		return entries, err
	}
	if next, _ := s.in.Peek(len(warcMagic)); !strings.HasPrefix(warcMagic, string(next)) {
		return nil, errRecord
	}
	return entries, nil
}

// inside is the error for a record that is not whole, given that of the last read.
func inside(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return errRecord
}

func (s *warcScanner) skipBlank() error {
	for {
		c, err := s.in.ReadByte()
		if err != nil {
			return err
		}
		if c > ' ' {
			return s.in.UnreadByte()
		}
	}
}

func (warc) html(_ Entry, record, buf []byte) ([]byte, error) {
	reply, err := parseResponse(record)
	if err != nil {
		return nil, err
	}
	return reply.html(buf)
}
