package say

import "sync"

// backlog holds a page's statements until its end. Its blocks go round, so a page with many allocates none.
type backlog struct {
	blocks []*block
	count  int
}

const blockSize = 256

type block [blockSize]statement

var spareBlocks = sync.Pool{New: func() any { return new(block) }}

func (b *backlog) add(said *statement) {
	if b.count%blockSize == 0 {
		b.blocks = append(b.blocks, spareBlocks.Get().(*block))
	}
	b.blocks[b.count/blockSize][b.count%blockSize] = *said
	b.count++
}

func (b *backlog) all(yield func(*statement) bool) {
	for i := range b.count {
		if !yield(&b.blocks[i/blockSize][i%blockSize]) {
			return
		}
	}
}

func (b *backlog) release() {
	for i, used := range b.blocks {
		clear(used[:min(b.count-i*blockSize, blockSize)])
		spareBlocks.Put(used)
	}
	*b = backlog{}
}
