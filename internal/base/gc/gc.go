// Package gc holds every setting of the garbage collector. They are the whole process's, so only front ends call it.
package gc

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// How much garbage may gather, in per cent of the memory in use.
const (
	defaultPercent  = 100
	longRunPercent  = 60
	growingPercent  = 40
	settingsPercent = 30
)

// ballast spaces out the collections of a run, which keeps so little that one would start every few pages.
// It is never touched, so it takes no real memory.
var ballast []byte

// Start sets the collector up. It is the first call of a program.
func Start() {
	ballast = make([]byte, 20<<20)
	runtime.KeepAlive(ballast)
	heedMemoryLimit()
}

// heedMemoryLimit has garbage collected sooner as the process nears the memory that it is allowed.
// Go would let the heap grow to twice what is in use, whatever the limit.
func heedMemoryLimit() {
	// The rest is for the program itself, threads' stacks, and freed memory, which a resource limit still counts.
	const heapPercent = 50
	const perCore = 120 << 20 // each has threads, buffers and a page of its own
	allowed := allowedMemory()
	if allowed == math.MaxInt64 || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetMemoryLimit(allowed / 100 * heapPercent)
	if cores := max(allowed/perCore, 1); cores < int64(runtime.GOMAXPROCS(0)) {
		runtime.GOMAXPROCS(int(cores))
	}
}

// ForPages collects a run's garbage seldom while little is in use, and soon after that. Sooner or later a run meets
// several huge pages at once, and the usual allowance would double what they take.
func ForPages(count int) {
	const longRun, heapFloor = 200, 76 << 20
	if count > longRun {
		ballast = nil
		setPercent(longRunPercent)
		setFloor(heapFloor)
	}
}

// ForGrowingHeap is for work whose memory mostly never becomes garbage, such as a set of the triples seen.
func ForGrowingHeap() { setPercent(growingPercent) }

// ForSettings is for work on YAML, whose nodes are many times the size of a large file: garbage must not double them.
func ForSettings() (restore func()) {
	usual := setPercent(settingsPercent)
	return func() {
		runtime.GC() // or the next goal would be twice the nodes
		setPercent(usual)
	}
}
