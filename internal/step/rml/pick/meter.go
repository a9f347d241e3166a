package pick

import (
	"fmt"
	"io"
)

// A record's memory grows with its bytes, and far more with the number of its values, which the separators count.
const (
	maxRecordSize = 32 << 20
	maxSeparators = 2_000_000
	objectWeight  = 4 // even a small map is large
)

// ErrLarge says that a record would take too much memory.
var ErrLarge = fmt.Errorf("past the limit of %d MB, or of %d million separators",
	maxRecordSize>>20, maxSeparators/1_000_000)

// Meter fails a text of which too much is read for one record.
type Meter struct {
	in      io.Reader
	weights [256]uint8 // as separators

	size, separators int
}

// NewMeter takes the bytes that part a record's values.
func NewMeter(in io.Reader, separators ...byte) *Meter {
	m := &Meter{in: in}
	for _, separator := range separators {
		m.weights[separator] = 1
	}
	m.weights['{'] *= objectWeight
	return m
}

// Reset starts the next record.
func (m *Meter) Reset() { m.size, m.separators = 0, 0 }

func (m *Meter) Read(buf []byte) (int, error) {
	const readAhead = 64 << 10 // what may count for the wrong record
	if m.size > maxRecordSize || m.separators > maxSeparators {
		return 0, ErrLarge
	}
	n, err := m.in.Read(buf[:min(len(buf), readAhead)])
	separators := 0
	for _, c := range buf[:n] {
		separators += int(m.weights[c])
	}
	m.size += n
	m.separators += separators
	return n, err
}
