package module

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/model/field"
)

const idle = "\ndef process_document(doc):\n  pass\n"

func TestLoadErrors(t *testing.T) {
	for source, parts := range map[string][]string{
		"import re":                                 {"modules/em_a.star:1:", "no import"},
		"from etk import x":                         {"no import"},
		"x = 1\nclass A(B):\n  pass":                {"em_a.star:2:", "no classes"},
		`x = f"{y}"`:                                {"no f-strings"},
		"def f():\n  try:\n    pass":                {"no exceptions"},
		`x = "\d+"`:                                 {"raw string"},
		"x = 1 is None":                             {"== None"},
		"x = any(y for y in [])":                    {"no generators"},
		`x = open("f")`:                             {"cannot open files"},
		"x = DateExtracter()":                       {"did you mean DateExtractor"},
		"def proces_document(d):\n  pass":           {"em_a.star:1:1", "did you mean proces_document"},
		"def process_document(self, doc):\n  pass":  {"no self"},
		"process_document = 1":                      {"must be a function"},
		"while True:\n  pass":                       {"em_a.star:", "20 million steps"},
		`load("em_a.star", "x")`:                    {"loads itself"},
		`load("bad.star", "x")`:                     {"em_a.star:1:1", "modules/bad.star:1:"},
		`load("../outside.star", "x")`:              {"escapes"},
		`load("link.star", "x")`:                    {"escapes"},
		`load("time", "now")`:                       {"only .star files"},
		`g = GlossaryExtractor("city.txt")`:         {"em_a.star:1:22", "no file glossaries/city.txt", "cities.txt"},
		`g = GlossaryExtractor("../outside.star")`:  {"escapes"},
		`r = RegexExtractor("(?=a)")`:               {"RE2"},
		`r = RegexExtractor("a", group="b")`:        {"no group"},
		`l = LinkExtractor()`:                       {"needs an entity linker"},
		`e = EntityExtractor("persons")`:            {"did you mean person"},
		`d = DateExtractor(language="Spanish")`:     {"no names of months"},
		`c = HTMLContentExtractor(strategy="main")`: {"all, relaxed or strict"},
	} {
		t.Run(source, func(t *testing.T) {
			project := files{"modules/em_a.star": source, "modules/bad.star": "x = = 1", "outside.star": "x = 1", "glossaries/cities.txt": "Porto"}.write(t)
			check(t, os.Symlink("../outside.star", filepath.Join(project, "modules", "link.star")))
			_, err := LoadAll(project, testEnv)
			wantError(t, err, parts...)
		})
	}
}

func TestVersionCoversJustWhatIsUsed(t *testing.T) {
	start := files{
		"modules/em_a.star": `load("shared.star", "g")` + idle, "modules/shared.star": `g = GlossaryExtractor("used.txt")`,
		"modules/em_b.star": idle, "glossaries/used.txt": "tea", "glossaries/other.txt": "jam",
	}
	version := loadOne(t, start.write(t), testEnv).Version()
	for file, changes := range map[string]bool{
		"modules/em_a.star": true, "modules/shared.star": true, "glossaries/used.txt": true, "modules/em_b.star": false, "glossaries/other.txt": false,
	} {
		edited := maps.Clone(start)
		edited[file] += "\n# more"
		if (loadOne(t, edited.write(t), testEnv).Version() != version) != changes {
			t.Errorf("editing %s must change the version: %t", file, changes)
		}
	}
	faceted := slices.Clone(testEnv.Fields)
	faceted[0].Facet = true
	slices.Reverse(faceted)
	for i, env := range []Env{{Fields: faceted, Linker: barges("1")}, {Fields: []field.Field{}}, {Fields: testEnv.Fields, Language: "de"}} {
		if (loadOne(t, start.write(t), env).Version() != version) != (i > 0) {
			t.Errorf("the version is wrong for %+v", env)
		}
	}
}

func TestStrays(t *testing.T) {
	project := files{
		"modules/em_a.star": `load("shared.star", "x")` + idle, "modules/shared.star": "x = 1",
		"modules/news.star": idle, "modules/em_old.py": "", "modules/notes.txt": "", "em_lost.star": idle,
	}.write(t)
	modules, err := LoadAll(project, Env{})
	check(t, err)
	strays, err := Strays(project, modules)
	check(t, err)
	var names []string
	for _, stray := range strays {
		names = append(names, stray.File)
	}
	if got := fmt.Sprintf("%d %s %s", len(modules), modules[0].Name(), names); got != "1 a [modules/em_old.py modules/news.star em_lost.star]" {
		t.Error(got)
	}
}
