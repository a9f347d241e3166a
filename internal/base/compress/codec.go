package compress

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
)

// Codec is a kind of compression.
type Codec uint8

// The codecs.
const (
	None Codec = iota
	Gzip
	Zstd
	Bzip2
	XZ
)

const (
	gzipMagic = "\x1f\x8b\x08"
	magicSize = 8 // bytes that tell any codec
)

// Detect tells a file's compression by its first bytes.
func Detect(start []byte) Codec {
	for codec, magic := range [...]string{Gzip: gzipMagic, Zstd: "\x28\xb5\x2f\xfd", Bzip2: "BZh", XZ: "\xfd7zXZ\x00"} {
		if magic != "" && bytes.HasPrefix(start, []byte(magic)) {
			return Codec(codec)
		}
	}
	if len(start) > 4 && start[0]>>4 == 5 && string(start[1:4]) == "\x2a\x4d\x18" { // a skippable frame, as pzstd starts with
		return Zstd
	}
	return None
}

// CodecOf is Detect for a file. A failure to read it shows again in its stream.
func CodecOf(file io.ReaderAt) Codec {
	start := make([]byte, magicSize)
	n, _ := file.ReadAt(start, 0)
	return Detect(start[:n])
}

// IsArchiveName tells whether a file's name is that of an archive, or of something compressed.
func IsArchiveName(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".zim", ".warc", ".ndjson", ".jsonl", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".zip", ".7z":
		return true
	}
	return false
}
