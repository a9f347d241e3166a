package linker

import (
	"slices"
	"testing"
)

func TestPackedFeaturesComeBackWhole(t *testing.T) {
	first, second := []float32{0, 1, 2, 0.25}, []float32{-1, 1, 1e-9}
	if got := pack(first, second).appendTo(nil); !slices.Equal(got, slices.Concat(first, second)) {
		t.Errorf("got %v", got)
	}
}
