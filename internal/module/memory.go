package module

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"
)

const (
	maxGrowth     = 512 << 20 // bytes by which the heap may grow while a module loads, or works on a document
	watchInterval = 5 * time.Millisecond
	// glossaryGrowth is how many times its file's size a glossary may take on top of that.
	glossaryGrowth = 32
)

var errMemory = fmt.Errorf("the module is past the limit of %d MB of memory", maxGrowth>>20)

// memoryWatch cancels a thread while the heap runs away. Starlark does not count a thread's own allocations.
type memoryWatch struct {
	limit atomic.Int64
	timer *time.Timer
	done  chan struct{}
}

// watchMemory costs only a timer for the usual run, which is over before the first look.
func watchMemory(thread *starlark.Thread, limit int64) *memoryWatch {
	w := &memoryWatch{done: make(chan struct{})}
	w.limit.Store(limit)
	w.timer = time.AfterFunc(watchInterval, func() { w.watch(thread) })
	return w
}

func (w *memoryWatch) stop() {
	w.timer.Stop()
	close(w.done)
}

func (w *memoryWatch) watch(thread *starlark.Thread) {
	start := heapSize()
	isOver := func() bool { return heapSize()-start > w.limit.Load() }
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for {
		select {
		case <-w.done:
			return
		case <-ticker.C:
		}
		if !isOver() {
			continue
		}
		runtime.GC() // garbage does not count
		if isOver() {
			thread.Cancel(errMemory.Error())
			return
		}
	}
}

func heapSize() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
