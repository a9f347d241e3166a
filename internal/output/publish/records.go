package publish

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wire"
)

const (
	// MongoDB's limit is 16 MB.
	partBytes   = 8 << 20
	entityBytes = 15 << 20
	keyBytes    = 150 // about what JSON or BSON adds to the values of an entity

	maxHeaderBytes    = 64 << 10  // each statement is sorted with its record's id
	maxRecordEntities = 8_000_000 // each has a digest in memory
)

// recordFile is the records of an input, sorted on disk.
type recordFile = diskmap.File[recordCounts]

// recordCounts sum up the sorted records.
type recordCounts struct {
	Records, Parts, Entities int
	Split                    map[string]int // the parts of each record that has several
}

func (c recordCounts) String() string {
	text := message.Count(c.Records, "record") + " with " + message.Count(c.Entities, "statement")
	if c.Parts > c.Records {
		text += " (" + message.Number(len(c.Split)) + " in parts)"
	}
	return text
}

// gather takes some of a record. What has the same id becomes one record, wherever it stands in the input.
type gather func(record) error

func (in *Input) sortedRecords(ctx context.Context) (*recordFile, error) {
	if in.records != nil {
		return in.records, nil
	}
	err := in.sortRecords(ctx, func(add gather) (err error) {
		for _, f := range in.files {
			if f.isJSON {
				_, err = f.readRecords(ctx, add)
			} else {
				err = f.readAsRecords(ctx, add)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", f.path, err)
			}
		}
		return nil
	})
	return in.records, err
}

// The kinds of piece. A record's headers sort before its entities.
const (
	headerPiece = iota
	entityPiece
)

func (in *Input) sortRecords(ctx context.Context, read func(gather) error) error {
	sorted, drop, err := diskmap.Temporary(func(w *diskmap.Writer) (recordCounts, error) {
		joiner := &recordJoiner{out: w, counts: recordCounts{Split: map[string]int{}}}
		err := sortLong(ctx, func(add addLine) error { return read(in.splitter(add)) }, joiner.add)
		if err == nil {
			err = joiner.flush()
		}
		return joiner.counts, err
	})
	if err == nil {
		in.records = sorted
		in.drops = append(in.drops, drop)
	}
	return err
}

// splitter makes pieces for sorting: the record's quoted id, a zero, the piece's kind, its place in the input, and its packed value.
func (in *Input) splitter(add addLine) gather {
	var place int
	var id string
	var quotedID, piece []byte
	start := func(kind byte) []byte {
		return binary.BigEndian.AppendUint64(append(append(piece[:0], quotedID...), 0, kind), uint64(place))
	}
	return func(r record) error {
		if len(r.ID)+len(r.Name)+len(r.URL) > maxHeaderBytes {
			return fmt.Errorf("the name of the record %.100q is past the limit of %d kB", r.id(), maxHeaderBytes>>10)
		}
		if quotedID == nil || r.id() != id {
			id, quotedID = r.id(), strconv.AppendQuote(quotedID[:0], r.id())
		}
		if r.Name != "" || r.URL != "" {
			add(r.pack(start(headerPiece)), len(quotedID))
		}
		for i := range r.Entities {
			piece = r.Entities[i].pack(start(entityPiece))
			if len(piece) > entityBytes {
				return fmt.Errorf("one statement of %s is larger than the limit of %d MB", quotedID, entityBytes>>20)
			}
			add(piece, len(quotedID))
			place++
			if place%progressEvery == 0 {
				in.options.progress("Gathering records", place, 0)
			}
		}
		return nil
	}
}

// recordJoiner takes sorted pieces, and writes each part of a record, packed.
type recordJoiner struct {
	out      *diskmap.Writer
	counts   recordCounts
	quotedID []byte
	Header   Header
	entities []byte
	count    int               // of the entities in this part
	seen     map[[16]byte]bool // of this record
}

func (r *recordJoiner) add(piece []byte) error {
	const placeBytes = 8
	quotedID, rest, _ := bytes.Cut(piece, []byte{0})
	kind, text := rest[0], rest[1+placeBytes:]
	if !bytes.Equal(quotedID, r.quotedID) {
		id, err := strconv.Unquote(string(quotedID))
		if err := cmp.Or(err, r.flush()); err != nil {
			return err
		}
		r.quotedID, r.Header, r.seen = quotedID, Header{ID: id}, map[[16]byte]bool{}
		r.counts.Records++
	}
	if kind == headerPiece {
		in := wire.NewReader(string(text))
		h, more := &r.Header, unpackHeader(in)
		h.Name, h.URL, h.Revision = cmp.Or(h.Name, more.Name), cmp.Or(h.URL, more.URL), max(h.Revision, more.Revision)
		return in.Err()
	}
	sum := sha256.Sum256(text)
	if r.seen[[16]byte(sum[:])] {
		return nil
	}
	if len(r.seen) >= maxRecordEntities {
		return fmt.Errorf("the record %s is past the limit of %s", quotedID, message.Count(maxRecordEntities, "statement"))
	}
	r.seen[[16]byte(sum[:])] = true
	isPartFull := r.count > 0 && len(r.entities)+len(text)+r.count*keyBytes > partBytes
	if isPartFull {
		r.Header.Part = max(r.Header.Part, 1)
		if err := r.flush(); err != nil {
			return err
		}
		r.Header.Part++
		r.counts.Split[r.Header.ID] = r.Header.Part
	}
	r.entities = append(r.entities, text...)
	r.count++
	r.counts.Entities++
	return nil
}

func (r *recordJoiner) flush() error {
	if r.quotedID == nil {
		return nil
	}
	r.Header.Name = cmp.Or(r.Header.Name, nameOf(r.Header.ID))
	r.out.Add(packRecord(r.Header, r.count, r.entities))
	r.entities, r.count = r.entities[:0], 0
	r.counts.Parts++
	return r.out.Err()
}

// eachRecords hands over records and their parts in batches of a bounded size, and shows the progress.
func (j *job) eachRecords(ctx context.Context, sorted *recordFile, doing string, use func([]record) error) error {
	var batch []record
	size, done := 0, 0
	for text, err := range sorted.Records() {
		in := wire.NewReader(string(text))
		r := unpackRecord(in)
		if err := cmp.Or(err, ctx.Err(), in.Err()); err != nil {
			return err
		}
		r.Parts = sorted.Summary.Split[r.ID]
		batch = append(batch, r)
		size += len(text) + len(r.Entities)*keyBytes
		done++
		if size >= batchBytes || done == sorted.Summary.Parts {
			if err := use(batch); err != nil {
				return err
			}
			batch, size = nil, 0
			j.progress(doing, done, sorted.Summary.Parts)
		}
	}
	return nil
}

// surplusParts picks, of the later parts that a store holds, those that their record no longer has.
func (j *job) surplusParts(ctx context.Context, sorted *recordFile, held []Header) (surplus []Header, err error) {
	suspects := map[string][]Header{}
	for _, part := range held {
		if part.Part > sorted.Summary.Split[part.ID] {
			suspects[part.ID] = append(suspects[part.ID], part)
		}
	}
	if len(suspects) == 0 {
		return nil, nil
	}
	err = j.eachRecords(ctx, sorted, "Looking for old parts", func(batch []record) error {
		for _, r := range batch {
			surplus = append(surplus, suspects[r.ID]...)
			delete(suspects, r.ID)
		}
		return nil
	})
	return surplus, err
}
