package store

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/record"
)

// A blob starts with checksumMark and the checksum of the rest. Those of formats 1 and 2 have neither, and start with
// a length or a count, which is never 0.
const (
	checksumMark = 0
	checksumEnd  = 1 + crc32.Size
)

func hasChecksum(blob []byte) bool { return len(blob) > 0 && blob[0] == checksumMark }

func withChecksum(data []byte) []byte {
	blob := append(make([]byte, 0, checksumEnd+len(data)), checksumMark)
	blob = binary.LittleEndian.AppendUint32(blob, crc32.ChecksumIEEE(data))
	return append(blob, data...)
}

// verified is the reverse of withChecksum. It passes a blob of an older format as it is.
func verified(blob []byte) ([]byte, error) {
	if !hasChecksum(blob) {
		return blob, nil
	}
	if len(blob) < checksumEnd || binary.LittleEndian.Uint32(blob[1:]) != crc32.ChecksumIEEE(blob[checksumEnd:]) {
		return nil, wire.ErrDamaged
	}
	return blob[checksumEnd:], nil
}

// verifyDigests checks the documents of an older format against the digests in their roster.
func verifyDigests(documents []record.Record, roster []byte) error {
	members, err := decodeRoster(roster)
	if err != nil {
		return err
	}
	for i, m := range members {
		if memberOf(documents[i]).digest != m.digest {
			return wire.ErrDamaged
		}
	}
	return nil
}
