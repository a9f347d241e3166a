package wikihtml

import "sync"

const largestBlock = 1 << 15 // unless one slice needs more

// slab hands out zeroed slices of one block, and takes them all back at once.
type slab[T any] struct{ block []T }

func (s *slab[T]) take(n int) []T {
	if cap(s.block)-len(s.block) < n { // what was handed out keeps the old block
		s.block = make([]T, 0, max(n, min(2*cap(s.block)+256, largestBlock)))
	}
	s.block = s.block[:len(s.block)+n]
	return s.block[len(s.block)-n : len(s.block) : len(s.block)]
}

func (s *slab[T]) reset() {
	if cap(s.block) > largestBlock {
		s.block = nil
	}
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

// release keeps the memory for another table.
func (m *gridMemory) release() {
	m.slots.reset()
	m.rows.reset()
	m.places.reset()
	m.shapes.reset()
	gridMemories.Put(m)
}
