package publish

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"os"
	"slices"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/diskmap"
)

// sortedBytes is how much of a line, after its key, decides its order.
const sortedBytes = 16 << 10

// The last byte of what is sorted says what it is.
const (
	wholeLine = iota
	standIn
)

// addLine takes a copy of a line that starts with a key of some length.
type addLine func(line []byte, keyLength int)

// sortLong sorts lines of any length in bounded memory, where diskmap.Sort would hold a line of each of its runs.
// A long line waits in a file, and is sorted by its start and its digest, so that equal lines still come together.
func sortLong(ctx context.Context, fill func(addLine) error, use func(line []byte) error) error {
	var long longLines
	defer long.remove()
	return diskmap.Sort(ctx, func(add func([]byte)) error {
		err := fill(func(line []byte, keyLength int) {
			if head := keyLength + sortedBytes; len(line) > head {
				add(long.put(line, head))
			} else {
				add(slices.Concat(line, []byte{wholeLine}))
			}
		})
		return cmp.Or(err, long.err)
	}, func(sorted []byte) error {
		last := len(sorted) - 1
		if sorted[last] == wholeLine {
			return use(sorted[:last])
		}
		line, err := long.get(sorted[:last])
		if err != nil {
			return err
		}
		return use(line)
	})
}

// longLines is a temporary file, made when the first line comes.
type longLines struct {
	file *os.File
	size uint64
	err  error
}

// put gives a line's stand-in: its head, its digest, and its offset and length in the file.
func (l *longLines) put(line []byte, head int) []byte {
	if l.file == nil && l.err == nil {
		l.file, l.err = atomicfile.Scratch()
	}
	if l.err == nil {
		_, l.err = atomicfile.ScratchWriter(l.file).Write(line)
	}
	sum := sha256.Sum256(line)
	place := binary.BigEndian.AppendUint64(nil, l.size)
	place = binary.BigEndian.AppendUint64(place, uint64(len(line)))
	l.size += uint64(len(line))
	return slices.Concat(line[:head], sum[:], place, []byte{standIn})
}

func (l *longLines) get(sorted []byte) ([]byte, error) {
	const numberBytes = 8
	place := sorted[len(sorted)-2*numberBytes:]
	line := make([]byte, binary.BigEndian.Uint64(place[numberBytes:]))
	_, err := l.file.ReadAt(line, int64(binary.BigEndian.Uint64(place)))
	return line, err
}

func (l *longLines) remove() {
	if l.file != nil {
		_ = l.file.Close()
		_ = os.Remove(l.file.Name()) // only Windows still has it
	}
}
