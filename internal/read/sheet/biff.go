package sheet

import (
	"encoding/binary"
	"errors"
	"math"
	"unicode/utf16"
)

// The kinds of record in an xls file that matter here, as [MS-XLS] numbers them.
const (
	recFormula    = 0x0006
	recEOF        = 0x000A
	recDate1904   = 0x0022
	recFilePass   = 0x002F
	recContinue   = 0x003C
	recBoundSheet = 0x0085
	recMulRK      = 0x00BD
	recRString    = 0x00D6
	recXF         = 0x00E0
	recMergeCells = 0x00E5
	recSST        = 0x00FC
	recLabelSST   = 0x00FD
	recNumber     = 0x0203
	recLabel      = 0x0204
	recBoolErr    = 0x0205
	recString     = 0x0207
	recRK         = 0x027E
	recFormat     = 0x041E
	recBOF        = 0x0809
)

var errShortRecord = damaged(errors.New("a record ends early"))

// biff reads the records of an xls file's stream. After an error all that it reads is zero.
type biff struct {
	stream []byte
	at     int // of the next record
	kind   int
	body   []byte // what is left of this one
	err    error
}

func (b *biff) next() bool {
	if b.err != nil || b.at < 0 || b.at > len(b.stream)-4 {
		b.err = errShortRecord
		return false
	}
	head := b.stream[b.at:]
	end := 4 + int(binary.LittleEndian.Uint16(head[2:]))
	if end > len(head) {
		b.err = errShortRecord
		return false
	}
	b.kind, b.body = int(binary.LittleEndian.Uint16(head)), head[4:end]
	b.at += end
	return true
}

// continues tells whether the next record holds more of this one.
func (b *biff) continues() bool {
	return b.err == nil && b.at+2 <= len(b.stream) && binary.LittleEndian.Uint16(b.stream[b.at:]) == recContinue
}

// refill goes on to the record's next piece when this one is used up.
func (b *biff) refill() bool {
	for len(b.body) == 0 && b.err == nil {
		if !b.continues() || !b.next() {
			b.err = errShortRecord
		}
	}
	return b.err == nil
}

// number reads one of so many bytes.
func (b *biff) number(size int) uint64 {
	var number uint64
	for i := 0; i < size && b.refill(); i++ {
		number |= uint64(b.body[0]) << (8 * i)
		b.body = b.body[1:]
	}
	return number
}

func (b *biff) int(size int) int { return int(b.number(size)) }

func (b *biff) skip(size int) {
	for size > 0 && b.refill() {
		step := min(size, len(b.body))
		size, b.body = size-step, b.body[step:]
	}
}

// text reads a string of so many characters, from its flags on.
func (b *biff) text(length int) string {
	const wide, phonetic, rich = 1, 4, 8
	flags, after := b.int(1), 0
	if flags&rich != 0 {
		after += 4 * b.int(2)
	}
	if flags&phonetic != 0 {
		after += b.int(4)
	}
	units := make([]uint16, 0, min(length, len(b.body)))
	for len(units) < length && b.err == nil {
		if len(b.body) == 0 { // each piece says anew how wide its characters are
			flags = b.int(1)
			continue
		}
		units = append(units, uint16(b.number(1+flags&wide)))
	}
	b.skip(after)
	return string(utf16.Decode(units))
}

// rk reads a number in the short form: 30 bits of an integer or a float, perhaps in hundredths.
func (b *biff) rk() float64 {
	const hundredths, integer = 1, 2
	bits := b.number(4)
	number := math.Float64frombits(bits &^ 3 << 32)
	if bits&integer != 0 {
		number = float64(int32(bits) >> 2)
	}
	if bits&hundredths != 0 {
		number /= 100
	}
	return number
}
