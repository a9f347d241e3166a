package archive

import (
	"encoding/binary"
	"strings"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// Kind is what an entry stands for. Where two have one title, the earlier kind counts.
type Kind uint8

// The kinds.
const (
	Page            Kind = iota
	Damaged              // a record that cannot be read, or the place where an archive breaks off
	SectionRedirect      // to a part of a page, which is another thing than the page
	Redirect
	restartPoint // no entry, but a record between them in an index
)

// Entry is one thing that an archive holds.
type Entry struct {
	Kind     Kind
	Revision int64  // 0 if unknown
	Captured int64  // when a crawl fetched it, in Unix seconds; 0 if unknown
	Input    int    // which of several archives has it; for the caller to set
	Offset   int64  // of its record, in the order of reading
	Size     int64  // of its record; in a ZIM, its number in the directory
	Sum      uint32 // CRC-32 of its record; 0 in a ZIM
	Chapter  wiki.Chapter
	Title    string // "" for damage that hides it
	Detail   string // a redirect's target, or what is damaged
}

// IsDocument tells whether a run has to deal with the entry.
func (e Entry) IsDocument() bool { return e.Kind <= Damaged }

const fixedSize = 1 + 8 + 8 + 4 + 8 + 4 + 4

// Encode gives bytes that sort the entries of one title by preference: by kind, then the newest revision,
// then the latest capture, then the first.
func (e Entry) Encode() []byte {
	data := append(make([]byte, 0, fixedSize+len(e.Chapter)+len(e.Title)+len(e.Detail)+2), byte(e.Kind))
	data = binary.BigEndian.AppendUint64(data, ^uint64(max(e.Revision, 0)))
	data = binary.BigEndian.AppendUint64(data, ^uint64(max(e.Captured, 0)))
	data = binary.BigEndian.AppendUint32(data, uint32(e.Input))
	data = binary.BigEndian.AppendUint64(data, uint64(e.Offset))
	data = binary.BigEndian.AppendUint32(data, uint32(e.Size))
	data = binary.BigEndian.AppendUint32(data, e.Sum)
	return append(data, string(e.Chapter)+"\n"+e.Title+"\n"+e.Detail...)
}

// Decode undoes Encode.
func Decode(data []byte) (Entry, error) {
	if len(data) < fixedSize {
		return Entry{}, diskmap.ErrDamaged
	}
	chapter, rest, _ := strings.Cut(string(data[fixedSize:]), "\n")
	title, detail, _ := strings.Cut(rest, "\n")
	return Entry{
		Kind: Kind(data[0]), Revision: int64(^binary.BigEndian.Uint64(data[1:])), Captured: int64(^binary.BigEndian.Uint64(data[9:])),
		Input:  int(binary.BigEndian.Uint32(data[17:])),
		Offset: int64(binary.BigEndian.Uint64(data[21:])), Size: int64(binary.BigEndian.Uint32(data[29:])),
		Sum:     binary.BigEndian.Uint32(data[33:]),
		Chapter: wiki.Chapter(chapter), Title: title, Detail: detail,
	}, nil
}

func redirect(chapter wiki.Chapter, from, to string, toSection bool) Entry {
	if toSection {
		return Entry{Kind: SectionRedirect, Chapter: chapter, Title: from, Detail: to}
	}
	return Entry{Kind: Redirect, Chapter: chapter, Title: from, Detail: to}
}
