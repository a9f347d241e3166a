package settings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/field"
)

const ownKeys = `base: https://example.org/data/
# My fields
fields:   # all of them
  - {name: title, property: dcterms:title}
# the next one is new
  - name: price
    type: Decimal   # in euros
    facet: yes

steps:
- tables
- name: keywords
  exec: python3 "my keywords.py" --top 5   # slow
  needs: news
  version: |
    2
- {module: em_news.star, graph: "urn:news"}
`

func loadText(t *testing.T, text string) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), DefaultName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	file, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func savedText(t *testing.T, file *File) string {
	t.Helper()
	if err := file.Save(); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(file.Path())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFieldsAndStepsAreReadAndKeptWordForWord(t *testing.T) {
	file := loadText(t, ownKeys+"# Tables\nsections:\n")
	fields := []field.Field{{Name: "title", Type: field.Text, Property: "dcterms:title"}, {Name: "price", Type: field.Number, Facet: true}}
	if !slices.Equal(file.DeclaredFields(), fields) || file.Fields[1].Line != 6 || !slices.Equal(file.Selection.Datasets, []string{"all"}) {
		t.Errorf("%+v of %v", file.Fields, file.Selection)
	}
	keywords := file.StepEntry("keywords")
	if !slices.Equal(file.Steps, Steps{Tables, "keywords", "news"}) || file.StepEntry("news").Graph != "urn:news" ||
		!slices.Equal(keywords.Exec, []string{"python3", "my keywords.py", "--top", "5"}) || !keywords.Needs.Only("news") {
		t.Errorf("%v: %+v", file.Steps, file.StepEntries)
	}
	text := savedText(t, file)
	_, own, _ := strings.Cut(ownKeys, "\n")
	if !strings.Contains(text, own) || strings.Count(text, "#") != strings.Count(ownKeys, "#")+1 || savedText(t, loadText(t, text)) != text {
		t.Error(text)
	}
}

func TestChoosingStepsKeepsTheUsersOwn(t *testing.T) {
	for _, text := range []string{ownKeys, `{steps: [tables, {name: keywords, exec: [a]}, {module: news}], fields: {title: text, price: number}}`} {
		file := loadText(t, text)
		file.ChooseSteps(Steps{Lists, Facts})
		again := loadText(t, savedText(t, file))
		if !slices.Equal(again.Steps, Steps{Lists, Facts, "keywords", "news"}) || len(again.Fields) != 2 || len(again.StepEntry("keywords").Exec) == 0 {
			t.Errorf("%v, %v", again.Steps, again.Fields)
		}
	}
}

func TestFaultsInFieldsAndSteps(t *testing.T) {
	for text, want := range map[string]string{
		"fields:\n  - name: a\n    type: nummber":        `:3: "nummber" is not a field's type; did you mean number?`,
		"fields:\n  - a\n  - A":                          ":3: the field A is already declared on line 2",
		"fields:\n  - type: text":                        ":2: a field needs a name",
		"base: example.org":                              ":1: base takes a whole IRI",
		"dates: european":                                ":1: dates is day-first or month-first",
		"steps:\n  - name: a":                            ":2: the step a needs one of module, exec",
		"steps:\n  - {name: a, exec: b, module: c}":      ":2: a step has one of exec and module",
		"steps:\n  - {name: facts, exec: b}":             ":2: facts is the name of a built-in step",
		"steps:\n  - name: a\n    exec: cat | sort":      ":3: exec takes one command",
		"steps:\n  - {module: a}\n  - {module: a}":       ":3: the step a is already listed",
		"steps:\n  - {name: a, exec: b, timeout: later}": ":2: timeout takes a time",
		"steps:\n  name: a\n  exec: b":                   ":2: steps is a list",
	} {
		if _, err := Parse(DefaultName, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestDatasetsShareOneFile(t *testing.T) {
	old := loadText(t, "datasets: news\nfields: [title]\n")
	file, err := OpenFor(old.Path(), Selection{Datasets: []string{"prices", "news"}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	if text := savedText(t, file); !strings.Contains(text, "datasets: [news, prices]") || !strings.Contains(text, "fields: [title]") || file.MovedTo() != "" {
		t.Error(text)
	}
}
