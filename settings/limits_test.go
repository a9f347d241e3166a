package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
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

func TestADictionaryWithTooManyValuesForOneParseOpens(t *testing.T) {
	const rules = 3000
	var text strings.Builder
	text.WriteString("version: 1\nchapter: en\nrules:\n")
	for i := range rules {
		fmt.Fprintf(&text, "  - {class: Band, header: \"%d%s\", property: genre}\n", i, strings.Repeat(",", maxNodes/rules))
	}
	dir := t.TempDir()
	path := filepath.Join(dir, dictionaryFolder, "en.yaml")
	must(t, atomicfile.Write(path, []byte(text.String())))
	d, err := OpenDictionary(dir, "en")
	must(t, err)
	_, err = d.Forget(Filter{Header: d.Entries()[0].Header})
	must(t, err)
	counts, err := Import(t.TempDir(), path)
	if err != nil || counts["en"] != rules-1 {
		t.Errorf("imported %v, %v", counts, err)
	}
	_, err = parseDictionary("en.yaml", text.String()+"  - {class: Band}\n", func([]record) {})
	if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("en.yaml:%d:", rules+4)) {
		t.Errorf("a bad last line gives %v", err)
	}
}

func TestAnImportHasALimit(t *testing.T) {
	path, dir := filepath.Join(t.TempDir(), "en.yaml"), t.TempDir()
	text := "version: 1\nchapter: en\nrules:\n" + strings.Repeat("  - {header: a, property: b}\n", maxImported+1)
	must(t, atomicfile.Write(path, []byte(text)))
	if _, err := Import(dir, path); err == nil || !strings.Contains(err.Error(), "limit of 400,000 rules") {
		t.Errorf("got %v", err)
	}
}

func TestADictionaryThatIsTooLargeGetsItsOwnAdvice(t *testing.T) {
	for _, filler := range []string{strings.Repeat(" ", maxSize), strings.Repeat("\n", maxLines)} {
		dir := t.TempDir()
		path := filepath.Join(dir, dictionaryFolder, "en.yaml")
		must(t, atomicfile.Write(path, []byte("version: 1\nchapter: en\nrules:\n"+filler)))
		_, errOpen := OpenDictionary(dir, "en")
		_, errImport := Import(t.TempDir(), path)
		for advice, err := range map[string]error{smallerDictionary: errOpen, smallerImport: errImport} {
			if err == nil || !strings.HasSuffix(err.Error(), advice) {
				t.Errorf("got %v, want %s", err, advice)
			}
		}
	}
}
