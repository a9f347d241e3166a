package sheet

import (
	"archive/zip"
	"errors"
	"io"
)

// These bound what archive/zip and encoding/xml hold in memory, which is many times what they read.
const (
	maxDirectory = 8 << 20 // the list of an archive's parts
	maxTags      = 2_000_000
	maxTagSize   = 1 << 20 // with the text after it
)

var (
	errDirectory = errors.New("the archive is past the limit of 8 MB for its list of parts")
	errTags      = errors.New("the workbook's styles or settings are past the limit of 2 million tags, or 1 MB for one")
)

func openZip(file *io.SectionReader) (*zip.Reader, error) {
	in := &directoryLimit{file: file, listing: true}
	archive, err := zip.NewReader(in, file.Size())
	in.listing = false
	if err != nil && !errors.Is(err, errDirectory) {
		return nil, damaged(err)
	}
	return archive, err
}

// directoryLimit fails once too much is read while listing is set.
type directoryLimit struct {
	file    io.ReaderAt
	listing bool
	read    int
}

func (d *directoryLimit) ReadAt(buf []byte, offset int64) (int, error) {
	d.read += len(buf)
	if d.listing && d.read > maxDirectory {
		return 0, errDirectory
	}
	return d.file.ReadAt(buf, offset)
}

// tagLimit fails at XML that has too many tags, or too long a one.
type tagLimit struct {
	in         io.Reader
	tags, size int
}

func (t *tagLimit) Read(buf []byte) (int, error) {
	n, err := t.in.Read(buf)
	for _, c := range buf[:n] {
		t.size++
		if c == '<' {
			t.tags, t.size = t.tags+1, 0
		}
	}
	if t.tags > maxTags || t.size > maxTagSize {
		return 0, errTags
	}
	return n, err
}
