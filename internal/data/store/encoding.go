package store

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/klauspost/compress/snappy"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

// pack makes a blob of a list.
func pack[Item any](items []Item, write func(*wire.Writer, Item)) []byte {
	w, _ := packRooms.Get().(*wire.Writer)
	defer packRooms.Put(w)
	*w = (*w)[:0]
	w.Int(len(items))
	for _, item := range items {
		write(w, item)
	}
	return withChecksum(snappy.Encode(nil, *w))
}

// packRooms spare each batch the growing of a buffer.
var packRooms = sync.Pool{New: func() any { return new(wire.Writer) }}

// unpackList is the reverse of pack.
func unpackList[Item any](blob []byte, read func(*wire.Reader) Item) ([]Item, error) {
	if len(blob) == 0 {
		return nil, nil
	}
	r, err := unpackReader(blob)
	if err != nil {
		return nil, err
	}
	items := wire.List(r, read)
	return items, r.Err()
}

func unpackReader(blob []byte) (*wire.Reader, error) {
	compressed, err := verified(blob)
	if err != nil {
		return nil, err
	}
	data, err := snappy.Decode(nil, compressed)
	if err != nil {
		return nil, wire.ErrDamaged
	}
	return wire.Own(data), nil
}

func encodeTexts(texts []string) []byte { return pack(texts, (*wire.Writer).Text) }

// compressList is pack for items that are written already.
func compressList(items int, written wire.Writer) []byte {
	var count wire.Writer
	count.Int(items)
	return withChecksum(snappy.Encode(nil, slices.Insert(written, 0, count...)))
}

// eachText is decodeTexts without the list.
func eachText(blob []byte, visit func(text string) error) error {
	if len(blob) == 0 {
		return nil
	}
	r, err := unpackReader(blob)
	if err != nil {
		return err
	}
	for range r.Count() {
		if err := visit(r.Text()); err != nil {
			return err
		}
	}
	return r.Err()
}

func decodeTexts(blob []byte) ([]string, error) { return unpackList(blob, (*wire.Reader).Text) }

// member is what a batch's roster says of a document.
type member struct {
	id     string
	line   int
	digest uint64
}

func memberOf(doc record.Record) member {
	content := doc.Body
	if doc.Kind == record.Row {
		w := make(wire.Writer, 0, 512)
		w.Texts(doc.Table.Headers)
		w.Texts(doc.Cells)
		content = w
	}
	digest := sha256.Sum256(content)
	return member{doc.ID, doc.Line, binary.LittleEndian.Uint64(digest[:])}
}

func encodeRoster(members []member) []byte {
	return pack(members, func(w *wire.Writer, m member) {
		w.Text(m.id)
		w.Int(m.line)
		w.Fixed(m.digest)
	})
}

func readMember(r *wire.Reader) member { return member{r.Text(), r.Int(), r.Fixed()} }

func decodeRoster(blob []byte) ([]member, error) { return unpackList(blob, readMember) }

func encodeDocuments(documents []record.Record) []byte {
	return pack(documents, func(w *wire.Writer, doc record.Record) {
		w.Texts(doc.Cells)
		w.Bytes(doc.Body)
	})
}

// decodeMembers gives documents without their content.
func decodeMembers(shared record.Record, roster []byte) ([]record.Record, error) {
	return unpackList(roster, func(r *wire.Reader) record.Record {
		m := readMember(r)
		shared.ID, shared.Line = m.id, m.line
		return shared
	})
}

func decodeDocuments(shared record.Record, roster, blob []byte) ([]record.Record, error) {
	documents, errRoster := decodeMembers(shared, roster)
	r, err := unpackReader(blob)
	if errRoster != nil || err != nil || r.Count() != len(documents) {
		return nil, wire.ErrDamaged
	}
	for i := range documents {
		documents[i].Cells, documents[i].Body = r.Texts(), r.Bytes()
	}
	if r.Err() != nil || hasChecksum(blob) {
		return documents, r.Err()
	}
	return documents, verifyDigests(documents, roster)
}

func encodeFields(contents [][]search.Field) []byte {
	return pack(contents, func(w *wire.Writer, fields []search.Field) {
		w.Int(len(fields))
		for _, f := range fields {
			w.Text(f.Name)
			w.Text(f.Text)
		}
	})
}

func decodeFields(blob []byte) ([][]search.Field, error) {
	return unpackList(blob, func(r *wire.Reader) []search.Field {
		return wire.List(r, func(r *wire.Reader) search.Field { return search.Field{Name: r.Text(), Text: r.Text()} })
	})
}

