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
	blocks  [][]T
	started int // blocks
	block   []T // the last of those
	used    int // of its elements
}

func (s *slab[T]) take(n int) []T {
	if n > blockSize {
		return make([]T, n)
	}
	taken := s.peek(n)
	s.used += n
	return taken
}

// peek gives what take would, for a caller who fills some of it and then takes those. It is for at most a block.
func (s *slab[T]) peek(n int) []T {
	if s.used+n > len(s.block) {
		s.startBlock()
	}
	return s.block[s.used : s.used+n : s.used+n]
}

func (s *slab[T]) startBlock() {
	if s.started == len(s.blocks) {
		s.blocks = append(s.blocks, make([]T, blockSize))
	}
	s.block, s.used = s.blocks[s.started], 0
	s.started++
}

func (s *slab[T]) reset() {
	clear(s.block[:s.used])
	full := max(s.started-1, 0)
	s.blocks = slices.Delete(s.blocks, min(len(s.blocks), mostKeptBlocks), len(s.blocks))
	for _, block := range s.blocks[:min(full, len(s.blocks))] {
		clear(block)
	}
	s.started, s.block, s.used = 0, nil, 0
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
