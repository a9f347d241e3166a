package buffer_test

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

func TestSlabGivesZeroedSlicesThatDoNotOverlap(t *testing.T) {
	var slab buffer.Slab[int]
	sizes := slices.Repeat([]int{1, 700, 0, 15, 1024, 3, 1025}, 20)
	for range 3 {
		var taken [][]int
		for i, size := range sizes {
			part := slab.Take(size)
			if !slices.Equal(part, make([]int, size)) || cap(part) != size {
				t.Fatalf("part %d has the capacity %d, or is not %d zeros", i, cap(part), size)
			}
			copy(part, slices.Repeat([]int{i + 1}, size))
			taken = append(taken, part)
		}
		for i, part := range taken {
			if !slices.Equal(part, slices.Repeat([]int{i + 1}, len(part))) {
				t.Fatalf("part %d was overwritten", i)
			}
		}
		slab.Reset()
		slices.Reverse(sizes)
	}
}
