package publish

import (
	"encoding/binary"
	"math"
)

// Records wait on disk as texts, each after its length. Reading and writing JSON would cost more than the rest of a run.

func (e *entity) texts() [13]*string {
	return [...]*string{
		&e.Subject, &e.Relation, &e.Object, &e.SubjectType, &e.ObjectType, &e.SubjectIRI, &e.RelationIRI, &e.ObjectIRI,
		&e.Datatype, &e.Language, &e.Graph, &e.Stance, &e.Sentence,
	}
}

func (e *entity) pack(dst []byte) []byte {
	for _, text := range e.texts() {
		dst = packText(dst, *text)
	}
	dst = packCount(packNumber(packNumber(dst, e.Number), e.Confidence), len(e.Section))
	for _, level := range e.Section {
		dst = packText(dst, level)
	}
	return dst
}

// pack leaves out Parts, which is known only when all are written.
func (h Header) pack(dst []byte) []byte {
	dst = packText(packText(packText(dst, h.ID), h.Name), h.URL)
	return packCount(binary.AppendUvarint(dst, uint64(h.Revision)), h.Part)
}

func packCount(dst []byte, count int) []byte { return binary.AppendUvarint(dst, uint64(count)) }

func packText(dst []byte, text string) []byte { return append(packCount(dst, len(text)), text...) }

func packNumber(dst []byte, number *float64) []byte {
	if number == nil {
		return packCount(dst, 0)
	}
	return binary.AppendUvarint(packCount(dst, 1), math.Float64bits(*number))
}

// packed is what is left to read. The texts that it gives share its memory.
type packed string

func (p *packed) uvarint() uint64 {
	value, size := binary.Uvarint([]byte((*p)[:min(len(*p), binary.MaxVarintLen64)]))
	*p = (*p)[size:]
	return value
}

func (p *packed) text() string {
	size := p.uvarint()
	text := (*p)[:size]
	*p = (*p)[size:]
	return string(text)
}

func (p *packed) number() *float64 {
	if p.uvarint() == 0 {
		return nil
	}
	return new(math.Float64frombits(p.uvarint()))
}

func (p *packed) header() Header {
	return Header{ID: p.text(), Name: p.text(), URL: p.text(), Revision: int64(p.uvarint()), Part: int(p.uvarint())}
}

// record reads a header, a count, and so many entities.
func (p *packed) record() record {
	r := record{Header: p.header()}
	r.Entities = make([]entity, p.uvarint())
	for i := range r.Entities {
		e := &r.Entities[i]
		for _, text := range e.texts() {
			*text = p.text()
		}
		e.Number, e.Confidence = p.number(), p.number()
		for range p.uvarint() {
			e.Section = append(e.Section, p.text())
		}
	}
	return r
}
