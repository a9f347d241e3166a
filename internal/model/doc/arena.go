package doc

import (
	"sync"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

// Arena is the memory of a page's cells and links. It serves page after page, which spares the garbage collector.
// One that is never released is ordinary memory. The zero value is ready for use.
type Arena struct {
	cells buffer.Slab[Cell]
	links buffer.Slab[Link]
}

var spareArenas = sync.Pool{New: func() any { return new(Arena) }}

// SpareArena gives an empty one, for a caller who will release it.
func SpareArena() *Arena { return spareArenas.Get().(*Arena) }

// Release ends the life of all its cells and links. Their texts stay valid.
func (a *Arena) Release() {
	a.cells.Reset()
	a.links.Reset()
	spareArenas.Put(a)
}

// Cell gives a copy of a cell, which shares its links.
func (a *Arena) Cell(cell *Cell) *Cell {
	kept := &a.cells.Take(1)[0]
	*kept = *cell
	return kept
}

// Links gives a copy of some links, or nil if there are none.
func (a *Arena) Links(links []Link) []Link {
	if len(links) == 0 {
		return nil
	}
	kept := a.links.Take(len(links))
	copy(kept, links)
	return kept
}