func encodePlaces(places []place) []byte {
	return pack(places, func(w *wire.Writer, at place) {
		w.Int(int(at.batch))
		w.Int(at.slot)
	})
}

func decodePlaces(blob []byte) ([]place, error) {
	return unpackList(blob, func(r *wire.Reader) place { return place{int64(r.Int()), r.Int()} })
}

func writeValues(w *wire.Writer, values []field.Value) {
	w.Int(len(values))
	for _, v := range values {
		w.Text(v.Field)
		w.Text(v.Text)
		w.Text(v.Extractor)
		w.Text(v.Path)
		w.Int(v.Start)
		w.Int(v.End)
		w.Text(v.Context)
		w.Int(v.Match.Start)
		w.Int(v.Match.End)
	}
}

func readValue(r *wire.Reader) field.Value {
	return field.Value{
		Field: r.Text(), Text: r.Text(), Extractor: r.Text(), Path: r.Text(), Start: r.Int(), End: r.Int(),
		Context: r.Text(), Match: field.Span{Start: r.Int(), End: r.Int()},
	}
}

func readValues(r *wire.Reader) []field.Value { return wire.List(r, readValue) }

// outcomeOf is an outcome with the ID of its document.
type outcomeOf struct {
	id string
	Outcome
}

// encodeOutcomes packs a few at a time, after their IDs, so that a hit's can be read without a thousand others.
func encodeOutcomes(outcomes []outcomeOf) []byte {
	const together = 50
	var w wire.Writer
	for some := range slices.Chunk(outcomes, together) {
		w.Int(len(some))
		for _, o := range some {
			w.Text(o.id)
		}
		w.Bytes(packOutcomes(some))
	}
	return withChecksum(w) // for the IDs
}

func packOutcomes(outcomes []outcomeOf) []byte {
	return pack(outcomes, func(w *wire.Writer, o outcomeOf) {
		w.Text(o.Stamp)
		w.Int(count.If(o.Result.Selected))
		w.Bytes(o.Result.Stored)
		writeValues(w, o.Result.Values)
		w.Int(len(o.Result.Children))
		for _, child := range o.Result.Children {
			w.Text(child.ID)
			w.Bytes(child.Body)
			writeValues(w, child.Values)
		}
	})
}

func readOutcome(r *wire.Reader) Outcome {
	return Outcome{r.Text(), record.Result{
		Selected: r.Int() == 1, Stored: r.Bytes(), Values: readValues(r),
		Children: wire.List(r, func(r *wire.Reader) record.Child {
			return record.Child{ID: r.Text(), Body: r.Bytes(), Values: readValues(r)}
		}),
	}}
}

func everyID(string) bool { return true }

// eachOutcome visits the outcomes of the documents that are wanted.
func eachOutcome(blob []byte, wanted func(id string) bool, visit func(id string, outcome Outcome)) error {
	groups, err := verified(blob)
	if err != nil {
		return err
	}
	r := wire.Own(groups)
	for r.More() {
		ids, data := r.Texts(), r.Text()
		if !slices.ContainsFunc(ids, wanted) {
			continue
		}
		outcomes, err := unpackList([]byte(data), readOutcome)
		if err != nil || len(outcomes) != len(ids) {
			return wire.ErrDamaged
		}
		for i, id := range ids {
			if wanted(id) {
				visit(id, outcomes[i])
			}
		}
	}
	return r.Err()
}

func decodeOutcomes(blob []byte) (map[string]Outcome, error) {
	outcomes := map[string]Outcome{}
	return outcomes, eachOutcome(blob, everyID, func(id string, outcome Outcome) { outcomes[id] = outcome })
}

// derivedEntry is an entry that is no document: a page or a child.
type derivedEntry struct {
	id, title, url string
	parent         string // of a child
	body           []byte // is stored as its fields
	values         []field.Value
}

func encodeDerived(records []derivedEntry) []byte {
	return pack(records, func(w *wire.Writer, r derivedEntry) {
		for _, text := range []string{r.id, r.title, r.url, "", "", r.parent} { // older formats had a page and a section
			w.Text(text)
		}
		writeValues(w, r.values)
	})
}

func decodeDerived(blob []byte) ([]derivedEntry, error) {
	return unpackList(blob, func(r *wire.Reader) derivedEntry {
		entry := derivedEntry{id: r.Text(), title: r.Text(), url: r.Text()}
		_, _ = r.Text(), r.Text()
		entry.parent, entry.values = r.Text(), readValues(r)
		return entry
	})
}
