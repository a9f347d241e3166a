package doc

import (
	"sync"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

// Arena is the memory of a page's rows, cells and links. It serves page after page, which spares the garbage collector.
// One that is never released is ordinary memory. The zero value is ready for use.
type Arena struct {
	cells  buffer.Slab[Cell]
	links  buffer.Slab[Link]
	rows   buffer.Slab[Row]
	places buffer.Slab[*Cell]
}

var spareArenas = sync.Pool{New: func() any { return new(Arena) }}

// SpareArena gives an empty one, for a caller who will release it.
func SpareArena() *Arena { return spareArenas.Get().(*Arena) }

// Release ends the life of all its rows, cells and links. Their texts stay valid.
func (a *Arena) Release() {
	a.cells.Reset()
	a.links.Reset()
	a.rows.Reset()
	a.places.Reset()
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

// Rows gives an empty list with room for so many.
func (a *Arena) Rows(room int) []Row { return a.rows.Take(room)[:0] }

// Places gives the cells of one row, all nil.
func (a *Arena) Places(columns int) []*Cell { return a.places.Take(columns) }
