package gc

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// policy says when garbage is collected.
type policy struct {
	percent int    // of the memory in use, that garbage may take
	floor   uint64 // the size that the heap may reach, however little is in use; 0 if there is none
}

// Go has only a percentage. So with a floor, that is set anew after each collection.
var current = struct {
	sync.Mutex
	policy
	isWatched bool
}{policy: policy{percent: defaultPercent}}

// setPercent leaves the floor as it is, and gives the percentage that held before.
func setPercent(percent int) (before int) {
	current.Lock()
	defer current.Unlock()
	before, current.percent = current.percent, percent
	adjust()
	return before
}

func setFloor(bytes uint64) {
	current.Lock()
	defer current.Unlock()
	current.floor = bytes
	adjust()
}

// adjust needs the lock. With a floor, it sees to it that it is called again after the next collection.
func adjust() {
	debug.SetGCPercent(current.allowance(readMetric("/gc/heap/live:bytes")))
	if current.floor == 0 || current.isWatched {
		return
	}
	current.isWatched = true
	type sentinel struct{ _ *byte } // with a pointer, it shares its memory with nothing else
	runtime.AddCleanup(new(sentinel), func(struct{}) {
		current.Lock()
		defer current.Unlock()
		current.isWatched = false
		adjust()
	}, struct{}{})
}

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// allowance is the percentage for Go while so many bytes are in use.
func (p policy) allowance(live uint64) int {
	const mostPercent = 300 // it holds until a while after the next collection, when much more may be in use
	toFloor := int(100*p.floor/max(live, 1)) - 100
	return max(min(toFloor, mostPercent), p.percent)
}
