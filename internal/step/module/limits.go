package module

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"
)

const (
	maxSteps     = 20_000_000 // for a document, and for loading
	bytesPerStep = 16         // of the text that an extractor reads
	maxKept      = 64 << 20   // bytes that a document stores, adds and returns
	itemCost     = 64         // what an item counts for, beside its text
	maxFound     = 500_000    // results of one selection or extraction
	maxDepth     = 512        // of the lists and dicts that a module hands over
	maxFile      = 64 << 20   // a module or a glossary
)

var (
	errSteps = errors.New("the module is past the limit of 20 million steps")
	errKept  = fmt.Errorf("the document's stored data, values and children are past the limit of %d MB", maxKept>>20)
	errFound = errors.New("the results are past the limit of 500,000")
	errDepth = fmt.Errorf("lists and dicts are nested deeper than the limit of %d, or hold themselves", maxDepth)
)

// newThread gives a thread within the limits of steps and memory. The watch must be stopped.
func newThread() (*starlark.Thread, *memoryWatch) {
	thread := &starlark.Thread{Print: func(*starlark.Thread, string) {}}
	return thread, watchMemory(thread, maxGrowth)
}

// boundedRange refuses a range that no loop could finish. list() or max() would go through it in one step.
func boundedRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, kwargs)
	if err == nil && starlark.Len(numbers) > maxSteps {
		return nil, fmt.Errorf("the range is too long: %w", errSteps)
	}
	return numbers, err
}

// keep counts an item with a text of some bytes against the document's limit.
func (r *run) keep(size int) error {
	r.kept += itemCost + size
	if r.kept > maxKept {
		return errKept
	}
	return nil
}

// work counts steps for what Go does on the module's behalf, and tells whether it may go on.
func (r *run) work(steps int) error {
	r.thread.Steps += uint64(steps)
	if r.thread.Steps >= maxSteps {
		return errSteps
	}
	return r.ctx.Err()
}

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
