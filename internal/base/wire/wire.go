// Package wire writes numbers and texts one after another in few bytes, and reads them back.
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"unsafe"
)

// ErrDamaged says that bytes are not what a Writer wrote.
var ErrDamaged = errors.New("a stored record is damaged")

// Writer is the bytes written so far.
type Writer []byte

// Int writes a number, in one byte if it is from 0 to 127.
func (w *Writer) Int(n int) { w.Uint(uint64(n)) }

// Uint is Int for a number that may need 64 bits.
func (w *Writer) Uint(n uint64) { *w = binary.AppendUvarint(*w, n) }

// Fixed writes all 64 bits of a number.
func (w *Writer) Fixed(n uint64) { *w = binary.LittleEndian.AppendUint64(*w, n) }

// Float writes a floating-point number.
func (w *Writer) Float(n float64) { w.Fixed(math.Float64bits(n)) }

// Text writes a text with its length.
func (w *Writer) Text(text string) {
	w.Int(len(text))
	*w = append(*w, text...)
}

// Bytes writes data as Text does.
func (w *Writer) Bytes(data []byte) {
	w.Int(len(data))
	*w = append(*w, data...)
}

// Texts writes a list.
func (w *Writer) Texts(texts []string) {
	w.Int(len(texts))
	for _, text := range texts {
		w.Text(text)
	}
}

// Reader reads what a Writer wrote. After a fault it gives zero values, so callers check Err once, at the end.
// The texts that it gives share the memory of its input.
type Reader struct {
	data    string
	at      int
	damaged bool
}

// NewReader starts at the beginning of data.
func NewReader(data string) *Reader { return &Reader{data: data} }

// Own is NewReader without a copy, for bytes that nobody changes afterwards.
func Own(data []byte) *Reader { return NewReader(unsafe.String(unsafe.SliceData(data), len(data))) }

// More tells whether anything is left.
func (r *Reader) More() bool { return r.at < len(r.data) }

// Err is ErrDamaged if anything could not be read.
func (r *Reader) Err() error {
	if r.damaged {
		return ErrDamaged
	}
	return nil
}

// Fail marks the input as damaged.
func (r *Reader) Fail() { r.at, r.damaged = len(r.data), true }

// Int reads a number.
func (r *Reader) Int() int { return int(r.Uint()) }

// Uint reads a number of up to 64 bits.
func (r *Reader) Uint() uint64 {
	var n uint64
	for at, shift := r.at, 0; at < len(r.data) && shift < 64; at, shift = at+1, shift+7 {
		b := r.data[at]
		n |= uint64(b&0x7f) << (shift & 63)
		if b < 0x80 {
			r.at = at + 1
			return n
		}
	}
	r.Fail()
	return 0
}

// Count reads the length of what follows, which cannot be more than the bytes that are left.
func (r *Reader) Count() int {
	if n := r.Int(); n >= 0 && n <= len(r.data)-r.at {
		return n
	}
	r.Fail()
	return 0
}

// Fixed reads 64 bits.
func (r *Reader) Fixed() uint64 {
	if len(r.data)-r.at < 8 {
		r.Fail()
		return 0
	}
	return binary.LittleEndian.Uint64([]byte(r.take(8)))
}

// Float reads a floating-point number.
func (r *Reader) Float() float64 { return math.Float64frombits(r.Fixed()) }

// Text reads a text.
func (r *Reader) Text() string { return r.take(r.Count()) }

// Bytes reads a text as a copy of its own; nil if it is empty.
func (r *Reader) Bytes() []byte { return append([]byte(nil), r.Text()...) }

// Texts reads a list; nil if it is empty.
func (r *Reader) Texts() []string { return List(r, (*Reader).Text) }

// List reads a count and then so many items; nil if there are none.
func List[Item any](r *Reader, read func(*Reader) Item) []Item {
	n := r.Count()
	if n == 0 {
		return nil
	}
	items := make([]Item, n)
	for i := range items {
		items[i] = read(r)
	}
	return items
}

func (r *Reader) take(n int) string {
	r.at += n
	return r.data[r.at-n : r.at]
}
