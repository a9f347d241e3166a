package runner

import (
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/base/count"
)

// budget bounds the memory that a run's documents take at once, however many cores there are.
// The oldest document waits only for those that are being worked on. So one that is larger than the whole budget
// has its turn too, and is then alone.
type budget struct {
	mutex   sync.Mutex
	changed *sync.Cond
	free    int   // bytes; below 0 while the oldest takes more
	oldest  int   // the index of the document whose result comes next
	waiting []int // the indexes of those that wait; younger ones must not overtake them
	working int   // documents that a worker has, and that are not waiting
	stopped bool
}

func newBudget(bytes int) *budget {
	b := &budget{free: bytes}
	b.changed = sync.NewCond(&b.mutex)
	return b
}

// stop lets nothing wait any longer, since the run is over.
func (b *budget) stop() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.stopped = true
	b.changed.Broadcast()
}

// claim is one document's share of a budget.
type claim struct {
	budget  *budget
	index   int
	held    int
	working bool
}

// use makes the share so many bytes for work that follows, and waits until they are free.
func (c *claim) use(bytes int) { c.resize(bytes, true) }

// keep is use for bytes that stay until the document's turn.
func (c *claim) keep(bytes int) { c.resize(bytes, false) }

func (c *claim) resize(bytes int, working bool) {
	b := c.budget
	b.mutex.Lock()
	defer b.mutex.Unlock()
	c.setWorking(false)
	if !c.mayTake(bytes) {
		b.waiting = append(b.waiting, c.index)
		b.changed.Broadcast()
		for !c.mayTake(bytes) {
			b.changed.Wait()
		}
		b.waiting = slices.DeleteFunc(b.waiting, func(index int) bool { return index == c.index })
	}
	b.free -= bytes - c.held
	c.held = bytes
	c.setWorking(working)
	b.changed.Broadcast()
}

func (c *claim) setWorking(working bool) {
	c.budget.working += count.If(working) - count.If(c.working)
	c.working = working
}

func (c *claim) mayTake(bytes int) bool {
	b := c.budget
	if bytes <= c.held || c.index == b.oldest && b.working == 0 || b.stopped {
		return true
	}
	isNext := len(b.waiting) == 0 || c.index <= slices.Min(b.waiting)
	return isNext && bytes-c.held <= b.free
}

// release ends the share of the oldest document.
func (c *claim) release() {
	b := c.budget
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.free += c.held
	b.oldest = c.index + 1
	b.changed.Broadcast()
}
