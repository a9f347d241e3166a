package gc

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// floor lets the heap grow to a size before garbage is collected, however little is in use. Go has only a percentage,
// so that is set anew after each collection.
var floor struct {
	sync.Mutex
	bytes     uint64 // 0 if there is none
	isWatched bool
}

// setFloor takes 0 to leave the percentage to the caller again.
func setFloor(bytes uint64) {
	floor.Lock()
	defer floor.Unlock()
	floor.bytes = bytes
	if !floor.isWatched {
		adjustPercent()
	}
}

// adjustPercent needs the lock. It sees to it that it is called again after the next collection.
func adjustPercent() {
	floor.isWatched = floor.bytes > 0
	if !floor.isWatched {
		return
	}
	debug.SetGCPercent(percentFor(readMetric("/gc/heap/live:bytes"), floor.bytes))
	type sentinel struct{ _ *byte } // with a pointer, it shares its memory with nothing else
	runtime.AddCleanup(new(sentinel), func(struct{}) {
		floor.Lock()
		defer floor.Unlock()
		adjustPercent()
	}, struct{}{})
}

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// percentFor gives the allowance of garbage by which a heap reaches the floor, or else that of a long run.
func percentFor(live, floor uint64) int {
	const leastLive = 4 << 20 // Go counts no less
	live = max(live, leastLive)
	return max(int(100*floor/live)-100, longRunPercent)
}
