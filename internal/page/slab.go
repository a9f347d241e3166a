package page

import "sync"

// slab hands out zeroed slices of one block, and takes them all back at once.
type slab[T any] struct{ block []T }

func (s *slab[T]) take(n int) []T {
	if cap(s.block)-len(s.block) < n { // what was handed out keeps the old block
		s.block = make([]T, 0, max(n, min(2*cap(s.block)+256, 1<<15)))
	}
	s.block = s.block[:len(s.block)+n]
	return s.block[len(s.block)-n : len(s.block) : len(s.block)]
}

func (s *slab[T]) reset() {
	clear(s.block)
	s.block = s.block[:0]
}

// gridMemory is what laying out a table needs, and nothing keeps.
type gridMemory struct {
	slots  slab[slot]
	rows   slab[gridRow]
	places slab[*slot]
	shapes slab[shape]
}

var gridMemories = sync.Pool{New: func() any { return new(gridMemory) }}

func (m *gridMemory) reset() {
	m.slots.reset()
	m.rows.reset()
	m.places.reset()
	m.shapes.reset()
}
