package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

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
