package outputs

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestNewestOfEachSelectionMovesWithItsFolder(t *testing.T) {
	dir, moved, outside := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b"), filepath.Join(t.TempDir(), "out.nt")
	rivers := func(dir, name string) Output {
		return Output{"rivers", filepath.Join(dir, name), false, &Job{Pages: []string{filepath.Join(dir, "saved"), outside}}}
	}
	for _, output := range []Output{rivers(dir, "old.ttl"), rivers(dir, "new.ttl"), {"bands", outside, true, nil}} {
		if err := Record(dir, output); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	got, err := Latest(moved)
	if want := []Output{{"bands", outside, true, nil}, rivers(moved, "new.ttl")}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
