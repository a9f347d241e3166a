package zim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
)

const (
	maxCluster   = 64 << 20 // is unpacked of a cluster. Kiwix ends one with the blob that takes it past 2 MB.
	keptClusters = 4
)

var (
	errCluster      = errors.New("its part of the ZIM file is cut off or damaged")
	errLargeCluster = fmt.Errorf("its part of the ZIM file is damaged, or past the limit of %d MB", maxCluster>>20)
)

// cluster is a table of offsets, and the blobs between them.
type cluster struct {
	number uint32
	data   io.ReaderAt
	width  int64 // of an offset
	held   int   // bytes in memory
	err    error
}

// Blobs reads the content of entries, and keeps the last few clusters unpacked. It is safe for concurrent use.
type Blobs struct {
	file   *File
	mutex  sync.Mutex
	recent []cluster
}

// Blobs makes a reader of content.
func (f *File) Blobs() *Blobs { return &Blobs{file: f} }

// Read gives an entry's content, of at most limit bytes, in buf's storage.
func (b *Blobs) Read(entry Entry, buf []byte, limit int) ([]byte, error) {
	c := b.cluster(entry.Cluster)
	if c.err != nil {
		return nil, c.err
	}
	first, start, end := c.offset(0), c.offset(int64(entry.Blob)), c.offset(int64(entry.Blob)+1)
	if int64(entry.Blob)+1 >= first/c.width || start < first || end < start {
		return nil, errCluster
	}
	if c.held == maxCluster && end > maxCluster && end-start <= int64(limit) {
		return nil, errLargeCluster
	}
	content, err := buffer.ReadAll(io.NewSectionReader(c.data, start, end-start), buf, end-start, limit)
	if err == nil && int64(len(content)) < end-start {
		return nil, errCluster
	}
	return content, err
}

// offset is -1 if the table cannot be read.
func (c cluster) offset(index int64) int64 {
	var data [8]byte
	if _, err := c.data.ReadAt(data[:c.width], index*c.width); err != nil {
		return -1
	}
	return int64(binary.LittleEndian.Uint64(data[:]))
}

func (b *Blobs) cluster(number uint32) cluster {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if i := slices.IndexFunc(b.recent, func(c cluster) bool { return c.number == number }); i >= 0 {
		return b.recent[i]
	}
	b.recent = slices.DeleteFunc(b.recent, func(c cluster) bool { return c.held > maxCluster/keptClusters })
	c := cluster{number: number, width: 4}
	c.err = c.load(b.file)
	b.recent = append(slices.Delete(b.recent, 0, len(b.recent)/keptClusters), c)
	return c
}

func (c *cluster) load(f *File) error {
	start, err := f.pointer(f.header.ClusterList, c.number, f.header.Clusters)
	if err != nil {
		return errCluster
	}
	var kind [1]byte
	if _, err := f.data.ReadAt(kind[:], start); err != nil {
		return errCluster
	}
	const wideOffsets, unstated, plain, xz, zstd = 0x10, 0, 1, 4, 5
	if kind[0]&wideOffsets != 0 {
		c.width = 8
	}
	switch packed := f.from(start + 1); kind[0] & 0xF {
	case unstated, plain:
		c.data = packed
		return nil
	case xz:
		return c.unpack(compress.Open(packed, compress.XZ, compress.Point{}))
	case zstd:
		return c.unpack(compress.Open(packed, compress.Zstd, compress.Point{}))
	}
	return fmt.Errorf("its part of the ZIM file has the compression %d, and wikitab reads xz and zstd", kind[0]&0xF)
}

// unpack reads no further than the table says, since the next cluster follows without a mark.
func (c *cluster) unpack(content io.Reader) error {
	var data []byte
	readTo := func(end int64) bool {
		have := int64(len(data))
		end = min(end, maxCluster) // the blobs before a huge one can still be read
		if end < have {
			return false
		}
		data = slices.Grow(data, int(end-have))[:end]
		c.data, c.held = bytes.NewReader(data), len(data)
		_, err := io.ReadFull(content, data[have:])
		return err == nil
	}
	if !readTo(c.width) || !readTo(c.offset(0)) || !readTo(c.offset(c.offset(0)/c.width-1)) {
		if c.held == maxCluster {
			return errLargeCluster
		}
		return errCluster
	}
	return nil
}
