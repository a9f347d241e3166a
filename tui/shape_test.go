package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

func citiesMapping(t *testing.T) *wizard {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "Page.html")
	page := "<h2>Cities</h2>" + pagetest.Table("! City|1990|2000|2010|Aa|Bb", "[[Graz]]|1|2|3|x|y", "[[Linz]]|4|5|6|x|y", "[[Wels]]|7|8|9|x|y")
	if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
		t.Fatal(err)
	}
	w := mapping(t, dir, path, 2)
	w.width, w.height = 120, 36
	return w
}

func (w *wizard) headerNames() string {
	var names []string
	for _, l := range w.session.mapping.lines()[1:] {
		names = append(names, l.name())
	}
	return strings.Join(names, " ")
}

func TestShapesAreOfferedSavedAndUndone(t *testing.T) {
	w := citiesMapping(t)
	screen := ansi.Strip(strings.Join(w.lines(), "\n"))
	if !strings.Contains(screen, "T are the rows things? City") || !strings.Contains(screen, "U unpivot the columns 1990, 2000, 2010") {
		t.Errorf("no offers in\n%s", screen)
	}
	if w.keyIn("TCitty⏎"); !strings.Contains(w.notice.text, "did you mean City") {
		t.Errorf("a slip in the class gives %q", w.notice.text)
	}
	w.keyIn("⌫⌫y⏎U⏎")
	if got := w.headerNames(); got != "City (value) (year) Aa Bb" || w.session.board.mapped != 12 {
		t.Errorf("%s, %d cells mapped", got, w.session.board.mapped)
	}
	if w.keyIn("u"); w.headerNames() != "City 1990 2000 2010 Aa Bb" {
		t.Errorf("undone: %s", w.headerNames())
	}
	w.keyIn("↻")
	if err := w.close(); err != nil {
		t.Fatal(err)
	}
	file, err := settings.Load(w.Settings)
	if want := (settings.Shape{Subject: "City", Class: "City", Unpivot: []string{"years"}}); err != nil || !file.Rules().Shape("Cities").Equal(want) {
		t.Errorf("saved %+v: %v", file.Rules().Shape("Cities"), err)
	}
}

func TestMarkedHeadersAreUnpivoted(t *testing.T) {
	w := citiesMapping(t)
	defer func() { _ = w.close() }()
	if w.keyIn("G↑  U⏎"); w.headerNames() != "(value) (column) City 1990 2000 2010" {
		t.Error(w.headerNames())
	}
}
