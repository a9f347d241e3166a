package spark

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// file is one on any of Hadoop's file systems.
type file struct {
	URI  string
	Size int64 // negative for a folder
}

// blockSize is how much one request carries.
const blockSize = 1 << 20

// find lists files in the order of their names. The method is stat, glob or list.
func (c *conn) find(method, uri string) (files []file, err error) {
	reply, err := c.ask(method, uri)
	for pair := range slices.Chunk(reply, 2) {
		size, sizeErr := strconv.ParseInt(string(pair[1]), 10, 64)
		files = append(files, file{string(pair[0]), size})
		err = cmp.Or(err, sizeErr)
	}
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.URI, b.URI) })
	return files, err
}

func (c *conn) open(f file) *io.SectionReader {
	return io.NewSectionReader(&blocks{conn: c, file: f}, 0, f.Size)
}

// blocks reads ahead, since most reads are small and follow one another.
type blocks struct {
	conn  *conn
	file  file
	mutex sync.Mutex
	start int64
	block []byte
}

// ReadAt is never asked for more than the file has.
func (b *blocks) ReadAt(buf []byte, offset int64) (n int, err error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for n < len(buf) {
		at := offset + int64(n)
		if at < b.start || at >= b.start+int64(len(b.block)) {
			reply, err := b.conn.ask("read", b.file.URI, strconv.FormatInt(at, 10), strconv.FormatInt(min(blockSize, b.file.Size-at), 10))
			if err != nil {
				return n, err
			}
			b.start, b.block = at, reply[0]
		}
		n += copy(buf[n:], b.block[at-b.start:])
	}
	return n, nil
}

// writer is a new file.
type writer struct {
	conn *conn
	file file
}

func (w *writer) Write(data []byte) (int, error) {
	for block := range slices.Chunk(data, blockSize) {
		if _, err := w.conn.exchange(append(fieldsOf("write", w.file.URI), block), nil); err != nil {
			return 0, err
		}
	}
	w.file.Size += int64(len(data))
	return len(data), nil
}

// create writes a file that does not exist yet.
func (c *conn) create(uri string, write func(io.Writer) error) (file, error) {
	w := &writer{c, file{URI: uri}}
	out := bufio.NewWriterSize(w, blockSize)
	err := write(out)
	if err == nil {
		err = cmp.Or(out.Flush(), c.do("close", uri))
	}
	return w.file, err
}
