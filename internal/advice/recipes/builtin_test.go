package recipes_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
)

var update = flag.Bool("update", false, "rewrite the expected statements")

func TestBuiltInRecipesAreSound(t *testing.T) {
	warnings, err := say.Check(recipes.BuiltIn(), ontology.Default(), wiki.English)
	if err != nil || len(warnings) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(warnings, "\n"))
	}
	seen := map[string]bool{}
	for _, r := range recipes.BuiltIn() {
		if seen[r.Name] || r.About == "" || len(r.Key) > 0 {
			t.Errorf("%s:%d: %s needs a name of its own, `about`, and no key", r.Path, r.At, r.Name)
		}
		seen[r.Name] = true
		for _, column := range r.Columns {
			if len(column.Headers) > 0 && len(column.Drop)+len(column.Keep) > 0 {
				t.Errorf("%s:%d: drop and keep would lose rows; use `unless` on the lines", r.Path, column.At)
			}
		}
	}
}

var wrapping = lazy.Regexp(`<http://(?:\w+\.)?dbpedia\.org/(?:resource|ontology)/|\^\^<[^>]*>|@[a-z-]+ \.$| \.$|>`)

// A page is English, unless it stands in a folder that is named after its language.
func TestBuiltInRecipesOnPages(t *testing.T) {
	english, _ := filepath.Glob("testdata/*.html")
	others, _ := filepath.Glob("testdata/*/*.html")
	for _, path := range append(english, others...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got, expected := statementsOf(t, path), strings.TrimSuffix(path, ".html")+".txt"
			if *update {
				if err := os.WriteFile(expected, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(expected)
			if err != nil || got != string(want) {
				t.Errorf("got\n%s\nwant\n%s%v", got, want, err)
			}
		})
	}
}

func statementsOf(t *testing.T, path string) string {
	selection := explorer.Selection{Chapter: wiki.English, Pages: []string{path}}
	if folder := filepath.Base(filepath.Dir(path)); folder != "testdata" {
		selection.Chapter = wiki.Chapter(folder)
	}
	pages, err := explorer.Open(t.Context(), selection, explorer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	mapping := extractor.Mapping{Steps: extractor.Steps{extractor.Tables, extractor.Lists}, OnlyStatements: true}
	if _, err := extractor.New(pages, mapping).Write(t.Context(), &out, extractor.NTriples); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(out.String(), "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>", "a")) {
		lines = append(lines, wrapping().ReplaceAllString(strings.TrimSpace(line), "")+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}
