package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLabelsJudgePatternsAndShowNewPaths(t *testing.T) {
	dir := t.TempDir()
	write := func(name, content string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	const box = `<table class="infobox"><tr><th>Born</th><td><a href="/wiki/Paris">Paris</a></td></tr></table>`
	page := func(name, infobox, place string) string {
		prose := `<p>` + name + ` (born 1950) is a poet. She was born in <a href="/wiki/` + place + `">` + place + `</a>.` +
			` She eloped with <a href="/wiki/Tom_Marsh">Tom Marsh</a>.</p>`
		return write(strings.ReplaceAll(name, " ", "_")+".html", `<div id="mw-content-text">`+infobox+prose+`</div>`)
	}
	const spouse = " <http://dbpedia.org/ontology/spouse> <http://dbpedia.org/resource/Tom_Marsh> .\n"
	graph := write("graph.nt", "<http://dbpedia.org/resource/Ana_Brill>"+spouse+"<http://dbpedia.org/resource/Ida_Roe>"+spouse)

	found, err := mine([]string{page("Ana Brill", box, "Paris"), page("Ida Roe", box, "London"), page("Eva Dorn", "", "Rome")}, graph)
	if err != nil {
		t.Fatal(err)
	}
	if got := found.listPatterns(); !strings.HasPrefix(got, "1\t2\tbirthPlace of Person: born ") || strings.Count(got, "\n") != 1 {
		t.Errorf("the patterns are %q", got)
	}
	if got, want := found.listPaths(), "2\t2\tspouse\teloped with\tShe eloped with Tom Marsh.\n"; got != want {
		t.Errorf("the paths are %q", got)
	}
}
