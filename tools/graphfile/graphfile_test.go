package graphfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func TestEachThingGivesRunsAndNamesABrokenFile(t *testing.T) {
	const graph = "<x:a> <x:p> <x:b> .\n<x:a> <x:p> <x:c> .\n<x:b> <x:p> <x:c> .\n"
	read := func(text string) (lengths []int, err error) {
		path := filepath.Join(t.TempDir(), "graph.nt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		err = EachThing(path, func(run []rdf.Triple) { lengths = append(lengths, len(run)) })
		return lengths, err
	}
	if lengths, err := read(graph); err != nil || !slices.Equal(lengths, []int{2, 1}) {
		t.Errorf("got runs of %v, and %v", lengths, err)
	}
	if _, err := read(graph + "<x:c> ?\n"); err == nil || !strings.Contains(err.Error(), "graph.nt") {
		t.Errorf("got %v", err)
	}
}
