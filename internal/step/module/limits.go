package module

import (
	"errors"
	"fmt"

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
