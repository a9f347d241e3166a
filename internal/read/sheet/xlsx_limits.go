package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"

	"github.com/wikitab/wikitab/internal/base/buffer"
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

// limitTags fails at XML that has too many tags, or too long a one.
func limitTags(in io.Reader) io.Reader {
	tags, size := 0, 0
	return buffer.Watch(in, func(piece []byte) error {
		tags += bytes.Count(piece, []byte("<"))
		size += len(piece)
		if last := bytes.LastIndexByte(piece, '<'); last >= 0 {
			size = len(piece) - last - 1
		}
		if tags > maxTags || size > maxTagSize {
			return errTags
		}
		return nil
	})
}
