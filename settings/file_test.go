package settings

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/paths"
)

func TestSaveNeverOverwritesAnEdit(t *testing.T) {
	path := filepath.Join(t.TempDir(), DefaultName)
	_, err := Load(path)
	same(t, "missing", errors.Is(err, fs.ErrNotExist), true)
	f := New(path, Selection{Topic: "Athlete"}, 0)
	must(t, f.Save())
	f.SetSection("A", user("team"))
	must(t, f.Save())
	same(t, "a second new file", errors.Is(New(path, Selection{}, 0).Save(), ErrChanged), true)

	edit := read(t, path) + "# mine\n"
	write(t, path, edit)
	same(t, "after an edit", errors.Is(f.Save(), ErrChanged), true)
	same(t, "content", read(t, path), edit)
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	same(t, "files", len(files), 1)
}

func TestSaveRefusesWhatCouldNotBeLoaded(t *testing.T) {
	f := New(filepath.Join(t.TempDir(), DefaultName), Selection{}, 0)
	f.SetHeader("A", "X", Rule{Type: "colour"}, Here)
	if err := f.Save(); err == nil || !strings.Contains(err.Error(), "not a type") {
		t.Errorf("got %v", err)
	}
}

func TestOpenForMergesOrMovesAside(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, DefaultName)
	save := func(sel Selection, format int) *File {
		f, err := OpenFor(path, sel, format)
		must(t, err)
		must(t, f.Save())
		must(t, f.Save())
		return f
	}
	same(t, "first", save(Selection{Single: "Kobe Bryant", Limit: 5}, 1).MovedTo(), "")
	again := save(Selection{Chapter: "en", Single: "Kobe_Bryant"}, 0)
	same(t, "same pages", again.MovedTo(), "")
	same(t, "format", again.OutputFormat, 1)

	old := read(t, path)
	other := save(Selection{Topic: "Athlete"}, 0)
	same(t, "other pages", other.MovedTo(), filepath.Join(dir, "domain_settings_old.yaml"))
	same(t, "new format", other.OutputFormat, 2)

	write(t, path, "topic: [")
	broken := save(Selection{Topic: "Athlete"}, 0)
	same(t, "reason given", broken.Unreadable() != nil, true)
	same(t, "broken file", read(t, broken.MovedTo()), "topic: [")
	same(t, "old file", read(t, other.MovedTo()), old)

	must(t, os.Truncate(path, maxSize+1))
	same(t, "oversized", strings.Contains(save(Selection{}, 0).Unreadable().Error(), "32 MB"), true)
}

func TestPathsAreRelativeToTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	path := filepath.Join("job", DefaultName)
	f := New(path, Selection{Resources: "names.txt", Pages: []string{filepath.Join("job", "a, b")}}, 0)
	f.Endpoint, f.Wiki = "https://ada:secret@example.org/sparql?x=1", "http://ada:secret%@example.org"
	must(t, f.Save())
	text := read(t, path)
	for _, want := range []string{`resources: "../names.txt"`, `pages: "a, b"`, "endpoint: https://example.org/sparql?x=1"} {
		same(t, want, strings.Contains(text, want), true)
	}
	same(t, "password kept", strings.Contains(text, "secret"), false)
	same(t, "resources", load(t, path).Selection.Resources, "names.txt")
	same(t, "saved by its full path", rendered(t, load(t, paths.Absolute(path))), text)
}

func TestConfig(t *testing.T) {
	config, err := LoadConfig("testdata/v1")
	must(t, err)
	same(t, "version 1", config, Config{Contact: "ada@example.org"})

	dir := filepath.Join(t.TempDir(), "new")
	config, err = LoadConfig(dir)
	must(t, err)
	same(t, "missing", config, Config{})
	want := Config{Contact: "Ada: https://example.org/ #me"}
	must(t, want.Save(dir))
	config, err = LoadConfig(dir)
	must(t, err)
	same(t, "saved", config, want)
}
