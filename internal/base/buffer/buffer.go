// Package buffer keeps reading within bounds of memory: it pools buffers, and reads files and lines up to a limit.
package buffer

import (
	"cmp"
	"sync"
)

// largest is more than nearly any page needs. Without a bound, every buffer would grow to fit the largest page of a long run.
const largest = 1 << 20

// Pool holds spare buffers. Its zero value is ready for use.
type Pool struct {
	Largest int // the size above which a buffer is not kept; 0 means 1 MB
	spare   sync.Pool
}

// Get gives a buffer with any content.
func (p *Pool) Get() *[]byte {
	if buf, ok := p.spare.Get().(*[]byte); ok {
		return buf
	}
	return new([]byte)
}

// Put takes a buffer that nothing refers to any more.
func (p *Pool) Put(buf *[]byte) {
	if cap(*buf) <= cmp.Or(p.Largest, largest) {
		p.spare.Put(buf)
	}
}
