package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"net/textproto"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

const warcMagic = "WARC/"

// maxHeader limits the header of a record, and that of its HTTP response.
const maxHeader = 1 << 20

var (
	errRecord     = errors.New("a record is not as long as it says, or its header is broken")
	errLongHeader = fmt.Errorf("a record's header is larger than the limit of %d MB", maxHeader>>20)
)

// warc is a crawl. A page's record is the HTTP response that brought it.
type warc struct{ container }

// warcRecord is a record that is whole or, if its place is of the kind Damaged, a stretch that cannot be read.
type warcRecord struct {
	header textproto.MIMEHeader
	place  Entry
	block  []byte // at most maxLine of it; valid until the next record
}

func (r *warcRecord) kind() string    { return strings.ToLower(r.header.Get("Warc-Type")) }
func (r *warcRecord) address() string { return strings.Trim(r.header.Get("Warc-Target-Uri"), "<>") }

// warcScanner is a pass over a crawl.
type warcScanner struct {
	content watched
	in      *bufio.Reader
	block   []byte
	gap     []byte // the blank after block, unless it is longer than longestGap
	again   []byte // is read before the rest of content
	reread  int64  // what going back has cost so far
	lost    bool   // it is looking for the next record, after damage that has been reported
}

func (w warc) scan(ctx context.Context, found scanHooks) error {
	var html []byte
	for record := range w.records(ctx, found) {
		var entries []Entry
		if record.place.Kind == Damaged {
			entries = []Entry{record.place}
		} else if record.kind() == "response" {
			entries = capture{record.address(), record.place, record.header.Get("Warc-Truncated")}.entries(record.block, &html)
		}
		for _, entry := range entries {
			if err := found.entry(entry); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// records goes on after damage where it can. It ends early if ctx does.
func (w warc) records(ctx context.Context, found scanHooks) iter.Seq[*warcRecord] {
	return func(yield func(*warcRecord) bool) {
		s := warcScanner{content: w.watch(ctx, found)}
		s.in = bufio.NewReaderSize(&s, 64<<10)
		for last := false; !last && ctx.Err() == nil; {
			start := s.offset()
			record, err := s.record()
			last = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
			if err != nil && s.in.Buffered() == 0 && s.content.Damage() != nil {
				err = s.content.Damage()
				last = !s.content.Recover(warcMagic)
				if !last {
					err = errors.New("a compressed record is broken")
					s.in.Reset(&s)
				}
			}
			if record != nil && !yield(record) {
				return
			}
			if err != nil && !errors.Is(err, io.EOF) && (last || !s.lost) && !yield(&warcRecord{place: breakAt(start, err)}) {
				return
			}
			s.lost = err != nil
		}
	}
}

func (s *warcScanner) offset() int64 { return s.content.Offset() - int64(s.in.Buffered()+len(s.again)) }

func (s *warcScanner) Read(buf []byte) (int, error) {
	if len(s.again) == 0 {
		return s.content.Read(buf)
	}
	n := copy(buf, s.again)
	s.again = s.again[n:]
	return n, nil
}

const longestGap = 4096

var recordStart = regexp.MustCompile(warcMagic + `\d\.\d+\r?\n`)

// giveBack goes back to the first record that the last one has swallowed, by being shorter than it says.
func (s *warcScanner) giveBack() bool {
	start := recordStart.FindIndex(s.block)
	if start == nil || len(s.block) == maxLine || len(s.gap) == longestGap || s.content.Damage() != nil {
		return false
	}
	// If record after record claims all that follows, going back each time takes quadratic time. Short ways cost nothing.
	const mostRereadings = 16
	if way := len(s.block) + len(s.again); way > 2*s.in.Size() {
		s.reread += int64(way)
		if s.reread > mostRereadings*s.content.Offset() {
			return false
		}
	}
	unread, _ := s.in.Peek(s.in.Buffered())
	s.again = slices.Concat(s.block[start[0]:], s.gap, unread, s.again)
	s.in.Reset(s)
	return true
}

// record reads the next record. It gives io.EOF only if there is none.
func (s *warcScanner) record() (*warcRecord, error) {
	if err := s.skipBlank(); err != nil {
		return nil, err
	}
	if line, err := s.in.ReadSlice('\n'); !bytes.HasPrefix(line, []byte(warcMagic)) || err != nil {
		return nil, inside(err)
	}
	header, err := s.header()
	if errors.Is(err, errLongHeader) {
		return nil, err
	}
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
	if s.block, err = buffer.ReadAll(io.LimitReader(block, maxLine), s.block, min(place.Size, maxLine), maxLine); err != nil {
		return nil, err
	}
	place.Sum = crc32.ChecksumIEEE(s.block)
	record := &warcRecord{header, place, s.block}
	if _, err := io.Copy(io.Discard, block); err != nil || block.N > 0 {
		s.gap = s.gap[:0]
		if err == nil && s.giveBack() {
			return nil, errRecord
		}
		return nil, cmp.Or(err, io.ErrUnexpectedEOF)
	}
	// Only what follows a record shows that its length, and its gzip member's checksum, were right.
	if err := s.skipBlank(); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return record, err
	} else if errors.Is(err, gzip.ErrChecksum) {
		return nil, err
	} else if err != nil {
		return record, err
	}
	if next, _ := s.in.Peek(len(warcMagic)); !strings.HasPrefix(warcMagic, string(next)) {
		if !s.giveBack() && string(s.gap) == "\r\n\r\n" { // it ends as it should, so the damage is in the next
			return record, nil
		}
		return nil, errRecord
	}
	return record, nil
}

// header reads up to the empty line first, since textproto has no limit.
func (s *warcScanner) header() (textproto.MIMEHeader, error) {
	var text []byte
	for !bytes.HasSuffix(text, []byte("\n\r\n")) && !bytes.HasSuffix(text, []byte("\n\n")) {
		line, err := s.in.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, err
		}
		text = append(text, line...)
		if len(text) > maxHeader {
			return nil, errLongHeader
		}
	}
	return textproto.NewReader(bufio.NewReaderSize(bytes.NewReader(text), len(text))).ReadMIMEHeader()
}

// inside is the error for a record that is not whole, given that of the last read.
func inside(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return errRecord
}

func (s *warcScanner) skipBlank() error {
	for s.gap = s.gap[:0]; ; {
		c, err := s.in.ReadByte()
		if err != nil {
			return err
		}
		if c > ' ' {
			return s.in.UnreadByte()
		}
		if len(s.gap) < longestGap {
			s.gap = append(s.gap, c)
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
