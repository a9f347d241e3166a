package explorer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/settings"
)

// table is a section with one table, whose rows have their cells between bars.
func table(section string, rows ...string) string {
	markup := "<h2>" + section + `</h2><table class="wikitable"><tr><th>` + strings.ReplaceAll(rows[0], "|", "<th>")
	for _, row := range rows[1:] {
		markup += "<tr><td>" + strings.ReplaceAll(row, "|", "<td>")
	}
	return markup + "</table>"
}

// saved opens pages titled P0, P1 and so on.
func saved(t *testing.T, markups ...string) Pages {
	t.Helper()
	dir := t.TempDir()
	for i, markup := range markups {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("P%d.html", i)), []byte(markup), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	pages, err := Open(t.Context(), Selection{Pages: []string{dir}}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestSurveyJoinsSpellingsAndPutsTheBiggestFirst(t *testing.T) {
	pages := saved(t,
		table("Awards", "Prize|Place", "Cup|Rome")+table("Club career", "Note|Goals", "|1", "loan|2"),
		"<p>No tables.</p>",
		table("CLUB  Career", "goals|Unused|Note", "2||", "3|—|", "4||"),
		"")
	survey, err := Take(t.Context(), pages, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, section := range survey.Sections {
		for _, h := range section.Headers {
			got = append(got, fmt.Sprint(section.Name, " > ", h.Name, " ", h.Cells, " ", h.Samples, " ", h.Example.Title))
		}
	}
	want := []string{
		"Club career > Goals 5 [1 2 3] P2", "Club career > Note 1 [loan] P0", "Awards > Prize 1 [Cup] P0", "Awards > Place 1 [Rome] P0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := survey.String(); got != "3 pages, 1 failed: 3 tables on 2 pages, 6 rows; 0 lists on 0 pages; 8 cells in 2 sections" {
		t.Errorf("the summary is %q", got)
	}
}

func TestTwoColumnsOfATableAreNotGivenOneProperty(t *testing.T) {
	pages := saved(t, table("Twins", "Birth date|Date of birth", "1 May 1990|2 May 1990")+table("Squad", "Birth date|Caps", "3 May 1990|3"))
	for format, alone := range map[int]string{1: "birthDate", 2: ""} {
		done, err := Explore(t.Context(), pages, Job{Dir: t.TempDir(), OutputFormat: format})
		if err != nil {
			t.Fatal(err)
		}
		rules := done.File.Rules()
		first, second := rules.Header("Twins", "Birth date").Property, rules.Header("Twins", "Date of birth").Property
		if got := rules.Header("Squad", "Birth date").Property; first != "" || second != "" || got != alone {
			t.Errorf("format %d: %q and %q side by side, and %q alone", format, first, second, got)
		}
	}
}

func TestCancelledExploration(t *testing.T) {
	pages := saved(t, table("First", "A|B", "1|2"), table("Second", "A|B", "1|2"))
	for _, keep := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		dir := t.TempDir()
		done, err := Explore(ctx, pages, Job{Dir: dir, KeepPartial: keep, Progress: func(*Survey) { cancel() }})
		cancel()
		text, _ := os.ReadFile(filepath.Join(dir, settings.DefaultName))
		if errors.Is(err, context.Canceled) == keep || done.Pages != 1 || strings.Contains(string(text), "First:") != keep || strings.Contains(string(text), "Second:") {
			t.Errorf("KeepPartial %v: %d pages, %v\n%s", keep, done.Pages, err, text)
		}
	}
}

func TestCancelledAfterTheLastPage(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	dir := t.TempDir()
	_, err := Explore(ctx, saved(t, table("First", "A|B", "1|2")), Job{Dir: dir, Progress: func(*Survey) { cancel() }})
	if entries, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(entries) != 1 || entries[0].Name() != "Extractions" {
		t.Errorf("got %v, and the files %v", err, entries)
	}
}

func TestListBelongsToItsSelection(t *testing.T) {
	selection := Selection{Chapter: "en", Where: "?s a dbo:Film"}
	stem := "Resource_lists/2026_01_02-03_04_05_custom_en." + fingerprint(selection)
	for _, test := range []struct {
		path      string
		selection Selection
		want      bool
	}{
		{stem + ".txt", selection, true},
		{stem + "_2.txt", Selection{Chapter: "en", Where: " ?s  a\ndbo:Film"}, true},
		{stem + "_2.txt", Selection{Chapter: "en", Where: "?s a dbo:Book"}, false},
		{stem + ".txt", Selection{Chapter: "it", Where: selection.Where}, false},
		{stem + ".txt", Selection{Chapter: "en", Where: selection.Where, Limit: 5}, false},
		{"my_films.txt", Selection{Topic: "Book"}, true},
	} {
		if got := isListOf(test.path, test.selection); got != test.want {
			t.Errorf("%s for %+v: %v", test.path, test.selection, got)
		}
	}
}

func TestPublicAddress(t *testing.T) {
	for address, want := range map[string]string{
		"":                                    "",
		"https://me:secret@wiki.example/":     "https://wiki.example",
		"http://wiki.example/en/wiki/":        "http://wiki.example/en",
		"http://wiki.example/w/api.php?key=1": "http://wiki.example",
	} {
		if got := publicAddress(address); got != want {
			t.Errorf("%q gives %q", address, got)
		}
	}
}

func TestCountAndUnknownClass(t *testing.T) {
	selection := saved(t, "<p>a", "<p>b", "<p>c").Selection
	if count, err := Count(t.Context(), selection, Options{}); count != 3 || err != nil {
		t.Errorf("Count = %d, %v", count, err)
	}
	selection.Topic = "Flim"
	if _, err := Open(t.Context(), selection, Options{Titles: []string{"P0"}}); err == nil || !strings.Contains(err.Error(), "Film") {
		t.Errorf("got %v", err)
	}
}
