package lazy_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

func TestMemoKeepsOnlyShortTexts(t *testing.T) {
	for text, want := range map[string]int{"": 1, "Team": 1, strings.Repeat("Team", 100): 2} {
		calls := 0
		length := lazy.Memo(func(text string) int {
			calls++
			return len(text)
		})
		first, second := length(text), length(text)
		if first != len(text) || second != len(text) || calls != want {
			t.Errorf("%q: got %d and %d in %d calls, want %d calls", text, first, second, calls, want)
		}
	}
}

func TestMemoKeepsTextsApartWhenFull(t *testing.T) {
	upper := lazy.Memo(strings.ToUpper)
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for i := range 10_000 {
				number := strconv.Itoa(i)
				if got := upper("a" + number); got != "A"+number {
					t.Errorf("got %q for a%s", got, number)
				}
			}
		})
	}
	workers.Wait()
}
