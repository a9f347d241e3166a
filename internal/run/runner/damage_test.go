package runner

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

func TestAPageThatMetADamagedIndexIsNotEmitted(t *testing.T) {
	cache, archive := t.TempDir(), filepath.Join(t.TempDir(), "a.ndjson")
	if err := os.WriteFile(archive, []byte(archivetest.Line("Nile", 1, "<p>Text", "Nil")), 0o666); err != nil {
		t.Fatal(err)
	}
	chosen := selection.Selection{Chapter: "en", Pages: []string{archive}}
	list, err := source.Open(t.Context(), chosen, source.Options{CacheDir: cache})
	if err != nil {
		t.Fatal(err)
	}
	cutIndex := func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) != ".index" {
			return err
		}
		return os.Truncate(path, 0)
	}
	err = Run(t.Context(), Pages{Source: list, Selection: chosen}, &Tally{}, func(*doc.Document) string {
		if err := filepath.WalkDir(cache, cutIndex); err != nil {
			t.Error(err)
		}
		return list.Target("Nil")
	}, func(result Result[string]) error {
		t.Errorf("%q was emitted", result.Value)
		return nil
	})
	if !errors.Is(err, diskmap.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
