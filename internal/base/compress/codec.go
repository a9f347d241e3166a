package compress

import (
	"bytes"
	"encoding/binary"
	"fmt"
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

// maxWindow limits the memory that a stream can claim. Every level of zstd and xz, and zstd's --long, stay within it.
const maxWindow = 128 << 20

// ErrWindow says that a stream would take too much memory.
var ErrWindow = fmt.Errorf("its compression has a window past the limit of %d MB; unpack it first", maxWindow>>20)

const xzHeaderSize = 12

// xzWindow is the dictionary size that the first block of an xz stream claims, or 0. The decoder has no limit for it.
func xzWindow(start []byte) int64 {
	const hasPackedSize, hasSize, lzma2, largestCode = 0x40, 0x80, 0x21, 40
	if len(start) < xzHeaderSize+2 || start[xzHeaderSize] == 0 { // there is no block
		return 0
	}
	flags, rest := start[xzHeaderSize+1], start[xzHeaderSize+2:]
	for _, field := range []byte{hasPackedSize, hasSize} {
		if flags&field != 0 {
			_, width := binary.Uvarint(rest)
			rest = rest[max(width, 0):]
		}
	}
	if len(rest) < 3 || rest[0] != lzma2 || rest[2] > largestCode {
		return 0
	}
	return int64(2|rest[2]&1) << (rest[2]/2 + 11)
}
