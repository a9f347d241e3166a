package main

import (
	"math"
	"os"
	"runtime/debug"
)

// heedMemoryLimit has garbage collected sooner as the process nears the memory that it is allowed.
// Go would let the heap grow to twice what is in use, whatever the limit.
func heedMemoryLimit() {
	// The rest is for the program itself, threads' stacks, and freed memory, which a resource limit still counts.
	const heapPercent = 55
	allowed := allowedMemory()
	if allowed < math.MaxInt64 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(allowed / 100 * heapPercent)
	}
}
