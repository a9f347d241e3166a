package store

import (
	"encoding/binary"
	"fmt"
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

// verifyBatch checks a batch's documents, their searched text and their results.
func (t tx) verifyBatch(batch int64) error {
	if _, _, err := t.batchDocuments(batch); err != nil {
		return err
	}
	var blob []byte
	return t.each([]any{&blob}, func() error {
		_, err := verified(blob)
		return err
	}, "SELECT fields FROM contents WHERE batch = ?1 UNION ALL SELECT data FROM results WHERE batch = ?1", batch)
}

// addChecksums upgrades the blobs of an older format. Documents stay as they are, since their digests also show earlier damage.
func (t tx) addChecksums() error {
	for _, at := range []struct{ table, column string }{
		{"contents", "roster"}, {"files", "documents"}, {"sheets", "headers"}, {"results", "data"},
	} {
		rows, err := list[int64](t, fmt.Sprintf("SELECT rowid FROM %s WHERE length(%s) > 0", at.table, at.column))
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := t.addChecksum(at.table, at.column, row); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t tx) addChecksum(table, column string, row int64) error {
	var blob []byte
	err := t.row(fmt.Sprintf("SELECT %s FROM %s WHERE rowid = ?", column, table), row).Scan(&blob)
	if err != nil || hasChecksum(blob) {
		return err
	}
	return t.exec(fmt.Sprintf("UPDATE %s SET %s = ? WHERE rowid = ?", table, column), withChecksum(blob), row)
}
