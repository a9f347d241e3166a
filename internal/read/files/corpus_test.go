package files

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// The digests are of the cells that Python's csv, openpyxl and xlrd read.
func TestCorpus(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	content := func(name string) string { return fileContent(t, filepath.Join(corpus, "documents", name)) }
	type summary struct {
		rows, columns int
		cells         string
	}
	for name, want := range map[string]summary{
		"DIESEL_june_2017.xlsx": {48, 21, "5880af1b9152b48f"},
		"alabama.xls":           {56, 13, "f74015251ef92c6c"},
		"masie_head.csv":        {198, 18, "c9de04610961f756"},
		"sample_csv.csv":        {5, 5, "cb55700a25f7e59e"},
		"test_encoding.csv":     {1, 7, "4411694ee465658e"},
		"ts_csv.csv":            {12, 2, "f3d23463396d8fd3"},
	} {
		docs := all(t, name, content(name), Options{})
		var cells []byte
		for _, doc := range docs {
			for col, cell := range doc.Cells {
				if cell != "" {
					cells = fmt.Appendf(cells, "%d,%d,%s\n", doc.Line, col, cell)
				}
			}
		}
		if got := (summary{len(docs), len(docs[0].Cells), digest(cells)}); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	for _, name := range []string{"italy_teams.html", "test.html"} {
		if docs := all(t, name, content(name), Options{}); len(docs) != 1 || string(docs[0].Body) != content(name) {
			t.Errorf("%s is changed", name)
		}
	}
}
