package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFilesPastALimitAreRefusedUnparsed(t *testing.T) {
	items := strings.Repeat("a,", maxNodes)
	for text, want := range map[string]string{
		strings.Repeat("\n", maxLines+1):                     "700,000 lines",
		"sections: [" + items + "]":                          "names and values",
		`sections: ["a #", ` + items + "]":                   "names and values",
		"sections:\n" + strings.Repeat("- - - -\n", 300_000): "names and values",
		"a: &a [x, x]\nb: [*a, *a]\n":                        "aliases",
	} {
		if _, err := Parse("s.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestTheLargestFileThatExploreWritesIsWithinTheLimits(t *testing.T) {
	section := "  # [3 tables, 120 cells. Example page: Ann_Lee]\n  Career:\n" +
		"    sectionProperty:            # [its own name would be dbp:career]\n    headers:\n" +
		strings.Repeat("      Goals:                    # [1,200, 13, 1999 | perhaps goals (its name)]\n", 5)
	must(t, checkSize("s.yaml", strings.Repeat(section, maxSize/len(section))))
}

func TestAFileThatCouldNotBeOpenedIsNotSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.yaml")
	found := Found{Section: "Career"}
	for i := range 100 {
		found.Headers = append(found.Headers, FoundHeader{Header: fmt.Sprint("h", i, strings.Repeat(",", 6000))})
	}
	f := New(path, Selection{Topic: "Band"}, 2)
	f.Merge([]Found{found})
	if err := f.Save(); err == nil {
		t.Error("it was saved")
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("there is a file")
	}
}
