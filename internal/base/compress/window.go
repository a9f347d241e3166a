package compress

import (
	"encoding/binary"
	"fmt"
)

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
