package tidy

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
)

// addTable adds a table of one column, and a row for each value.
func addTable(b *Batch, recipe, heading string, values ...emit.Value) {
	page := &node.Document{Document: &doc.Document{Title: "Page", Chapter: wiki.English}}
	b.Table(page, &emit.Table{
		Source: &doc.Table{}, Number: 1, Recipe: recipe, Columns: []emit.Column{{Header: heading, Label: heading}},
		Rows: func(yield func(*emit.Row) bool) {
			for i, v := range values {
				if !yield(&emit.Row{Index: i, Cells: []emit.Content{{Text: v.Text, Values: []emit.Value{v}}}}) {
					return
				}
			}
		},
	})
}

// split gives the summary and one of the files.
func split(t *testing.T, b *Batch, name string) (Summary, string) {
	t.Helper()
	folder, err := guard.Output{Path: t.TempDir()}.OpenFolder()
	if err != nil {
		t.Fatal(err)
	}
	summary, err := Write(t.Context(), io.NewSectionReader(bytes.NewReader(b.spool), 0, int64(len(b.spool))), folder)
	if err != nil {
		t.Fatal(err)
	}
	dir, err := folder.Commit(guard.Gaps{})
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return summary, string(text)
}

func TestRareColumnsPastTheWidthLoseNoCell(t *testing.T) {
	var b Batch
	for i := range mostColumnsOfFile + 5 {
		addTable(&b, "wide", "h"+strconv.Itoa(i), emit.Value{Text: "cell " + strconv.Itoa(i)})
	}
	summary, others := split(t, &b, OtherCellsFile)
	if want := mostColumnsOfFile + 5 - usualWidth; summary.OtherCells != want || strings.Count(others, ",cell ") != want {
		t.Errorf("got %+v, want %d other cells", summary, want)
	}
}

func TestKindsAreBoundedAndRecipesAreNot(t *testing.T) {
	full := layout{files: map[string]*file{}, kinds: mostKinds}
	if full.fileFor(&tableHead{file: "table-a.csv"}) != nil || full.fileFor(&tableHead{file: "a.csv", recipe: "a"}) == nil {
		t.Error("only the recipe is to get a file")
	}
}

func TestALongFileShowsItsQuotesAndDecimalsAtTheStart(t *testing.T) {
	values := make([]emit.Value, sampledRows+1)
	for i := range values {
		values[i] = emit.Value{Text: "1", Lexical: "1", Datatype: "integer"}
	}
	values[sampledRows] = emit.Value{Text: "5.5", Lexical: "5.5", Datatype: "decimal"}
	var b Batch
	addTable(&b, "long", "Share", values...)
	_, text := split(t, &b, "long.csv")
	if !strings.HasPrefix(text, "page,revision,section,caption,share,table_number,row_number\n\"Page\",,,,1.0,1,1\nPage,,,,1,1,2\n") {
		t.Errorf("got %.200s", text)
	}
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	const mostBytes = 100
	safe, seen := regexp.MustCompile(`^[\pL\pN][\pL\pN\pM_-]*\.csv$`), map[string]bool{}
	for _, name := range append(FixedFiles(), OtherCellsFile, "con.csv", "com1.csv") {
		seen[name] = true
	}
	long := strings.Repeat("語", 200)
	for _, recipe := range []string{
		"../../x", `a\b:c*?"<>|`, "con", "com1", "index", "statements", "other-cells", "-rf", ".", "", "a b", "a-b", "A-B", "a\x00\n", long, long + "x",
	} {
		name := fileOfRecipe(recipe)
		if !safe.MatchString(name) || !utf8.ValidString(name) || len(name) > mostBytes || seen[strings.ToLower(name)] {
			t.Errorf("%q gives %q", recipe, name)
		}
		seen[strings.ToLower(name)] = true
	}
}
