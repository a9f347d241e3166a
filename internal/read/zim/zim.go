// Package zim reads the directory and the clusters of a Kiwix ZIM file.
package zim

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sort"
	"strings"
)

// Magic starts every ZIM file.
const Magic = "ZIM\x04"

var errDirectory = errors.New("its directory is cut off or damaged")

type header struct {
	_                  [4]byte
	Major, Minor       uint16
	_                  [16]byte
	Entries, Clusters  uint32
	Paths, _           int64
	ClusterList, Types int64
	_                  [8]byte
	Checksum           int64
}

// File is an open ZIM file. It is safe for concurrent use.
type File struct {
	data   io.ReaderAt
	size   int64
	header header
	types  []string
}

// Open reads a file's header.
func Open(data io.ReaderAt, size int64) (*File, error) {
	f := &File{data: data, size: size}
	if binary.Read(f.from(0), binary.LittleEndian, &f.header) != nil {
		return nil, errDirectory
	}
	if f.header.Major != 5 && f.header.Major != 6 {
		return nil, fmt.Errorf("it is a ZIM of version %d, and wikitab reads 5 and 6", f.header.Major)
	}
	for types := bufio.NewReader(io.LimitReader(f.from(f.header.Types), 1<<20)); ; {
		name, err := types.ReadString(0)
		if err != nil {
			return nil, errDirectory
		}
		if name == "\x00" {
			return f, nil
		}
		f.types = append(f.types, name)
	}
}

func (f *File) from(offset int64) *io.SectionReader {
	return io.NewSectionReader(f.data, offset, max(f.size-offset, 0))
}

// Whole tells whether the file is as long as its header says.
func (f *File) Whole() bool { return f.header.Checksum+16 <= f.size }

// Len is the number of entries.
func (f *File) Len() uint32 { return f.header.Entries }

// Articles is the namespace that holds the pages. In newer files it holds their pictures and styles too.
func (f *File) Articles() byte {
	if f.header.Major == 6 && f.header.Minor > 0 {
		return 'C'
	}
	return 'A'
}

// Entry is a line of the directory: content, or a redirect to another entry.
type Entry struct {
	Index         uint32
	Namespace     byte
	Path, Title   string // the title may be empty
	HTML          bool
	Redirect      bool
	Target        uint32
	Cluster, Blob uint32
}

// pointer reads one of a list of offsets.
func (f *File) pointer(list int64, index, count uint32) (int64, error) {
	var data [8]byte
	if _, err := f.data.ReadAt(data[:], list+8*int64(index)); err != nil || index >= count {
		return 0, errDirectory
	}
	return int64(binary.LittleEndian.Uint64(data[:])), nil
}

// Entry reads the entry at an index.
func (f *File) Entry(index uint32) (Entry, error) {
	offset, err := f.pointer(f.header.Paths, index, f.header.Entries)
	if err != nil {
		return Entry{}, err
	}
	for _, size := range []int{256, 64 << 10} {
		data := make([]byte, size)
		n, _ := f.data.ReadAt(data, offset) // a short read shows as an entry without its end
		if entry, ok := f.parseEntry(data[:n]); ok {
			entry.Index = index
			return entry, nil
		}
	}
	return Entry{}, errDirectory
}

func (f *File) parseEntry(data []byte) (entry Entry, ok bool) {
	if len(data) < 16 {
		return entry, false
	}
	kind, names := int(binary.LittleEndian.Uint16(data)), data[16:]
	const redirectKind = 0xFFFF
	entry.Namespace, entry.Redirect = data[3], kind == redirectKind
	if entry.Redirect {
		entry.Target, names = binary.LittleEndian.Uint32(data[8:]), data[12:]
	} else {
		entry.Cluster, entry.Blob = binary.LittleEndian.Uint32(data[8:]), binary.LittleEndian.Uint32(data[12:])
		entry.HTML = kind < len(f.types) && strings.HasPrefix(f.types[kind], "text/html")
	}
	path, rest, _ := bytes.Cut(names, []byte{0})
	title, _, ok := bytes.Cut(rest, []byte{0})
	entry.Path, entry.Title = string(path), string(title)
	return entry, ok
}

// Find looks a path up. A damaged part of the directory has none.
func (f *File) Find(namespace byte, path string) (Entry, bool) {
	index, found := sort.Find(int(f.Len()), func(i int) int {
		entry, _ := f.Entry(uint32(i))
		return cmp.Or(cmp.Compare(namespace, entry.Namespace), strings.Compare(path, entry.Path))
	})
	entry, err := f.Entry(uint32(index))
	return entry, found && err == nil
}
