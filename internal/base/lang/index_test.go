package lang

import (
	"strings"
	"testing"
)

func TestIndexAgreesWithItsMap(t *testing.T) {
	long := strings.Repeat("long ", 30)
	byWord := map[string]int{"m": 1, "M": 2, "mars": 3, "март": 4, "istanbul": 5, long: 6}
	index := NewIndex(byWord)
	for _, text := range []string{"", "m", "M", "Mars", "mxrs", "МАРТ", "İstanbul", "\xff", strings.ToUpper(long)} {
		if got, want := index.Find(text), byWord[text]; got != want {
			t.Errorf("Find(%q) is %d, want %d", text, got, want)
		}
		if got, want := index.FindLower(text), byWord[strings.ToLower(text)]; got != want {
			t.Errorf("FindLower(%q) is %d, want %d", text, got, want)
		}
	}
}
