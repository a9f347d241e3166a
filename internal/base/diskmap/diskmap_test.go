package diskmap

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTableKeepsTheLeastValueOfEachKey(t *testing.T) {
	for _, keys := range []int{0, 1, 90_000} { // the last spills to disk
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

// numbered makes a file of so many records of a kilobyte.
func numbered(t *testing.T, records int) (Place, []byte) {
	place := Place{filepath.Join(t.TempDir(), "index"), "monday"}
	_, err := Make(place, func(w *Writer) (int, error) {
		for i := range records {
			w.Add(fmt.Appendf(make([]byte, 1000), "%d", i))
		}
		return records, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(place.Path)
	if err != nil {
		t.Fatal(err)
	}
	return place, content
}

func writeFlipped(t *testing.T, path string, content []byte, at int) {
	content[at] ^= 1 << (at % 8)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	content[at] ^= 1 << (at % 8)
}

func TestNoFlippedBitPassesInASmallFile(t *testing.T) {
	place, content := numbered(t, 1)
	for at := range content {
		writeFlipped(t, place.Path, content, at)
		if _, ok := Find[int](place); ok {
			t.Fatalf("a flip in byte %d of %d passes", at, len(content))
		}
	}
}

func TestDamageInALargeFileEndsTheReadingAndRemovesIt(t *testing.T) {
	place, content := numbered(t, checkedAtOnce/1000)
	writeFlipped(t, place.Path, content, 100_000)
	file, ok := Find[int](place)
	if !ok {
		t.Fatal("the whole file was read at once")
	}
	var last error
	for _, last = range file.Records() {
	}
	if !errors.Is(last, ErrDamaged) {
		t.Errorf("the reading ends with %v", last)
	}
	if _, ok := Find[int](place); ok {
		t.Error("the next run finds it again")
	}
}

func sortLarge(t *testing.T) (sorted [][]byte, err error) {
	const records = 50
	err = Sort(t.Context(), func(add func([]byte)) error {
		for i := range records {
			add(bytes.Repeat([]byte{byte(i * 37 % records)}, runSize/10))
		}
		return nil
	}, func(record []byte) error {
		sorted = append(sorted, record)
		return nil
	})
	return sorted, err
}

func TestSortSpillsByBytesIntoTMPDIR(t *testing.T) {
	sorted, err := sortLarge(t)
	if err != nil || len(sorted) != 50 || !slices.IsSortedFunc(sorted, bytes.Compare) {
		t.Fatalf("%d records, %v", len(sorted), err)
	}
	absent := filepath.Join(t.TempDir(), "absent")
	t.Setenv("TMPDIR", absent)
	t.Setenv("TMP", absent) // Windows
	if _, err := sortLarge(t); err == nil || !strings.Contains(err.Error(), absent) {
		t.Errorf("with no folder for temporary files, the error is %v", err)
	}
}
