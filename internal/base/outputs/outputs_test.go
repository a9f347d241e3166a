package outputs

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestNewestOfEachSelectionMovesWithItsFolder(t *testing.T) {
	dir, moved, outside := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b"), filepath.Join(t.TempDir(), "out.nt")
	for _, output := range []Output{{"rivers", filepath.Join(dir, "old.ttl"), false}, {"rivers", filepath.Join(dir, "new.ttl"), false}, {"bands", outside, true}} {
		if err := Record(dir, output); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	got, err := Latest(moved)
	if want := []Output{{"bands", outside, true}, {"rivers", filepath.Join(moved, "new.ttl"), false}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
