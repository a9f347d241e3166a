package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

// kindsOfPage is a wizard on its Kinds screen, with an inferred recipe, a series of columns and a list.
func kindsOfPage(t rapid.TB, dir string) *wizard {
	t.Helper()
	page := "<h2>Fellows</h2>" + pagetest.Table("! Fellow|Alma mater|Genre",
		"[[John Marsh (chemist)]]|[[University of Velmar]]|[[Essay]]", "[[Mary Quill (physicist)]]|[[University of Orm]]|[[Memoir]]",
		"[[Peter Holm (historian)]]|[[Eastholm University]]|[[Biography]]") +
		"<h2>Dues</h2>" + pagetest.Table("! v2 Grade|>3 Yearly dues of the members, in crowns", "! North|South|West", "Junior|1|2|3", "Senior|4|5|6") +
		`<h2>Halls</h2><ul><li><a href="/wiki/Orm">Orm</a> (1902)<li><a href="/wiki/Velmar">Velmar</a> (1911)</ul>`
	path := filepath.Join(dir, "Page.html")
	if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
		t.Fatal(err)
	}
	w, _ := begun(t, dir, path, 2, true)
	return w
}

func (w *wizard) text() string { return ansi.Strip(strings.Join(w.lines(), "\n")) }

func TestAListsItemIsRankedAsAResource(t *testing.T) {
	w := kindsOfPage(t, t.TempDir())
	defer func() { _ = w.close() }()
	w.keyIn("/Halls⏎a")
	if !strings.Contains(w.text(), "▸ (item)") {
		t.Error(w.text())
	}
}

func TestAKindIsNotNamedByAMadeUpHeader(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "Page.html")
	page := "<h2>Shown</h2>" + pagetest.Table("[[Salt (film)]]|1|x", "[[Tide (film)]]|2|y", "[[Fen (film)]]|3|z", "[[Orm (film)]]|4|w")
	if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
		t.Fatal(err)
	}
	w, _ := begun(t, dir, path, 2, true)
	defer func() { _ = w.close() }()
	if !strings.Contains(w.text(), "✓ Tables under Shown") {
		t.Error(w.text())
	}
}

func TestListsUnderYearsAreOneKind(t *testing.T) {
	const items = "<ul><li>Tide<li>Salt</ul>"
	for page, want := range map[string][]string{
		"<h2>Shows</h2><h3>2009</h3>" + items + "<h3>2011 tour</h3>" + items + "<h3>A–C</h3>" + items: {"Shows"},
		"<h2>Season 1</h2>" + items + "<h2>Season 2</h2>" + items:                                     {"Season 1", "Season 2"},
		"<h2>2009</h2>" + items + "<h2>2011</h2>" + items:                                             {"2009", "2011"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "Page.html")
		if err := os.WriteFile(path, []byte(page+"<h2>Halls</h2><ul><li>Orm<li>Fen</ul>"), 0o666); err != nil {
			t.Fatal(err)
		}
		w, _ := begun(t, dir, path, 2, true)
		if got := w.session.kinds.draft().Sections; len(w.session.sorting.kinds) != 2 || !slices.Equal(got, want) {
			t.Errorf("its recipe is for %q, not %q:\n%s", got, want, w.text())
		}
		_ = w.close()
	}
}

func TestAKindIsFoundByAnyOfItsHeaders(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "Page.html")
	page := pagetest.Table("! Aa|Bb|Cc|Dd", "a|1|2|3", "b|1|2|3") + pagetest.Table("! Aa|Bb|Cc|Dd|Rare one", "c|1|2|3|4")
	if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
		t.Fatal(err)
	}
	w, _ := begun(t, dir, path, 2, true)
	defer func() { _ = w.close() }()
	w.keyIn("/rare o")
	if !strings.Contains(w.text(), "▸ Aa · Bb · Cc · Dd  ") {
		t.Error(w.text())
	}
}

func TestMapShowsTheLastLevelOfALongHeader(t *testing.T) {
	w := kindsOfPage(t, t.TempDir())
	defer func() { _ = w.close() }()
	w.keyIn("m/Dues⏎")
	if !strings.Contains(w.text(), "… / South") {
		t.Error(w.text())
	}
}

// Whatever is typed on Kinds, the frame fits, and the file holds sound recipes: those that the screen shows.
func TestKindsAndFileAgree(t *testing.T) {
	base := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(base, "")
		if err != nil {
			t.Fatal(err)
		}
		w := kindsOfPage(t, dir)
		w.width, w.height = rapid.IntRange(20, 140).Draw(t, "width"), rapid.IntRange(8, 45).Draw(t, "height")
		for _, keys := range rapid.SliceOfN(rapid.SampledFrom([]string{
			"↓", "↓", "↑", "G", "⇥", " ", " ", "i", "x", "u", "↻", "v", "a⏎⏎⏎", "a↓⏎↓⏎⏎", "arow⏎{⏎⏎", "a⏎class⏎⏎", "c⏎;⏎", "c↓⏎↓↓(⏎", "f⏎⏎", "f⏎⇥⇥⏎",
			"U⏎⏎⏎⏎⏎", "U⏎row⏎⏎⏎⏎", "U⏎1⏎⏎⏎⏎", "A⏎",
		}), 1, 12).Draw(t, "keys") {
			for _, key := range keys {
				w.keyIn(string(key))
				lines := w.lines()
				if len(lines) > w.height || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > w.width }) {
					t.Fatalf("larger than %dx%d:\n%s", w.width, w.height, w.text())
				}
			}
			for w.dialog != nil {
				w.keyIn("⎋")
			}
		}
		if err := w.close(); err != nil {
			t.Fatal(err)
		}
		file, err := settings.Load(w.Settings)
		if err == nil {
			_, err = say.Check(file.Recipes(), w.Ontology, w.session.board.chapter)
		}
		if err != nil {
			t.Fatal(err)
		}
		areSame := func(a, b settings.Recipe) bool {
			sameLine := func(x, y settings.RecipeLine) bool { return sameText(x)(y) && x.Equal(y.Guard) }
			return a.Name == b.Name && a.Skip == b.Skip && slices.Equal(a.ColumnNames(), b.ColumnNames()) && slices.EqualFunc(a.Say, b.Say, sameLine)
		}
		if !slices.EqualFunc(file.Recipes(), w.session.board.rules.Recipes(), areSame) {
			t.Fatalf("the file has %v\nthe screen %v", file.Recipes(), w.session.board.rules.Recipes())
		}
	})
}
