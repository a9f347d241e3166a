package runner

import (
	"slices"
	"sync"
)

// budget bounds the memory that a run's documents take at once, however many cores there are.
// The oldest document never waits, so one that is larger than the whole budget is worked on in its turn.
type budget struct {
	mutex   sync.Mutex
	changed *sync.Cond
	free    int   // bytes; below 0 while the oldest takes more
	oldest  int   // the index of the document whose result comes next
	waiting []int // the indexes of those that wait; younger ones must not overtake them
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
	budget *budget
	index  int
	held   int
}

// resize makes the share so many bytes, and waits until they are free.
func (c *claim) resize(bytes int) {
	b := c.budget
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if !c.mayTake(bytes) {
		b.waiting = append(b.waiting, c.index)
		for !c.mayTake(bytes) {
			b.changed.Wait()
		}
		b.waiting = slices.DeleteFunc(b.waiting, func(index int) bool { return index == c.index })
	}
	b.free -= bytes - c.held
	c.held = bytes
	b.changed.Broadcast()
}

func (c *claim) mayTake(bytes int) bool {
	b := c.budget
	if bytes <= c.held || c.index == b.oldest || b.stopped {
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
