package lazy

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// These bound the memory of one Memo.
const (
	memoSlots       = 4096
	longestMemoText = 100 // bytes
)

// Memo keeps the recent results of a pure function, for texts that come again and again, as headers do.
// Goroutines may share it. They share the results too, and must not change them.
func Memo[T any](compute func(text string) T) func(text string) T {
	type entry struct {
		text   string
		result T
	}
	seed := maphash.MakeSeed()
	slots := new([memoSlots]atomic.Pointer[entry])
	return func(text string) T {
		if len(text) > longestMemoText {
			return compute(text)
		}
		slot := &slots[maphash.String(seed, text)%memoSlots]
		known := slot.Load()
		if known == nil || known.text != text {
			text = strings.Clone(text) // it may lie in a page's buffer, which is used again
			known = &entry{text, compute(text)}
			slot.Store(known)
		}
		return known.result
	}
}
