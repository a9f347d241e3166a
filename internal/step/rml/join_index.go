package rml

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/wire"
)

const (
	indexMemory   = 192 << 20 // for all of a mapping's joins; those that need more go to disk
	entryOverhead = 100       // of a key or a subject in a map
	longestEntry  = 64 << 10  // on disk, since sorting holds one of each run in memory
	chunkSize     = 4 << 10   // of one key's subjects on disk, so that looking up its neighbours stays quick
)

var errIndexMemory = errors.New("the index does not fit in memory")

// index has the parents' subjects for the joins of one source, as the values of their terms.
type index interface {
	// subjects gives use each subject of a key once, until it returns false.
	subjects(key []byte, use func(subject string) bool) error
}

// entries reads a parent's source, and gives add each key with each of its subjects. It ends at add's first error.
type entries func(add func(key []byte, subject string) error) error

type memoryIndex map[string][]string

// newMemoryIndex also says how many bytes the index takes. With more than room it gives errIndexMemory.
func newMemoryIndex(all entries, room int) (_ memoryIndex, size int, _ error) {
	type entry struct{ key, subject string }
	// Many records may give one subject; to list it for each would make the join quadratic.
	const fewSubjects = 8
	index, listed := memoryIndex{}, map[entry]bool{}
	err := all(func(key []byte, subject string) error {
		e := entry{string(key), subject}
		known := index[e.key]
		if slices.Contains(known[:min(len(known), fewSubjects)], subject) || listed[e] {
			return nil
		}
		e.subject = strings.Clone(subject) // it may be a part of a long row
		if len(known) >= fewSubjects {
			listed[e] = true
		}
		index[e.key] = append(known, e.subject)
		size += len(key) + len(subject) + entryOverhead
		if size > room {
			return errIndexMemory
		}
		return nil
	})
	return index, size, err
}

func (x memoryIndex) subjects(key []byte, use func(string) bool) error {
	for _, subject := range x[string(key)] {
		if !use(subject) {
			break
		}
	}
	return nil
}

// diskIndex keeps a key's subjects in numbered chunks. Each but the last has at least chunkSize bytes.
type diskIndex struct {
	table *diskmap.Table
}

// newDiskIndex makes a temporary file, which lasts until drop is called.
func newDiskIndex(ctx context.Context, all entries) (_ diskIndex, drop func(), _ error) {
	file, drop, err := diskmap.Temporary(func(w *diskmap.Writer) (diskmap.Layout, error) {
		return diskmap.WriteTable(ctx, w, func(put func(string, []byte)) error { return putChunks(ctx, all, put) })
	})
	if err != nil {
		return diskIndex{}, nil, err
	}
	table, err := file.Table(file.Summary)
	if err != nil {
		drop()
		return diskIndex{}, nil, err
	}
	return diskIndex{table}, drop, nil
}

// putChunks sorts the entries, which brings those of a key together, and repeats next to each other.
func putChunks(ctx context.Context, all entries, put func(key string, value []byte)) error {
	var previous, key []byte
	var chunk wire.Writer
	number := 0
	endChunk := func() {
		if len(chunk) > 0 {
			put(chunkKey(key, number), chunk)
		}
		chunk = chunk[:0]
		number++
	}
	err := diskmap.Sort(ctx, func(add func([]byte)) error {
		return all(func(key []byte, subject string) error {
			size := len(key) + len(subject)
			if size > longestEntry {
				return fmt.Errorf("a key and its subject are past the limit of %d kB for a large join", longestEntry>>10)
			}
			record := binary.AppendUvarint(make([]byte, 0, binary.MaxVarintLen32+size), uint64(len(key)))
			add(append(append(record, key...), subject...))
			return nil
		})
	}, func(record []byte) error {
		if bytes.Equal(record, previous) {
			return nil
		}
		previous = record
		keySize, width := binary.Uvarint(record)
		next, subject := record[width:][:keySize], record[width:][keySize:]
		if !bytes.Equal(next, key) {
			endChunk()
			key, number = next, 0
		}
		chunk.Bytes(subject)
		if len(chunk) >= chunkSize {
			endChunk()
		}
		return nil
	})
	endChunk()
	return err
}

func chunkKey(key []byte, number int) string {
	return string(binary.BigEndian.AppendUint32(key[:len(key):len(key)], uint32(number)))
}

func (x diskIndex) subjects(key []byte, use func(string) bool) error {
	for number := 0; ; number++ {
		chunk, err := x.table.Get(chunkKey(key, number))
		if err != nil {
			return fmt.Errorf("cannot read the join's temporary file: %w", err)
		}
		r := wire.Own(chunk)
		for r.More() {
			if !use(r.Text()) {
				return nil
			}
		}
		if r.Err() != nil || len(chunk) < chunkSize {
			return r.Err()
		}
	}
}
