package buffer

import "slices"

// Blocks double in size, so that a small slab takes little.
const (
	firstBlock     = 1 << 4 // elements
	doublings      = 6
	largestBlock   = firstBlock << doublings
	mostKeptBlocks = doublings + 16 // a huge table's memory would be held for good
)

// Slab hands out zeroed slices that never move, and takes them all back at once. Its zero value is ready for use.
type Slab[T any] struct {
	blocks  [][]T
	started int // blocks
	block   []T // the last of those
	used    int // of its elements
}

// Take gives n elements, which last until Reset.
func (s *Slab[T]) Take(n int) []T {
	if n > largestBlock {
		return make([]T, n)
	}
	taken := s.Peek(n)
	s.used += n
	return taken
}

// Peek gives what Take would, for a caller who fills some of it and then takes those. It is for at most 1,024.
func (s *Slab[T]) Peek(n int) []T {
	for s.used+n > len(s.block) {
		s.startBlock()
	}
	return s.block[s.used : s.used+n : s.used+n]
}

func (s *Slab[T]) startBlock() {
	if s.started == len(s.blocks) {
		s.blocks = append(s.blocks, make([]T, firstBlock<<min(s.started, doublings)))
	}
	s.block, s.used = s.blocks[s.started], 0
	s.started++
}

// Reset takes everything back.
func (s *Slab[T]) Reset() {
	clear(s.block[:s.used])
	full := max(s.started-1, 0)
	s.blocks = slices.Delete(s.blocks, min(len(s.blocks), mostKeptBlocks), len(s.blocks))
	for _, block := range s.blocks[:min(full, len(s.blocks))] {
		clear(block)
	}
	s.started, s.block, s.used = 0, nil, 0
}
