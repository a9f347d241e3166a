package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestTableKeepsTheLeastValueOfEachKey(t *testing.T) {
	for _, keys := range []int{0, 1, 60_000} { // the last spills to disk
		file, err := Make(Place{}, func(w *Writer) (Layout, error) {
			return WriteTable(t.Context(), w, func(add func(string, []byte)) error {
				for _, prefix := range []string{"b", "a"} {
					for i := range keys {
						add(fmt.Sprint(i), fmt.Append(nil, prefix, i))
					}
				}
				return nil
			})
		})
		if err != nil {
			t.Fatal(err)
		}
		table, err := file.Table(file.Summary)
		if err != nil {
			t.Fatal(err)
		}
		for i := range keys + 100 {
			if value, err := table.Get(fmt.Sprint(i)); err != nil || i < keys && string(value) != fmt.Sprint("a", i) || i >= keys && value != nil {
				t.Fatalf("of %d keys, %d has %q, %v", keys, i, value, err)
			}
		}
	}
}

func TestFindWantsTheStampAndAWholeFile(t *testing.T) {
	place := Place{filepath.Join(t.TempDir(), "index"), "monday"}
	if _, err := Make(place, func(w *Writer) (int64, error) { w.Add([]byte("one")); return w.Add([]byte("two")), nil }); err != nil {
		t.Fatal(err)
	}
	file, ok := Find[int64](place)
	if !ok {
		t.Fatal("the file is not found")
	}
	if record, err := file.At(file.Summary); string(record) != "two" {
		t.Errorf("got %q, %v", record, err)
	}
	if _, ok := Find[int64](Place{place.Path, "tuesday"}); ok {
		t.Error("another stamp passes")
	}
	if err := os.Truncate(place.Path, 20); err != nil {
		t.Fatal(err)
	}
	if _, ok := Find[int64](place); ok {
		t.Error("a part of the file passes")
	}
}
