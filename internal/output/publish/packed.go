package publish

import (
	"math"

	"github.com/wikitab/wikitab/internal/base/wire"
)

// Records wait on disk packed. Reading and writing JSON would cost more than the rest of a run.

func (e *entity) texts() [13]*string {
	return [...]*string{
		&e.Subject, &e.Relation, &e.Object, &e.SubjectType, &e.ObjectType, &e.SubjectIRI, &e.RelationIRI, &e.ObjectIRI,
		&e.Datatype, &e.Language, &e.Graph, &e.Stance, &e.Sentence,
	}
}

// pack also decides the keys of Neo4j's relationships: with other bytes, an append would repeat those that are there.
func (e *entity) pack(dst wire.Writer) wire.Writer {
	for _, text := range e.texts() {
		dst.Text(*text)
	}
	packNumber(&dst, e.Number)
	packNumber(&dst, e.Confidence)
	dst.Texts(e.Section)
	return dst
}

func unpackEntity(in *wire.Reader) (e entity) {
	for _, text := range e.texts() {
		*text = in.Text()
	}
	e.Number, e.Confidence, e.Section = unpackNumber(in), unpackNumber(in), in.Texts()
	return e
}

// pack leaves out Parts, which is known only when all are written.
func (h Header) pack(dst wire.Writer) wire.Writer {
	dst.Text(h.ID)
	dst.Text(h.Name)
	dst.Text(h.URL)
	dst.Int(int(h.Revision))
	dst.Int(h.Part)
	return dst
}

func unpackHeader(in *wire.Reader) Header {
	return Header{ID: in.Text(), Name: in.Text(), URL: in.Text(), Revision: int64(in.Int()), Part: in.Int()}
}

func packNumber(dst *wire.Writer, number *float64) {
	if number == nil {
		dst.Int(0)
		return
	}
	dst.Int(1)
	dst.Uint(math.Float64bits(*number))
}

func unpackNumber(in *wire.Reader) *float64 {
	if in.Int() == 0 {
		return nil
	}
	return new(math.Float64frombits(in.Uint()))
}

// packRecord takes so many entities, packed.
func packRecord(h Header, count int, entities []byte) []byte {
	dst := h.pack(nil)
	dst.Int(count)
	return append(dst, entities...)
}

func unpackRecord(in *wire.Reader) record {
	r := record{Header: unpackHeader(in)}
	r.Entities = make([]entity, in.Count()) // never nil, which a store would get as null
	for i := range r.Entities {
		r.Entities[i] = unpackEntity(in)
	}
	return r
}
