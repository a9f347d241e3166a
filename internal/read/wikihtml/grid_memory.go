package wikihtml

import (
	"sync"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

// gridMemory is what laying out a table needs, and nothing keeps.
type gridMemory struct {
	slots  buffer.Slab[slot]
	rows   buffer.Slab[gridRow]
	places buffer.Slab[*slot]
	shapes buffer.Slab[shape]
}

var gridMemories = sync.Pool{New: func() any { return new(gridMemory) }}

// release keeps the memory for another table.
func (m *gridMemory) release() {
	m.slots.Reset()
	m.rows.Reset()
	m.places.Reset()
	m.shapes.Reset()
	gridMemories.Put(m)
}
