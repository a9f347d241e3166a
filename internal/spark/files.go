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

// pageSize is the least that is read at once. A ZIM file's directory is read in small pieces, here and there.
const pageSize = 32 << 10

// blocks keeps the pages that it has read, and reads a whole block ahead once reads follow one another.
type blocks struct {
	conn  *conn
	file  file
	mutex sync.Mutex
	pages map[int64][]byte // by their offsets
	end   int64            // of the last request
}

// ReadAt is never asked for more than the file has.
func (b *blocks) ReadAt(buf []byte, offset int64) (n int, err error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for n < len(buf) {
		at := offset + int64(n)
		start := at - at%pageSize
		if b.pages[start] == nil {
			if err := b.fetch(start); err != nil {
				return n, err
			}
		}
		n += copy(buf[n:], b.pages[start][at-start:])
	}
	return n, nil
}

func (b *blocks) fetch(start int64) error {
	const mostPages = 8 * blockSize / pageSize
	size := int64(pageSize)
	if start == b.end && start > 0 {
		size = blockSize
	}
	size = min(size, b.file.Size-start)
	reply, err := b.conn.ask("read", b.file.URI, strconv.FormatInt(start, 10), strconv.FormatInt(size, 10))
	if err != nil {
		return err
	}
	if b.pages == nil || len(b.pages) >= mostPages {
		b.pages = map[int64][]byte{}
	}
	b.end = start
	for page := range slices.Chunk(reply[0], pageSize) {
		b.pages[b.end] = page
		b.end += int64(len(page))
	}
	return nil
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
