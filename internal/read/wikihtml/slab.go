package wikihtml

import (
	"slices"
	"sync"
)

const (
	blockSize      = 1 << 10
	mostKeptBlocks = 1 << 4 // a huge table's memory would be held for good
)

// slab hands out zeroed slices that never move, and takes them all back at once.
type slab[T any] struct {
	blocks [][]T
	used   int // blocks
	free   []T // the rest of the last used one
}

func (s *slab[T]) take(n int) []T {
	if n > blockSize {
		return make([]T, n)
	}
	if n > len(s.free) {
		s.startBlock()
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) startBlock() {
	if s.used == len(s.blocks) {
		s.blocks = append(s.blocks, make([]T, blockSize))
	}
	s.free = s.blocks[s.used]
	s.used++
}

func (s *slab[T]) reset() {
	if s.used > 0 {
		s.used--
		clear(s.blocks[s.used][:blockSize-len(s.free)])
	}
	s.blocks = slices.Delete(s.blocks, min(len(s.blocks), mostKeptBlocks), len(s.blocks))
	for _, block := range s.blocks[:min(s.used, len(s.blocks))] {
		clear(block)
	}
	s.used, s.free = 0, nil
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
