package outputs

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestNewestOfEachSelectionMovesWithItsFolder(t *testing.T) {
	dir, moved, outside := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b"), filepath.Join(t.TempDir(), "out.nt")
	for _, output := range []Output{{"rivers", filepath.Join(dir, "old.ttl")}, {"rivers", filepath.Join(dir, "new.ttl")}, {"bands", outside}} {
		if err := Record(dir, output.Selection, output.Path); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	got, err := Latest(moved)
	if want := []Output{{"bands", outside}, {"rivers", filepath.Join(moved, "new.ttl")}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
