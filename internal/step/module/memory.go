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
	maxGrowth      = 240 << 20 // bytes by which the heap may grow while a module loads, or works on a document
	glossaryGrowth = 32        // times its file's size that a glossary may take on top of that

	watchInterval = 2 * time.Millisecond
	alertShare    = 4 // of the limit, from which the thread looks for itself
	stepsPerLook  = 6 // about one turn of the shortest loop that doubles a value
)

var errMemory = fmt.Errorf("the module is past the limit of %d MB of memory", maxGrowth>>20)

// memoryWatch cancels a thread while the heap runs away, since Starlark does not count allocations. Looking at the
// heap costs many steps, so a timer does it until the heap has grown, and only then the thread, which cannot outrun it.
type memoryWatch struct {
	limit int64
	start int64 // set before alert
	alert atomic.Bool
	timer *time.Timer
	done  chan struct{}
}

// watchMemory also keeps the limit of steps, as a thread has only one hook.
func watchMemory(thread *starlark.Thread, limit int64) *memoryWatch {
	w := &memoryWatch{limit: limit, done: make(chan struct{})}
	w.timer = time.AfterFunc(watchInterval, func() { w.awaitGrowth(limit / alertShare) })
	thread.SetMaxExecutionSteps(stepsPerLook)
	thread.OnMaxSteps = func(thread *starlark.Thread) {
		if thread.Steps >= maxSteps {
			thread.Cancel(errSteps.Error())
		} else if w.alert.Load() && w.isOver() {
			thread.Cancel(errMemory.Error())
		}
		thread.SetMaxExecutionSteps(thread.Steps + stepsPerLook)
	}
	return w
}

func (w *memoryWatch) stop() {
	w.timer.Stop()
	close(w.done)
}

func (w *memoryWatch) awaitGrowth(bytes int64) {
	w.start = heapSize()
	for heapSize()-w.start < bytes {
		select {
		case <-w.done:
			return
		case <-time.After(watchInterval):
		}
	}
	w.alert.Store(true)
}

func (w *memoryWatch) isOver() bool {
	if heapSize()-w.start <= w.limit {
		return false
	}
	runtime.GC() // garbage does not count
	return heapSize()-w.start > w.limit
}

func heapSize() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
