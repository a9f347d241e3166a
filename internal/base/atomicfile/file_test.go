package atomicfile

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents maps the names of a folder's files, hidden ones too, to their text.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	found := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		check(t, err)
		found[entry.Name()] = string(data)
	}
	return found
}

func holds(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if got := contents(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestOnlyACommitReplaces(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	path := filepath.Join(dir, "a.txt")
	check(t, Write(path, []byte("old")))
	for _, want := range []string{"old", "new"} {
		file, err := Create(path)
		check(t, err)
		_, err = file.Write([]byte("new"))
		check(t, err)
		if got := contents(t, dir)["a.txt"]; got != "old" {
			t.Errorf("before the commit the file is %q", got)
		}
		if want == "new" {
			check(t, file.Commit())
		}
		file.Discard()
		holds(t, dir, map[string]string{"a.txt": want})
	}
}

func TestCommitNewOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	names := make([]string, 8)
	var writers sync.WaitGroup
	for i := range names {
		writers.Go(func() {
			file, err := Create(filepath.Join(dir, "a.txt"))
			if err != nil {
				t.Error(err)
				return
			}
			_, errWrite := file.Write([]byte(strconv.Itoa(i)))
			path, err := file.CommitNew()
			if err = errors.Join(errWrite, err); err != nil {
				t.Error(err)
			}
			names[i] = filepath.Base(path)
		})
	}
	writers.Wait()
	want := map[string]string{}
	for i, name := range names {
		want[name] = strconv.Itoa(i)
	}
	holds(t, dir, want)
	if slices.Sort(names); len(want) != 8 || names[0] != "a.txt" || names[7] != "a_8.txt" {
		t.Errorf("the names are %q", names)
	}
}

func TestReplacingKeepsLinkAndMode(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	check(t, os.WriteFile(target, []byte("old"), 0o600))
	check(t, os.Symlink(target, link))
	check(t, Write(link, []byte("new")))
	holds(t, dir, map[string]string{"target": "new", "link": "new"})
	info, err := os.Stat(target)
	if check(t, err); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestPipeIsWrittenInPlace(t *testing.T) {
	reader, writer, err := os.Pipe()
	check(t, err)
	defer func() { _, _ = reader.Close(), writer.Close() }()
	path := "/dev/fd/" + strconv.Itoa(int(writer.Fd()))
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	check(t, Write(path, []byte("x")))
	got := make([]byte, 1)
	if _, err := reader.Read(got); err != nil || got[0] != 'x' {
		t.Errorf("read %q, %v", got, err)
	}
}

func TestErrorsNameTheUsersFile(t *testing.T) {
	dir := t.TempDir()
	check(t, Write(filepath.Join(dir, "file"), nil))
	for _, path := range []string{dir, dir + "/new/", filepath.Join(dir, "file", "below"), filepath.Join(dir, strings.Repeat("long", 100))} {
		if err := Write(path, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s: %v", path, err)
		}
	}
	holds(t, dir, map[string]string{"file": ""})
}

func TestSweepTakesOnlyOurStaleFiles(t *testing.T) {
	dir := t.TempDir()
	for name, age := range map[string]time.Duration{".wikitab-old.tmp": 25 * time.Hour, ".wikitab-live.tmp": time.Hour, ".other.tmp": 25 * time.Hour} {
		check(t, os.WriteFile(filepath.Join(dir, name), nil, 0o666))
		check(t, os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now().Add(-age)))
	}
	Sweep(dir)
	holds(t, dir, map[string]string{".wikitab-live.tmp": "", ".other.tmp": ""})
}
